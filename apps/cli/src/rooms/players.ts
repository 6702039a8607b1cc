import { msg, type BlockOf, type RoomPlayer, type Translate } from '@parlour/core';
import { progressBar } from '../kit/text/charts.ts';
import { paragraph, span, type Line } from '../kit/text/line.ts';
import { clip, padEnd, widthOf } from '../kit/text/wrap.ts';
import { fill, OUTCOME_SIGNS, paint, tone } from '../kit/theme.ts';
import { hasEmoji } from '../platform/locale.ts';

type Players = BlockOf<'players'>;

/** Second, first and third place, as they stand: each with its height and its colour. */
const STEPS = [
  [2, 2, 250],
  [1, 3, 220],
  [3, 1, 173],
] as const;

export const nameOf = ({ icon, name, isYou }: RoomPlayer, t: Translate): string =>
  `${hasEmoji ? `${icon} ` : ''}${t(isYou ? msg('room.you', { name }) : name)}`;

function centred(text: string, columns: number): string {
  const shown = clip(text, columns);
  return padEnd(' '.repeat(Math.floor((columns - widthOf(shown)) / 2)) + shown, columns);
}

function podium(players: readonly RoomPlayer[], t: Translate, columns: number): Line[] {
  const width = Math.min(24, Math.floor(columns / 3));
  return [4, 3, 2, 1].map((row) =>
    STEPS.map(([place, height, colour]) => {
      const names = players
        .filter((player) => player.place === place && player.total)
        .map((player) => nameOf({ ...player, isYou: false }, t));
      if (names.length === 0 || row > height + 1) return span(' '.repeat(width));
      if (row > height) return span(centred(names.join(', '), width), { bold: true });
      return span(centred(row === height ? `${place}` : '', width), {
        ...paint(16, colour, { inverse: true }),
        bold: true,
      });
    }),
  );
}

function standings(players: readonly RoomPlayer[], t: Translate, columns: number): Line[] {
  const widest = (texts: string[]): number => Math.max(0, ...texts.map(widthOf));
  const names = Math.min(columns - 16, widest(players.map((player) => nameOf(player, t))));
  const states = widest(players.map(({ state }) => t(state)));
  const spare = columns - names - 18;
  const bar = spare >= states + 10 ? Math.min(20, spare - states - 2) : 0;
  const [leader] = players;
  return players.map((player) => {
    const { place, total, points, progress, mark, isYou, state } = player;
    const score =
      total === undefined
        ? ' '.repeat(leader?.place ? 10 : 0)
        : `${total}`.padStart(5) + (points && points !== total ? ` +${points}` : '').padEnd(5);
    return [
      span((place ? `${place}. ` : '').padStart(leader?.place ? 4 : 0), tone.gold),
      span(padEnd(clip(nameOf(player, t), names), names), isYou ? fill.paper : {}),
      span(`${score} ${mark ? OUTCOME_SIGNS[mark] : ' '} `),
      ...(bar > 0 && progress !== undefined ? progressBar(progress / 100, bar) : []),
      span(spare > states ? ` ${t(state)}` : '', tone.faint),
    ];
  });
}

export function lines({ layout, players }: Players, t: Translate, columns: number): Line[] {
  if (layout === 'names') {
    // A no-break space keeps each name in one piece.
    const names = players.map((player) => nameOf(player, t).replaceAll(' ', '\u00a0'));
    return paragraph(`${t('room.players', { count: names.length })}: ${names.join(', ')}`, columns);
  }
  const steps =
    layout === 'podium' && players[0]?.total ? [...podium(players, t, columns), []] : [];
  return [...steps, ...standings(players, t, columns)];
}

export function sentences({ players }: Pick<Players, 'players'>, t: Translate): string[] {
  return players.map(({ name, isYou, state, place, total }) => {
    const label = t(isYou ? msg('room.you', { name }) : name);
    const points = total === undefined ? [] : [t('room.points', { count: total })];
    const value = [t(state), ...points].join(', ');
    return `${place ? `${place}. ` : ''}${t('cli.pair', { label, value })}`;
  });
}

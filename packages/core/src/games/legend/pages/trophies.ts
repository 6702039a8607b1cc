import { msg, verbatim, type Message } from '../../../base/message.ts';
import type { Game } from '../../../engine/game.ts';
import { back, page, type Controller } from '../../../shell/controller.ts';
import type { Block, Card } from '../../../shell/blocks.ts';
import type { Session } from '../../../shell/session.ts';
import { badgesOf, bestScore } from '../ladder/badges.ts';
import { bestiaryOf } from '../ladder/bestiary.ts';
import type { Deeds } from '../ladder/deeds.ts';
import { HEROES, TOP_RANK } from '../names.ts';
import { heroName } from '../wording.ts';
import { legendRuns } from './runs.ts';

const counted = (title: Message, n: number, total: number): Message =>
  msg('legend.found', { title, n, total });

function cards(entries: readonly Card[], column: string): Block[] {
  if (entries.length === 0) return [{ kind: 'text', text: msg('legend.unknown'), style: 'note' }];
  const head = [msg('legend.column.name'), msg(`legend.column.${column}`)];
  return [{ kind: 'cards', head, cards: entries }];
}

export async function bestiary({ player }: Session, game: Game): Promise<Controller> {
  const blocks = bestiaryOf(await legendRuns(player)).flatMap(({ id, met, total }): Block[] => [
    { kind: 'heading', text: counted(msg(`legend.bestiary.${id}`), met.length, total) },
    ...cards(
      met.map(({ id: drawing, ...card }) => ({ ...card, picture: { drawing } })),
      'detail',
    ),
  ]);
  const title = msg('legend.bestiary');
  return page({ id: 'bestiary', game: game.id, title, blocks, choices: [back()] });
}

function bestScores(runs: readonly Deeds[]): Block[] {
  const rows = Array.from({ length: TOP_RANK }, (_, index) => {
    const scores = HEROES.map((hero) => bestScore(runs, hero, index + 1));
    const cells = scores.map((score) => verbatim(`${score ?? '–'}`));
    const isPlayed = scores.some((score) => score !== undefined);
    return isPlayed ? [[msg('legend.rank', { n: index + 1 }), ...cells]] : [];
  }).flat();
  const head = [msg('legend.ladder'), ...HEROES.map(heroName)];
  if (rows.length === 0) return [];
  return [
    { kind: 'heading', text: msg('legend.ladder.best') },
    { kind: 'table', head, rows },
  ];
}

export async function badges({ player }: Session, game: Game): Promise<Controller> {
  const runs = await legendRuns(player);
  const all = badgesOf(runs);
  const entries = all.map(({ id, icon, earned }) => ({
    picture: { emoji: earned ? icon : '🔒' },
    isLocked: !earned,
    name: msg(earned ? 'legend.earned' : 'verbatim', { text: msg(`legend.badge.${id}`) }),
    detail: msg(`legend.badge.${id}.detail`),
  }));
  return page({
    id: 'badges',
    game: game.id,
    title: counted(msg('legend.badges'), all.filter(({ earned }) => earned).length, all.length),
    blocks: [...cards(entries, 'goal'), ...bestScores(runs)],
    choices: [back()],
  });
}

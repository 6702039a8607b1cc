// Everybody at play, in whatever room the window has.
import type { Actor, Translate } from '@parlour/core';
import { padded, sideBySide, widest, type Show, type ShowProps } from '../../kit/show.ts';
import { progressBar } from '../../kit/text/charts.ts';
import { centred, span, type Line } from '../../kit/text/line.ts';
import { clip, widthOf } from '../../kit/text/wrap.ts';
import { fill, OUTCOME_SIGNS, tone } from '../../kit/theme.ts';
import { nameOf } from '../players.ts';

const NARROWEST = 19;
const WIDEST = 72;
const PORTRAIT = 24;
/** A mascot gives way to lanes that would be narrower than this. */
const BESIDE_A_MASCOT = 50;

function tagOf(actor: Actor, columns: number, t: Translate): Line {
  const { status, isYou } = actor;
  const sign = status === 'playing' || status === 'waiting' ? '' : OUTCOME_SIGNS[status];
  const name = clip(nameOf(actor, t), columns - (sign ? 2 : 0));
  return [
    span(name, isYou ? fill.paper : status === 'lost' ? tone.faint : { bold: true }),
    span(sign && ` ${sign}`, status === 'lost' ? tone.bad : tone.good),
  ];
}

function laneOf(actor: Actor, columns: number, props: ShowProps, show?: Show): Line {
  const { figure, progress, state } = actor;
  if (figure && show) return show.lane(figure, columns, props);
  if (progress !== undefined) return progressBar(progress / 100, Math.min(columns, 30));
  return [span(clip(props.t(state), columns), tone.faint)];
}

const pointsOf = ({ total }: Actor): Line => [span(`${total ?? ''}`.padStart(4), tone.gold)];

function portraits(props: ShowProps, columns: number, show: Show): Line[] {
  const { cast, t } = props;
  const across = Math.min(cast.length, Math.floor(columns / NARROWEST));
  const width = Math.min(PORTRAIT, Math.floor(columns / across));
  const cards = cast.map((actor) =>
    [
      ...(show.portrait?.(actor, props) ?? []),
      tagOf(actor, width - 1, t),
      laneOf(actor, width - 2, props, show),
      [span(`${actor.total ?? ''}`, tone.gold)],
    ].map((line) => centred(line, width)),
  );
  return Array.from({ length: Math.ceil(cards.length / across) }, (_, row) =>
    sideBySide(cards.slice(row * across, (row + 1) * across), width),
  ).flat();
}

/** If not everybody fits, the player and those furthest on do. */
function fitting(cast: readonly Actor[], most: number): readonly Actor[] {
  if (cast.length <= most) return cast;
  const interest = ({ isYou, progress = 0 }: Actor): number => (isYou ? Infinity : progress);
  const chosen = [...cast].sort((a, b) => interest(b) - interest(a)).slice(0, most - 1);
  return cast.filter((actor) => chosen.includes(actor));
}

function lanes(props: ShowProps, columns: number, rows: number, show?: Show): Line[] {
  const { cast, t } = props;
  const across = Math.max(
    1,
    Math.min(Math.ceil(cast.length / rows), Math.floor(columns / NARROWEST)),
  );
  const width = Math.min(WIDEST, Math.floor(columns / across));
  const shown = fitting(cast, across * rows);
  const longest = Math.max(...shown.map((actor) => widthOf(nameOf(actor, t)))) + 2;
  const names = Math.min(longest, Math.ceil(width * 0.55));
  const hasPoints = width - names >= 16;
  const lines = shown.map((actor) => [
    ...padded(tagOf(actor, names, t), names + 1),
    ...padded(laneOf(actor, width - names - (hasPoints ? 7 : 2), props, show), width - names - 7),
    ...(hasPoints ? pointsOf(actor) : []),
  ]);
  if (shown !== cast) lines.push([span(`+${cast.length - shown.length}`, tone.faint)]);
  if (across === 1) return 2 * lines.length <= rows ? lines.flatMap((line) => [[], line]) : lines;
  const down = Math.ceil(lines.length / across);
  const parts = Array.from({ length: across }, (_, at) => lines.slice(at * down, (at + 1) * down));
  return sideBySide(parts, width);
}

export function fieldLines(props: ShowProps, columns: number, rows: number, show?: Show): Line[] {
  if (props.cast.length === 0) return [];
  const drawn = show?.portrait && portraits(props, columns, show);
  if (drawn && drawn.length <= rows) return drawn;
  const mascot = show?.mascot?.(props) ?? [];
  const left = columns - widest(mascot) - 3;
  const hasMascot = mascot.length <= rows && left >= BESIDE_A_MASCOT && props.cast.length <= rows;
  if (!hasMascot || mascot.length === 0) return lanes(props, columns, rows, show);
  return sideBySide([mascot, [[span('   ')]], lanes(props, left, rows, show)]);
}

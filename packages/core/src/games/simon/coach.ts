import type { Coach, Turn } from '../../engine/coach/coach.ts';
import type { Milliseconds } from '../../engine/game.ts';
import { msg, type Message } from '../../base/message.ts';
import { about, explainSlip } from './narration.ts';
import type { Event, Move, Slip, View } from './types.ts';

type SimonTurn = Turn<Move, View, Event>;

interface Wait {
  readonly ms: Milliseconds;
  readonly level: number;
  readonly step: number;
}

/** How long a player took over each press: since their last one, or since the playback ended. */
function waitsOf(turns: readonly SimonTurn[], seat: number): Wait[] {
  const waits: Wait[] = [];
  let since = 0;
  for (const { before, move, at, events } of turns) {
    if (move.type === 'press' && move.seat === seat) {
      const step = (before.seats[seat]?.progress ?? 0) + 1;
      // A typed line presses all its pads at once, which says nothing about pace.
      if (!before.typed) waits.push({ ms: at - since, level: before.level, step });
      since = at;
    }
    if (events.some(({ type }) => type === 'listening')) since = at;
  }
  return waits;
}

const seconds = (ms: Milliseconds): number => Math.round(ms / 10) / 100;

function pace(waits: readonly Wait[]): Message[] {
  const sorted = [...waits].sort((a, b) => a.ms - b.ms);
  const usual = sorted[Math.floor((sorted.length - 1) / 2)];
  const longest = sorted.at(-1);
  if (!usual || !longest) return [];
  const { level, step } = longest;
  return [
    msg('simon.review.pace', { seconds: seconds(usual.ms) }),
    ...(longest.ms > usual.ms
      ? [msg('simon.review.longest', { seconds: seconds(longest.ms), level, step })]
      : []),
  ];
}

/** Names the kind of mistake, since each has its own cure. */
function diagnose(slip: Slip, { sequence }: View): Message[] {
  if (slip.why !== 'wrong') return [];
  if (slip.step === slip.level) return [msg('simon.review.newest')];
  return [msg(sequence[slip.step] === slip.pressed ? 'simon.review.ahead' : 'simon.review.known')];
}

export const coach: Coach<Move, View, Event> = {
  remarks(turns) {
    const view = turns.at(-1)?.after;
    if (!view) return [];
    return view.seats.flatMap(({ slip }, seat) => {
      const ending = slip
        ? msg('simon.review.slip', { level: slip.level, slip: explainSlip(slip) })
        : msg('simon.review.flawless');
      const advice = slip && view.seats.length === 1 ? diagnose(slip, view) : [];
      return [about(view, seat, ending), ...advice, ...pace(waitsOf(turns, seat))];
    });
  },
};

// The pace of a round's ending, which both front ends keep.
import type { Clock } from '../../base/clock.ts';
import type { Stage } from './model.ts';

const DRUM_ROLL_MS = 700;
const BEAT_MS = 450;
/** A long reveal goes faster, so as to take no more than this. */
const LONGEST_MS = 4000;
const PAUSE_MS = 1000;

export type Moment = Pick<Stage, 'beat' | 'act'>;

export const START: Moment = { beat: 0, act: 'reveal' };
export const END: Moment = { beat: Infinity, act: 'table' };

/** Goes through the beats of a reveal and on to the table. Gives the way to stop. */
export function playReveal(clock: Clock, beats: number, reach: (now: Moment) => void): () => void {
  const pace = Math.min(BEAT_MS, LONGEST_MS / beats);
  let cancel: () => void;
  function wait(beat: number): void {
    const isOver = beat > beats;
    cancel = clock.after(isOver ? PAUSE_MS : beat === 1 ? DRUM_ROLL_MS : pace, () => {
      if (!isOver) wait(beat + 1);
      reach(isOver ? END : { beat, act: 'reveal' });
    });
  }
  wait(1);
  return () => cancel();
}

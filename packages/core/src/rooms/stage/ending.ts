// The pace of a round's ending, which both front ends keep.
import type { Clock } from '../../base/clock.ts';
import type { Stage } from './model.ts';

const DRUM_ROLL_MS = 700;
const BEAT_MS = 450;
/** A long reveal goes faster, so as to take no more than this. */
const LONGEST_MS = 4000;
const BEFORE_TABLE_MS = 1000;
const BEFORE_FINALE_MS = 2500;

export type Moment = Pick<Stage, 'beat' | 'act'>;

export const START: Moment = { beat: 0, act: 'reveal' };
const TABLE: Moment = { beat: Infinity, act: 'table' };
const FINALE: Moment = { beat: Infinity, act: 'finale' };

export const endOf = (isPodium: boolean): Moment => (isPodium ? FINALE : TABLE);

/** Goes through the beats of a reveal and the acts that follow it. Gives the way to stop. */
export function playEnding(
  clock: Clock,
  { beats, isPodium }: { readonly beats: number; readonly isPodium: boolean },
  reach: (moment: Moment) => void,
): () => void {
  const pace = Math.min(BEAT_MS, LONGEST_MS / beats);
  const steps = Array.from({ length: beats }, (_, at): [number, Moment] => [
    at === 0 ? DRUM_ROLL_MS : pace,
    { beat: at + 1, act: 'reveal' },
  ]);
  steps.push([BEFORE_TABLE_MS, TABLE]);
  if (isPodium) steps.push([BEFORE_FINALE_MS, FINALE]);

  let cancel: (() => void) | undefined;
  function wait(at: number): void {
    const [ms, moment] = steps[at] ?? [];
    if (!ms || !moment) return;
    cancel = clock.after(ms, () => {
      wait(at + 1);
      reach(moment);
    });
  }
  wait(0);
  return () => cancel?.();
}

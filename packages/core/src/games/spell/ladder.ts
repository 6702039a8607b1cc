// A game that finds a player's level. Each star leads up a ladder of words and each slip down it, in
// strides that shorten at every turn, so that a beginner never meets the words at the top.
import type { State } from './types.ts';

const FIRST_STRIDE = 6;
const LAST_STRIDE = 2;
/** A slip goes down further than a star goes up, so that most words are right. */
const DROP = 2;

function rungAfter(start: number, answers: readonly boolean[], rungs: number): number {
  let [rung, stride] = [start, FIRST_STRIDE];
  for (const [at, right] of answers.entries()) {
    if (at > 0 && right !== answers[at - 1]) stride = Math.max(LAST_STRIDE, stride - 2);
    rung = Math.max(0, Math.min(rungs - 1, rung + (right ? stride : -DROP * stride)));
  }
  return rung;
}

/** Puts the word that an answer leads to in the next place, while there are words still to meet. */
export function climb(state: State, right: boolean): State {
  const { ladder, words, tries } = state;
  const next = tries.length + 1;
  if (!ladder || next >= words.length) return state;
  const asked = words.slice(0, next).map(({ word }) => word);
  const start = ladder.findIndex(({ word }) => word === asked[0]);
  const rung = rungAfter(start, [...tries.map((one) => one.right), right], ladder.length);
  const [nearest] = ladder
    .map((entry, at) => ({ entry, gap: Math.abs(at - rung) }))
    .filter(({ entry }) => !asked.includes(entry.word))
    .sort((a, b) => a.gap - b.gap);
  return { ...state, words: words.map((old, at) => (at === next && nearest?.entry) || old) };
}

import type { Standing, State, Try, View } from './types.ts';

/** After this many slips a word is left for another day, so that nobody is stuck on it. */
export const MAX_TRIES = 3;

export const triesAt = ({ tries }: State, index: number): Try[] =>
  tries.filter((one) => one.index === index);

/** A test is marked only at its end. */
export const isUnmarked = ({ isTest, queue }: State): boolean => !!isTest && queue.length > 0;

export function standingOf(state: State, index: number): Standing {
  const tries = triesAt(state, index);
  if (tries.length === 0) return 'waiting';
  if (isUnmarked(state)) return 'written';
  if (tries.at(-1)?.right) return tries.length === 1 ? 'star' : 'mended';
  return tries.length < MAX_TRIES && !state.resigned && !state.isTest ? 'again' : 'missed';
}

/** The game is won by getting every word right in the end. */
export function statusOf({ queue, resigned, tries, words }: State): View['status'] {
  if (queue.length > 0 && !resigned) return 'playing';
  return tries.filter(({ right }) => right).length === words.length ? 'won' : 'lost';
}

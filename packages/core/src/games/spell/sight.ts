// Which words have been on show. The rules assume the worst: only an answer that says it was
// dictated can count as heard, and only one that says it was clued as that.
import type { Entry } from '../../base/words/list.ts';
import { jumble } from './jumble.ts';
import { fold } from './letters.ts';
import { hasRiddle } from './riddle.ts';
import { spellingsOf, type Answer, type State } from './types.ts';

/** A word this long can be read inside a longer one. A shorter one has to stand alone. */
const TELLING_LENGTH = 4;

/** Whether one folded word can be read in another, as “happy” can in “unhappy”. */
const isInside = (part: string, whole: string): boolean =>
  part.length >= TELLING_LENGTH ? whole.includes(part) : ` ${whole} `.includes(` ${part} `);

/** The same words, with any that can be read in another asked before that one. */
export function innerFirst<Word extends Entry>(words: readonly Word[], lang: string): Word[] {
  const ordered: { entry: Word; text: string }[] = [];
  for (const entry of words) {
    const text = fold(entry.word, lang);
    const at = ordered.findIndex((other) => isInside(text, other.text));
    ordered.splice(at < 0 ? ordered.length : at, 0, { entry, text });
  }
  return ordered.map(({ entry }) => entry);
}

/** Jumbled letters do not show a word, unless they have no other order, as in “I”. */
export function isSeen(state: State, index: number): boolean {
  const { lang, words, shown } = state;
  const entry = words[index];
  const level = entry?.level ?? state.level;
  if (!entry || level === 'look' || shown.includes(index)) return true;
  const onShow = [
    ...shown.flatMap((other) => words[other] ?? []).flatMap(spellingsOf),
    ...(level === 'jumble' ? [jumble(entry, lang, 1).join('')] : []),
  ].map((text) => fold(text, lang));
  const spellings = spellingsOf(entry).map((word) => fold(word, lang));
  return spellings.some((word) => onShow.some((text) => isInside(word, text)));
}

export const withShown = (state: State, ...indexes: readonly number[]): State => ({
  ...state,
  shown: [...new Set([...state.shown, ...indexes])],
});

/** Whoever does not dictate shows each word as soon as it comes up, unless they set its riddle. */
export function asGiven(state: State, { dictated, clued }: Answer): State {
  const [index] = state.queue;
  if (dictated || index === undefined || (clued && hasRiddle(state, index))) return state;
  return withShown(state, index);
}

/** The same for the word after an answer. Its own answer will say whether it had its riddle. */
export const asNextGiven = (state: State, move: Answer): State =>
  asGiven(state, { ...move, clued: true });

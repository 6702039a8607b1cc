// The words of a game come from many weeks, so one is often in another's sentence.
import type { Entry } from '../../../base/words/list.ts';
import { maskWord } from '../../../base/words/mask.ts';

const mentions = ({ hint = '' }: Entry, { word }: Entry): boolean => maskWord(hint, word) !== hint;

/** The same words, with each asked before the sentences that hold it, which then need no gap for it. */
export function mentionedFirst<Word extends Entry>(words: readonly Word[]): Word[] {
  const left = words.map((entry) => ({
    entry,
    held: words.filter((other) => other !== entry && mentions(entry, other)),
  }));
  const ordered: Word[] = [];
  while (left.length > 0) {
    const gaps = left.map(({ held }) => held.filter((other) => !ordered.includes(other)).length);
    ordered.push(...left.splice(gaps.indexOf(Math.min(...gaps)), 1).map(({ entry }) => entry));
  }
  return ordered;
}

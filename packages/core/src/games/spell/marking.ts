import { characters } from '../../base/words/alphabet.ts';

/** One column of a try laid over its word. */
export interface Mark {
  readonly kind: 'right' | 'wrong' | 'missing' | 'extra';
  /** Each is empty where only the other has a character. */
  readonly wanted: string;
  readonly typed: string;
}

/** Nobody can hear these, so they are never marked. */
const PUNCTUATION = /[.,!?¿¡]/g;

const tidy = (text: string): string => text.replace(PUNCTUATION, '').trim().replace(/\s+/g, ' ');

/** The characters that have to be written. */
export const lettersOf = (text: string): string[] => characters(tidy(text));

/** Leaves only what counts: accents do; case, the shape of a dash or apostrophe, and stress marks do not. */
export function fold(text: string, lang: string): string {
  const composed = text.normalize('NFC').replaceAll('İ', 'i');
  return (/^(tr|az)\b/.test(lang) ? composed.replaceAll('I', 'ı') : composed)
    .toLowerCase()
    .replace(/['’‘ʼ´`]/g, "'")
    .replace(/\p{Pd}/gu, '-')
    .replace(/(\p{sc=Cyrillic})\u0301/gu, '$1')
    .replaceAll('œ', 'oe');
}

export const isRight = (typed: string, word: string, lang: string): boolean =>
  fold(tidy(typed), lang) === fold(tidy(word), lang);

/** Lines a try up with its word by the fewest changes, so that one lost letter is one mark. */
export function mark(attempt: string, word: string, lang: string): Mark[] {
  const wanted = lettersOf(word);
  const typed = isRight(attempt, word, lang) ? wanted : lettersOf(attempt);
  const [want, got] = [wanted, typed].map((text) => text.map((letter) => fold(letter, lang)));
  const change = (i: number, j: number): number => (want?.[i] === got?.[j] ? 0 : 1);

  // The changes that it takes to mend what follows the i-th wanted and the j-th typed character.
  const costs: number[] = [];
  const cell = (i: number, j: number): number => i * (typed.length + 1) + j;
  const cost = (i: number, j: number): number =>
    i > wanted.length || j > typed.length ? Infinity : (costs[cell(i, j)] ?? 0);
  for (let i = wanted.length; i >= 0; i--) {
    for (let j = typed.length; j >= 0; j--) {
      if (i === wanted.length && j === typed.length) continue;
      const skip = Math.min(cost(i + 1, j), cost(i, j + 1)) + 1;
      costs[cell(i, j)] = Math.min(skip, cost(i + 1, j + 1) + change(i, j));
    }
  }

  const marks: Mark[] = [];
  for (let i = 0, j = 0; i < wanted.length || j < typed.length;) {
    if (cost(i, j) === cost(i + 1, j + 1) + change(i, j)) {
      const kind = change(i, j) ? 'wrong' : 'right';
      marks.push({ kind, wanted: wanted[i++] ?? '', typed: typed[j++] ?? '' });
    } else if (cost(i, j) === cost(i + 1, j) + 1) {
      marks.push({ kind: 'missing', wanted: wanted[i++] ?? '', typed: '' });
    } else marks.push({ kind: 'extra', wanted: '', typed: typed[j++] ?? '' });
  }
  return marks;
}

/** Whether a try is enough like its word to lay one over the other. If not, that only scatters the word. */
export const isAlike = (marks: readonly Mark[]): boolean =>
  marks.filter(({ kind }) => kind === 'right').length * 3 >= marks.length;

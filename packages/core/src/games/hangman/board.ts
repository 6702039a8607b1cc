import { capitals, characters, letterOf, type Slot } from '../../base/words/alphabet.ts';
import type { Guess, Setup, State, View } from './types.ts';

export const BLANK = '_';

/** The lengths that a word may have in Reverse. */
export const SHORTEST = 2;
export const LONGEST = 20;

export const wordOf = (slots: readonly Slot[]): string => slots.map((slot) => slot.shown).join('');

/** A word before any guess. An underscore of its own becomes a hyphen, not to pass for a blank. */
export function hidden(slots: readonly Slot[]): string[] {
  return slots.map(({ shown, letter }) => (letter ? BLANK : shown.replace(BLANK, '-')));
}

export const hasClue = (setup: Setup): boolean =>
  setup.mode === 'classic' && (setup.clue !== undefined || setup.hasPictureClue === true);

export function livesLeft({ setup, guesses }: State): number {
  return guesses.reduce((lives, guess) => (guess.hit ? lives : lives - 1), setup.lives);
}

export function guessOf(guesses: readonly Guess[], letter: string): Guess | undefined {
  return guesses.find(
    ({ kind, text, also }) => kind === 'letter' && (text === letter || also?.includes(letter)),
  );
}

export function untried({ alphabet, guesses }: Pick<View, 'alphabet' | 'guesses'>): string[] {
  return Array.from(alphabet.letters).filter((letter) => !guessOf(guesses, letter));
}

/** The positions that are still hidden, counting from 1. */
export function blanks(pattern: readonly string[]): number[] {
  return pattern.flatMap((shown, index) => (shown === BLANK ? [index + 1] : []));
}

/** Letters are drawn as capitals, except for a beginner, who learns the small ones first. */
export const lettered = (text: string, { alphabet }: View, isSmall: boolean): string =>
  isSmall ? text : capitals(text, alphabet);

/** The guesses that hit, or those that missed. */
export function used(view: View, hit: boolean, isSmall = false): string[] {
  return view.guesses
    .filter((guess) => guess.hit === hit && (guess.kind === 'letter' || !hit))
    .map((guess) => lettered(guess.text, view, isSmall));
}

export interface Tile {
  /** Counting from 1, spaces included. */
  readonly position: number;
  /** Empty for a blank. */
  readonly text: string;
  /** `missed` is a letter shown only because the game is over; a `mark` is a hyphen or the like. */
  readonly kind: 'blank' | 'found' | 'missed' | 'mark';
}

/** The answer as it is drawn, word by word, so that a long one can wrap between words. */
export function tiles(view: View, isSmall = false): Tile[][] {
  const { pattern, answer, alphabet } = view;
  const solution = characters(answer ?? '');
  const words: Tile[][] = [[]];
  pattern.forEach((shown, index) => {
    if (shown === ' ') return void words.push([]);
    const text = lettered(shown === BLANK ? (solution[index] ?? '') : shown, view, isSmall);
    const open = letterOf(shown, alphabet) ? 'found' : 'mark';
    const shut = text ? 'missed' : 'blank';
    words.at(-1)?.push({ position: index + 1, text, kind: shown === BLANK ? shut : open });
  });
  return words.filter((word) => word.length > 0);
}

/** A drawing has ten parts. This many show, so that every miss adds some and the last completes it. */
export function partsDrawn({ lives, maxLives }: Pick<View, 'lives' | 'maxLives'>): number {
  return Math.ceil(((maxLives - lives) * 10) / maxLives);
}

/** In Reverse, whose turn it is and what for. */
export function phase(view: View): 'measuring' | 'thinking' | 'answering' {
  if (view.pattern.length === 0) return 'measuring';
  return view.question ? 'answering' : 'thinking';
}

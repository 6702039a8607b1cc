/** What a player has to guess. Modifier letters (the ʻ of Hawaiʻi) show from the start. */
export const LETTER = /[\p{Ll}\p{Lu}\p{Lt}\p{Lo}]/u;

export const hasLetters = (text: string): boolean => LETTER.test(text);
export const isCapitalised = (text: string): boolean => /^\P{L}{0,9}\p{Lu}/u.test(text);
export const isCapitals = (text: string): boolean =>
  /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text);

/** Counts no further than a guess about the layout needs. */
export const countWords = (text: string): number =>
  text
    .trim()
    .split(/\s+/, 20)
    .filter((it) => /[\p{L}\p{N}]/u.test(it)).length;

/** More like a word than a clue. */
export const isShort = (text: string): boolean => countWords(text) <= 2;

export function shareOf<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

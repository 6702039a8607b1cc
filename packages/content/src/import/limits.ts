import { MAX_LIST_BYTES, refuse, type Refusal, type Values } from '@parlour/core';

export const MAX_WORDS = 1_000_000;
/** Leaves room for titles and a few mistakes, yet stops a far longer list before it is judged. */
export const MAX_ROWS: number = MAX_WORDS + 10_000;
/** Empty cells count, or a file of nothing but commas would fill the memory. */
export const MAX_CELLS = 8_000_000;
export const MAX_CLUE = 300;
export const MAX_KEYS = 1000;

/** Ends an import from however deep inside a file. `readList` hands on the refusal. */
export class Unreadable extends Error {
  readonly refusal: Refusal;

  constructor(code: string, values?: Values) {
    super(code);
    this.refusal = refuse('lists', code, values);
  }
}

export const tooBig = (): Unreadable =>
  new Unreadable('too-big', { limit: MAX_LIST_BYTES / 2 ** 20 });
export const tooMany = (): Unreadable => new Unreadable('too-many', { limit: MAX_WORDS });

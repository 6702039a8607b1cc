import type { Section, WholeList } from './list.ts';

/** What a menu says of a scheme, without loading it. */
export interface SchemeName {
  readonly id: string;
  readonly name: string;
  readonly lang: string;
  readonly sections: number;
  readonly words: number;
}

/** A list that ships with Parlour, in weeks from the easiest. Every word's `hint` is a sentence that holds it. */
export interface Scheme extends WholeList {
  readonly id: string;
  readonly lang: string;
  /** The first and last school years that it is for, where year 1 is ages five and six. */
  readonly years: readonly [first: number, last: number];
  readonly sections: readonly Required<Section>[];
  readonly credit: string;
}

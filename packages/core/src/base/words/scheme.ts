import type { Section, WholeList } from './list.ts';

export interface SchemeName {
  readonly id: string;
  readonly name: string;
  readonly lang: string;
}

/** A list that ships with Parlour, in weeks from the easiest. Every word's `hint` is a sentence that holds it. */
export interface Scheme extends SchemeName, WholeList {
  readonly lang: string;
  /** The first and last school years that it is for, where year 1 is ages five and six. */
  readonly years: readonly [first: number, last: number];
  readonly sections: readonly Required<Section>[];
  /** Where its words come from. It is shown wherever the scheme is. */
  readonly credit: string;
}

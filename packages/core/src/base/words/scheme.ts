import type { Section, WholeList } from './list.ts';

export interface SchemeName {
  readonly id: string;
  readonly name: string;
}

/** A list that ships with Parlour, in weeks from the easiest. Every word's `hint` is a sentence that holds it. */
export interface Scheme extends SchemeName, WholeList {
  readonly lang: string;
  readonly sections: readonly Required<Section>[];
  /** Where its words come from. It is shown wherever the scheme is. */
  readonly credit: string;
}

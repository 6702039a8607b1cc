import type { Block, Translate } from '@parlour/core';
import type { Line, Span } from './line.ts';

export interface Column {
  readonly title: string;
  readonly sorted?: 'ascending' | 'descending';
  /** The control that Enter or a click on the heading sets, and its new value. */
  readonly sets: readonly [id: string, value: string];
}

/** A table that may be larger than the window, either way. */
export interface WideTable {
  readonly columns: readonly Column[];
  /** How many columns stay put as the others scroll. */
  readonly fixed: number;
  readonly rows: readonly (readonly Span[])[];
  /** What its signs mean. */
  readonly key: string;
  /** What Enter does, for the foot. */
  readonly action: string;
}

/** What a moving block has to itself. */
export interface Area {
  readonly columns: number;
  readonly rows: number;
  readonly compact: boolean;
  /** The page's blocks, and the usual way to draw any that it wants. */
  readonly blocks: readonly Block[];
  readonly prose: (blocks: readonly Block[]) => Line[];
}

/** A block that changes by itself. */
export interface Moving {
  readonly subscribe: (listener: () => void) => () => void;
  readonly getSnapshot: () => unknown;
  readonly draw: (area: Area) => Line[];
}

/** What the module of a feature's block exports. */
export interface Drawer<Drawn extends Block = Block> {
  lines(block: Drawn, t: Translate, columns: number): Line[];
  /** For line mode, with nothing that a screen reader would have to spell out. */
  sentences(block: Drawn, t: Translate): string[];
  /** On the full screen, a page gives its window to this in place of the block's `lines`. */
  wideTable?(block: Drawn, t: Translate): WideTable | undefined;
  /** Or to this, in place of all its blocks. */
  moving?(block: Drawn, t: Translate, page: string): Moving | undefined;
}

/** Those that a page needs, by the kind of block. */
export type Drawers = ReadonlyMap<Block['kind'], Drawer>;

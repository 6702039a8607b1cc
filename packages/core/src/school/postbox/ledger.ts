// What the postbox asks of a teacher's device, which keeps the class and its results itself.

/** What one card is shown. A card with no desk has been ended. */
export interface CardPost {
  /** The class's own name for the card. */
  readonly card: string;
  readonly desk?: { readonly about: unknown; readonly items: readonly object[] };
}

interface Collected {
  readonly card: string;
  readonly work: unknown;
}

export type Arrival = { readonly id: string; readonly card: string } & (
  { readonly work: unknown } | { readonly problem: 'damaged' | 'forged' | 'newer' }
);

/** What may not stay on the server: all that some cards sent, and some of the teacher's changes. */
export interface Erased {
  readonly cards: readonly string[];
  readonly covers: (change: unknown) => boolean;
}

/** Anything may be merged or received more than once, and must then count once. */
export interface Ledger {
  /** All that only the teacher's devices read. Each is known by its content, so none may be rewritten. */
  changes(): Promise<readonly object[]>;
  merge(changes: readonly unknown[]): Promise<void>;
  /** Every card that the class has ever had. */
  cards(): Promise<readonly CardPost[]>;
  /** The handles of the recordings that are in use. */
  recordings(): Promise<readonly string[]>;
  receive(arrivals: readonly Arrival[]): Promise<void>;
  /** All that has been received, for a server that has lost it. */
  handIns(): Promise<readonly Collected[]>;
  erased?(): Promise<Erased>;
}

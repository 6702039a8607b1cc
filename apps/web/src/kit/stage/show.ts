import type { Actor, Options, Parts, Stage, Translate } from '@parlour/core';
import type { ReactNode } from 'react';

export interface ShowProps<Own extends Parts = Parts> {
  readonly scene: Own['scene'];
  readonly cast: readonly Actor<Own>[];
  readonly call: Stage['call'];
  readonly options: Options;
  readonly t: Translate;
}

export interface RevealProps<Own extends Parts = Parts> extends ShowProps<Own> {
  readonly reveal: Own['reveal'];
  /** How many of its beats to show. */
  readonly beat: number;
}

/** A game on a room's stage. Its text is set in `em`, which grows with the stage. */
export interface Show<Own extends Parts = Parts> {
  /** Fills the stage, behind everything. */
  readonly Scenery: () => ReactNode;
  /** Hangs over a round: what everybody is working on. */
  readonly Headline?: (props: ShowProps<Own>) => ReactNode;
  /** Everybody at play. */
  readonly Field: (props: ShowProps<Own>) => ReactNode;
  /** Without one, the field stays as it ended. */
  readonly Reveal?: (props: RevealProps<Own>) => ReactNode;
  /** Its reveal is of the Dragon. */
  readonly isOfTheFoe?: true;
}

/** The Dragon's part of the stage. */
export interface Foe {
  readonly Scenery: () => ReactNode;
  /** A player in arms, 10em square. */
  readonly Hero: (props: { readonly actor: Actor }) => ReactNode;
  /** It fills a square, and faces left. */
  readonly Dragon: (props: { readonly isBeaten: boolean }) => ReactNode;
}

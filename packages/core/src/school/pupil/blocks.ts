import type { Choice } from '../../shell/choice.ts';

interface PrintedCard {
  readonly name: string;
  readonly picture: string;
  readonly link: string;
  /** The same, for a computer with no camera. */
  readonly toType: string;
  /** Opens this card alone, to be sent home. */
  readonly choice?: Choice;
}

/** A word or a sentence for the teacher to say. */
export interface ScriptLine {
  readonly text: string;
  readonly kind: 'word' | 'sentence';
  /** An MP3 file, once it has been said. */
  readonly clip?: Uint8Array;
}

export type PupilBlock =
  /** A pupil's class with their work in it. Its choices are among the page's. */
  | { readonly kind: 'satchel'; readonly owner: Choice; readonly work: readonly Choice[] }
  /** The pictures of those who share the device. */
  | { readonly kind: 'pegs'; readonly pegs: readonly Choice[] }
  /** A pupil's own picture, large. */
  | { readonly kind: 'portrait'; readonly picture: string }
  | {
      readonly kind: 'printed-cards';
      readonly className: string;
      readonly cards: readonly PrintedCard[];
    }
  /** Each clip is handed to `Flow.give`, with its line's place as its name. */
  | {
      readonly kind: 'recorder';
      readonly lang: string;
      readonly lines: readonly ScriptLine[];
      readonly longestSeconds: number;
      /** Some clips have yet to go to the class, by the choice `give-recording`. */
      readonly isToGive: boolean;
    };

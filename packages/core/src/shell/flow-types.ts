// All that a front end has of the flow.
import type { Message, Translate } from '../base/message.ts';
import type { ListRow, ListSource } from '../base/words/list.ts';
import type { Reading } from '../storage/profile.ts';
import type { Trail } from './address.ts';
import type { ControlValue } from './choice.ts';
import type { Screen } from './screen.ts';
import type { Destination } from './visit.ts';

/** A key, named as browsers name them, or a tap or click. `at` is by the host's clock. */
export type Press = { readonly at?: number } & (
  { readonly key: string; readonly held?: boolean } | { readonly x: number; readonly y: number }
);

/** How far the typing in a list's cell has got. */
export interface Typing {
  /** The change is kept, and the page stays as it is. */
  readonly isTyping?: boolean;
  /** The part of a new word that is kept already, which the change replaces. */
  readonly begun?: string;
}

export interface FlowSnapshot {
  readonly screen: Screen;
  readonly trail: Trail;
  /** The id of this window's player. */
  readonly player: string;
  /** Knows every message of this screen. */
  readonly t: Translate;
  readonly lang: string;
  readonly direction: 'ltr' | 'rtl';
  readonly muted: boolean;
  readonly reading: Reading;
  /** Warnings and confirmations. Each comes once, and stays until the player's next action. */
  readonly notices: readonly Message[];
}

/** Actions are taken in order, and each resolves once its screen is in the snapshot. */
export interface Flow {
  readonly subscribe: (listener: () => void) => () => void;
  readonly getSnapshot: () => FlowSnapshot;
  readonly choose: (id: string) => Promise<void>;
  /** Gives a new value to the control of the choice with this id. */
  readonly set: (id: string, value: ControlValue) => Promise<void>;
  /** The same for a text that is still being typed. If it will not do, the row has `before` again. */
  readonly draft: (id: string, text: string, before: string) => Promise<void>;
  readonly answer: (text: string) => Promise<void>;
  readonly give: (file: ListSource) => Promise<void>;
  readonly edit: (row: string, change: Partial<ListRow>, typing?: Typing) => Promise<void>;
  /** Takes the screen's `back` choice, if it has one. */
  readonly back: () => Promise<void>;
  /** Leaves for somewhere else, as when the browser's address changes. */
  readonly go: (destination: Destination) => Promise<void>;
  /** Takes in what other windows have done meanwhile. For when the player comes back to this one. */
  readonly catchUp: () => Promise<void>;
  /** Front ends ask this about every press, and drop a double or held one that it turns away. */
  readonly admits: (press: Press) => boolean;
  /** The share code of the game on screen, as it stands, and its link. */
  readonly share: () => Promise<{ code: string; link?: string } | undefined>;
  /** Stops the clock and waits for the last save. */
  readonly close: () => Promise<void>;
}

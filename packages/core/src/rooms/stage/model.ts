// What a front end draws of the stage.
import type { Message } from '../../base/message.ts';
import type { Options } from '../../engine/options.ts';
import type { Parts } from '../../engine/show.ts';
import type { RoomPlayer } from '../../shell/live-room.ts';
import type { Dragon } from '../rules/protocol.ts';

export interface Actor<Own extends Parts = Parts> extends RoomPlayer {
  /** Missing while the ranking is hidden. */
  readonly figure?: Own['figure'];
  readonly trace?: Own['trace'];
  /** Nobody else has as many points. */
  readonly isLeader?: boolean;
}

/** A line of the table, which moves from one row to another after the reveal. Rows count from 0. */
export interface TableRow {
  readonly player: RoomPlayer;
  readonly row: number;
  readonly rowBefore: number;
}

/** Something that has just happened, and to whom. */
export interface Call {
  readonly text: Message;
  readonly mood: 'good' | 'bad' | 'plain';
  readonly player?: RoomPlayer;
}

export interface Stage<Own extends Parts = Parts> {
  /** In `setting`, one player makes the deal and nobody has a board. */
  readonly phase: 'lobby' | 'setting' | 'playing' | 'results';
  readonly round: number;
  readonly isPodium: boolean;
  /** Who is in the round or waiting for it, in an order that stays. A lobby has the evening's points. */
  readonly cast: readonly Actor<Own>[];
  /** Who is making the deal, or has made it and now watches. */
  readonly setter?: RoomPlayer;
  /** The leader first. Empty while the ranking is hidden. */
  readonly table: readonly TableRow[];
  /** Missing until the server has sent it, and for a game that has no show. */
  readonly scene?: Own['scene'];
  readonly reveal?: Own['reveal'];
  /** On a setter's own device, while the others play: what they have set. */
  readonly own?: Own['reveal'];
  /** How many beats of the reveal have been shown. */
  readonly beat: number;
  /** After a round comes the reveal, and then the table shifts. After the last, a finale follows. */
  readonly act: 'reveal' | 'table' | 'finale';
  /** After a round, it waits for the reveal to end. */
  readonly call?: Call;
  /** How many have joined or finished, in words. */
  readonly tally?: Message;
  /** `left` is from 0 to 1. */
  readonly clock?: { readonly text: string; readonly left: number; readonly isUrgent: boolean };
  readonly dragon?: Dragon;
  /** At the end of a party. */
  readonly awards?: readonly { kind: string; name: Message; player: RoomPlayer }[];
}

/** The server sends the stage only while a front end is subscribed to this. */
export interface LiveStage {
  readonly subscribe: (listener: () => void) => () => void;
  readonly getSnapshot: () => Stage;
  /** Goes to the last act of a round's ending. */
  readonly skip: () => void;
}

export interface StageBlock {
  readonly kind: 'stage';
  readonly game: string;
  /** The room is playing together, and the stage is the Dragon's. */
  readonly hasDragon: boolean;
  /** The game's, with this device's own wishes, such as gentle art. */
  readonly options: Options;
  readonly stage: LiveStage;
}

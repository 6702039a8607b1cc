// What a front end draws of the stage.
import type { Message } from '../../base/message.ts';
import type { Options } from '../../engine/options.ts';
import type { Parts } from '../../engine/show.ts';
import type { RoomPlayer } from '../../shell/live-room.ts';

export interface Actor<Own extends Parts = Parts> extends RoomPlayer {
  /** Missing while the ranking is hidden. */
  readonly figure?: Own['figure'];
  readonly trace?: Own['trace'];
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
  readonly phase: 'lobby' | 'playing' | 'results';
  readonly round: number;
  readonly isPodium: boolean;
  /** Who is in the round, or in the lobby, in an order that stays. */
  readonly cast: readonly Actor<Own>[];
  /** The leader first. Empty while the ranking is hidden. */
  readonly table: readonly TableRow[];
  /** Missing until the server has sent it, and for a game that has no show. */
  readonly scene?: Own['scene'];
  readonly reveal?: Own['reveal'];
  /** How many beats of the reveal have been shown. */
  readonly beat: number;
  /** After a round, the reveal comes first and then the table shifts. */
  readonly act: 'reveal' | 'table';
  readonly call?: Call;
  /** How many have finished, in words. */
  readonly tally?: Message;
}

/** The server sends the stage only while a front end is subscribed to this. */
export interface LiveStage {
  readonly subscribe: (listener: () => void) => () => void;
  readonly getSnapshot: () => Stage;
  /** Goes to the end of the reveal. */
  readonly skip: () => void;
}

export interface StageBlock {
  readonly kind: 'stage';
  readonly game: string;
  /** The game's, with this device's own wishes, such as gentle art. */
  readonly options: Options;
  readonly stage: LiveStage;
}

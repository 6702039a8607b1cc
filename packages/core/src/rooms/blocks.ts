import type { RoomPlayer } from '../shell/live-room.ts';
import type { StageBlock } from './stage/model.ts';

export type RoomBlock =
  | StageBlock
  /** The ways into a room: its code as it is read out, and its link, to be shown as a QR code too. */
  | { readonly kind: 'invitation'; readonly code: string; readonly link: string }
  /** Who is in a room. A `podium` is standings that begin with the first three. */
  | {
      readonly kind: 'players';
      readonly layout: 'names' | 'standings' | 'podium';
      readonly players: readonly RoomPlayer[];
    };

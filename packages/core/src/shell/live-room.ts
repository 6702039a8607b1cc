// What a front end sees of a live room.
import type { Message } from '../base/message.ts';
import type { Refusal } from '../base/refusal.ts';

/** What a host can turn on. */
export type Switches = Readonly<
  Partial<Record<'locked' | 'hints' | 'names' | 'unranked' | 'speed' | 'typing', boolean>> & {
    clock?: number;
  }
>;

/** With no mode, everyone races on the dealer's deal. */
export type RoomMode = 'turns' | 'together' | 'party';

export interface RoomPlayer {
  readonly seat: number;
  /** `done` is neither won nor lost, and stands for both while the ranking is hidden. */
  readonly status: 'waiting' | 'playing' | 'won' | 'lost' | 'done';
  readonly isAway?: boolean;
  readonly hasLeft?: boolean;
  readonly isCutOff?: boolean;
  readonly isSetter?: boolean;
  /** In per cent. Like the figures that follow, it is left out while the ranking is hidden. */
  readonly progress?: number;
  readonly points?: number;
  readonly total?: number;
  readonly place?: number;
  readonly evening?: number;
  readonly name: Message;
  /** The animal and the colour of their made-up name. */
  readonly icon: string;
  readonly colour: string;
  readonly isYou: boolean;
  /** How they are doing, in words and as a sign. On a podium, both are about all the rounds. */
  readonly state: Message;
  readonly mark?: Exclude<RoomPlayer['status'], 'waiting'>;
}

export interface RoomStatus {
  readonly code: string;
  readonly link: string;
  readonly game: string;
  readonly stage: 'lobby' | 'playing' | 'results';
  /** Counts all the room's rounds, from 1. */
  readonly round: number;
  readonly players: readonly RoomPlayer[];
  /** How the round stands, in a few words. */
  readonly summary: readonly Message[];
  readonly mode?: RoomMode;
  readonly isHost: boolean;
  readonly isPodium: boolean;
  /** To set or to play. */
  readonly isYourTurn: boolean;
  /** For a setter: the answers that are ready made. */
  readonly offers?: readonly string[];
  /** `endsAt` is by the device's date, and allows for this player's network. */
  readonly clock?: {
    readonly for: 'setting' | 'playing' | 'next';
    readonly ms: number;
    readonly endsAt: number;
  };
  readonly dragon?: {
    readonly hp: number;
    readonly maxHp: number;
    readonly fire: number;
    readonly outcome?: 'won' | 'lost';
  };
  readonly awards?: readonly { kind: string; seat: number; game?: string; name: Message }[];
  /** Set while the server cannot be reached, and for good once the seat is lost. */
  readonly trouble?: Message;
  readonly hasEnded: boolean;
}

/** The room that a screen belongs to. It changes far more often than the screen does. */
export interface LiveRoom {
  readonly subscribe: (listener: () => void) => () => void;
  readonly getSnapshot: () => RoomStatus;
  /** Resolves once the room is up to date, and so is the screen. */
  readonly look: () => Promise<Refusal | undefined>;
  /** Carries out a typed command, such as `start` or `remove 3`. Gives nothing if it is not a room's. */
  readonly command: (name: string, argument: string) => Promise<Refusal | undefined> | undefined;
}

export const secondsLeft = ({ endsAt }: { readonly endsAt: number }, now: number): number =>
  Math.max(0, Math.ceil((endsAt - now) / 1000));

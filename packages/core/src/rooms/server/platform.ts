// All that a room's server needs of the world. The real one has sockets and SQL; tests have memory.
import type { Push } from '../rules/requests.ts';
import type { Surroundings } from '../rules/surroundings.ts';

/** A log is read this many rows at a time, so that no commit waits long behind it. */
export const PAGE_ROWS = 200;
/** A room is gone this long after it was last used. */
export const LIFETIME_MS = 24 * 60 * 60 * 1000;

/** One commit of a room's log. */
export interface LogRow {
  readonly code: string;
  /** Counts from 1 in each room. Only one process can write each. */
  readonly seq: number;
  /** Milliseconds since 1970. */
  readonly at: number;
  /** A JSON list of the room's entries. */
  readonly entries: string;
}

/** A row that cannot be played. Its message is for the server's own log, so it quotes nothing. */
export class Damage extends Error {
  constructor(seq: number, cause: string) {
    super(`row ${seq} of its log in the database ${cause}`);
  }
}

/** Every room's log. Reading and writing reject while the database is away. */
export interface RoomLog {
  /** Resolves just before the next commit, which on a quiet server is at once. */
  nextCommit(): Promise<void>;
  /** Resolves once the row is committed, or to false if that place in the log was taken. */
  append(row: LogRow): Promise<boolean>;
  /** Gives the next rows, up to `PAGE_ROWS`. It rejects with `Damage` if they are lost for good. */
  read(code: string, after: number): Promise<LogRow[]>;
  /** Grows whenever the database is opened afresh, and so may have lost rows. */
  breaks(): number;
}

export interface Platform extends Surroundings {
  readonly log: RoomLog;
  /** Eight digits that nobody could guess. */
  readonly newCode: () => string;
  /** A hash of a token. The log holds only this, so reading the database takes nobody's seat. */
  readonly keyOf: (token: string) => string;
  /** A job of many steps awaits this between them, so that other rooms are served meanwhile. */
  readonly giveWay: () => Promise<void>;
  /** Pushes to every peer who is seated in a room. */
  readonly everyoneIn: (code: string) => Push;
  /** These two write to the server's own log. */
  readonly failed: (error: unknown) => void;
  readonly warn: (text: string) => void;
}

/** The other end of one connection. */
export interface Peer {
  /** The room that it asks for. */
  readonly code: string;
  readonly push: Push;
  readonly disconnect: () => void;
  /** Whether its address has tried so many wrong codes that it is not told if this one is right. */
  readonly isGuessing: () => Promise<boolean>;
  readonly guessedWrong: () => Promise<unknown>;
  readonly seated: () => void;
}

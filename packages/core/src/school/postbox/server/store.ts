// What the postbox needs of a database. Each call is whole by itself, and resolves once it is on disk.

interface ClassRow {
  readonly usedAt: number;
  readonly isDeleted: boolean;
}

/** The teacher's entries have no card. */
export interface Entry {
  readonly card: string;
  readonly id: string;
  /** Random, so that a log that was lost and made again cannot pass for the old one. */
  readonly stamp: string;
  readonly body: string;
  readonly note: string;
}

/** An ended card's has no tag. */
export interface Desk {
  readonly card: string;
  readonly tag: string;
  readonly body: string;
}

interface Parcel {
  readonly id: string;
  readonly body: string;
}

interface Usage {
  readonly bytes: number;
  readonly count: number;
}

/** Any of these rejects while the database is away. */
export interface PostStore {
  findClass(id: string): Promise<ClassRow | undefined>;
  /** A class that has been deleted stays so. */
  putClass(id: string, row: ClassRow): Promise<void>;
  /** Removes all that a class holds. */
  erase(id: string): Promise<void>;
  /** A card's entries, or with no card the teacher's entries and parcels. */
  usage(id: string, card: string): Promise<Usage>;

  /** Numbers them on from the last. One whose card and id are there already is left out. */
  append(id: string, entries: readonly Entry[]): Promise<void>;
  /** Each keeps its place and its stamp, so that no cursor is lost, and gives up its id and all that it held. */
  drop(id: string, entries: readonly Pick<Entry, 'card' | 'id'>[]): Promise<void>;
  stampAt(id: string, seq: number): Promise<string | undefined>;
  /** The next entries, as many as fit in an answer. With a card, only its own, and with no bodies. */
  read(
    id: string,
    after: number,
    card?: string,
  ): Promise<{ entries: (Entry & { seq: number })[]; hasMore: boolean }>;

  tags(id: string): Promise<Omit<Desk, 'body'>[]>;
  desk(id: string, card: string): Promise<Desk | undefined>;
  /** A desk of a later version stays. */
  putDesks(id: string, version: number, desks: readonly Desk[]): Promise<void>;

  parcelIds(id: string): Promise<string[]>;
  /** As many of them as fit in an answer. */
  parcels(id: string, ids: readonly string[]): Promise<Parcel[]>;
  putParcels(id: string, parcels: readonly Parcel[]): Promise<void>;
}

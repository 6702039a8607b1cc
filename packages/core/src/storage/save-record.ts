import * as v from 'valibot';
import { digest } from '../base/hash.ts';
import { canonical, parseJson } from '../base/json.ts';
import { covers, merge, recordSchema, type GameRecord } from '../engine/record.ts';
import { pagesFolder, readHead, readPages, writePages } from './move-pages.ts';
import { isDeleted, type Player } from './player.ts';
import { recordKey, type Shelf } from './records.ts';
import type { Store } from './store.ts';

/** What is under a record's key. */
interface Stored {
  readonly text?: string;
  readonly pages: readonly string[];
}

interface Saved {
  /** Differs from the record's own if it had to fork. */
  readonly id: string;
  /** Whether the store learnt a game or a move. */
  readonly added: boolean;
  /** After a fork: how many moves the game that kept the id has. */
  readonly rivalMoves?: number;
  /** Set if nothing was saved, because another window has finished the game. */
  readonly isOver?: true;
  /** Set if the store now holds exactly this record, unfinished. */
  readonly stored?: Stored;
}

const shelfOf = (record: GameRecord): Shelf => (record.ending ? 'finished' : 'unfinished');

async function readStored(
  store: Store,
  player: Player,
  shelf: Shelf,
  id: string,
): Promise<Stored & { record?: GameRecord }> {
  const text = await store.read(recordKey(player, shelf, id));
  if (text === undefined) return { pages: [] };
  const data = parseJson(text);
  const record = await readPages(store, player.folder, data);
  return { text, pages: readHead(data).pages, ...(v.is(recordSchema, record) && { record }) };
}

/** Changes a key only if it still holds what was read from it. */
async function swap(store: Store, key: string, before?: string, after?: string): Promise<boolean> {
  let isSame = false;
  await store.update(key, (text) => {
    isSame = text === before;
    return isSame ? after : text;
  });
  return isSame;
}

async function replace(
  store: Store,
  player: Player,
  record: GameRecord,
  before: Stored,
): Promise<Stored | undefined> {
  const after = await writePages(store, player.folder, record, before.pages);
  const key = recordKey(player, shelfOf(record), record.id);
  return (await swap(store, key, before.text, after.text)) ? after : undefined;
}

/** Saves under the record's own id if it agrees with what is there, and otherwise forks. */
async function mergeIn(
  store: Store,
  player: Player,
  record: GameRecord,
  isInPlay = false,
): Promise<Saved> {
  const { id, forkOf = id } = record;
  const [finished, unfinished] = await Promise.all([
    readStored(store, player, 'finished', id),
    readStored(store, player, 'unfinished', id),
  ]);
  if (finished.record) {
    const isKept = covers(finished.record, record);
    const hasEnded = !unfinished.record || covers(finished.record, unfinished.record);
    const isOwnEnd = isKept && record.ending;
    if (isInPlay && hasEnded && !isOwnEnd) return { id, added: false, isOver: true };
    if (isKept) return { id, added: false };
  }

  const [own, other] = record.ending ? [finished, unfinished] : [unfinished, finished];
  const { text, record: rival } = own.text === undefined ? other : own;
  const unreadable = { forkId: digest(id) };
  const merged = text === undefined ? record : rival ? merge(rival, record) : unreadable;
  if ('forkId' in merged) {
    const fork = await mergeIn(store, player, { ...record, id: merged.forkId, forkOf });
    return { ...fork, rivalMoves: Math.max(rival?.moves.length ?? 0, fork.rivalMoves ?? 0) };
  }
  const isKnown = canonical(merged) === canonical(own.record ?? null);
  const stored = isKnown ? own : await replace(store, player, merged, own);
  if (!stored) return mergeIn(store, player, record, isInPlay);
  const added = !rival || rival.moves.length < record.moves.length;
  const isExact = !record.ending && merged.moves.length === record.moves.length;
  return { id, added, ...(isExact && { stored }) };
}

async function removeUnfinished(
  store: Store,
  player: Player,
  id: string,
  copy: Stored,
): Promise<void> {
  const isGone = await swap(store, recordKey(player, 'unfinished', id), copy.text);
  if (isGone && copy.pages.length > 0) await store.clear(pagesFolder(player.folder, id));
}

/** Removes the unfinished copy under the record's id, once all its moves are safe elsewhere. */
async function dropUnfinished(store: Store, player: Player, record: GameRecord): Promise<void> {
  const copy = await readStored(store, player, 'unfinished', record.id);
  if (copy.record && covers(record, copy.record))
    await removeUnfinished(store, player, record.id, copy);
}

/** Saves a match's next move, unless the store no longer holds its `last` one. */
async function follow(
  store: Store,
  player: Player,
  record: GameRecord,
  last: Stored,
): Promise<Saved | undefined> {
  const { id } = record;
  if (!record.ending) {
    const stored = await replace(store, player, record, last);
    return stored && { id, added: true, stored };
  }
  if ((await store.read(recordKey(player, 'unfinished', id))) !== last.text) return undefined;
  if (!(await replace(store, player, record, { pages: [] }))) return undefined;
  await removeUnfinished(store, player, id, last);
  return { id, added: true };
}

/**
 * Saves a record without ever overwriting a move. If another terminal or tab has taken the same
 * game another way, this one is kept under a new id.
 *
 * A `match` cannot play on in a game that is over. While the store still holds its `last` save,
 * nothing needs to be read or compared, so a move costs the same however long the game is.
 */
export function saveRecord(
  player: Player,
  record: GameRecord,
  match?: { readonly last?: Saved },
): Promise<Saved> {
  const { id } = record;
  const last = match?.last;
  return player.journal.write({
    // Two lines of play under one id are both kept, so only a match's own next save supersedes.
    topic: recordKey(player, 'unfinished', id),
    supersedes: last !== undefined,
    async run(store) {
      const followed = last?.stored && (await follow(store, player, record, last.stored));
      if (followed) return followed;
      if (await isDeleted(store, player.id)) return { id, added: false };
      const saved = await mergeIn(store, player, record, !!match);
      if (record.ending || saved.id !== id) await dropUnfinished(store, player, record);
      return saved;
    },
  });
}

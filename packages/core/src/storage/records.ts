import { isRefusal } from '../base/refusal.ts';
import { covers, type GameRecord } from '../engine/record.ts';
import { checkEnvelope, verify, type RecordedGame } from '../engine/replay.ts';
import { keyFor } from './journal.ts';
import { readHead, readPages } from './move-pages.ts';
import type { Player } from './player.ts';

/** Unfinished games have a folder of their own, so that starting up never reads the finished ones. */
export type Shelf = 'unfinished' | 'finished';

export const recordKey = (player: Player, shelf: Shelf, id: string): string =>
  `${player.folder}/${shelf}/${keyFor(id)}`;

export function loadKey(
  { journal, folder }: Player,
  key: string,
): Promise<RecordedGame | undefined> {
  return journal.open(key, async (data) => verify(await readPages(journal, folder, data)));
}

export const loadRecord = (
  player: Player,
  shelf: Shelf,
  id: string,
): Promise<RecordedGame | undefined> => loadKey(player, recordKey(player, shelf, id));

/** A game as it now stands. A kill between its last two writes leaves it on both shelves. */
export async function loadLatest(player: Player, id: string): Promise<RecordedGame | undefined> {
  const unfinished = await loadRecord(player, 'unfinished', id);
  const finished = await loadRecord(player, 'finished', id);
  const isOver = !unfinished || (finished && covers(finished.record, unfinished.record));
  return isOver ? finished : unfinished;
}

/** Every sound record on a shelf. */
export async function loadShelf(player: Player, shelf: Shelf): Promise<GameRecord[]> {
  const records: GameRecord[] = [];
  for (const { name } of await player.journal.list(`${player.folder}/${shelf}`)) {
    const loaded = await loadKey(player, `${player.folder}/${shelf}/${name}`);
    if (loaded) records.push(loaded.record);
  }
  return records;
}

/**
 * An unfinished game, with a count in place of its moves. It is not replayed, so that a menu loads
 * no game's code.
 */
export async function peekUnfinished(
  player: Player,
  key: string,
): Promise<{ record: Omit<GameRecord, 'moves'>; moves: number } | undefined> {
  const found = await player.journal.open(key, (data) => {
    const head = readHead(data);
    const record = checkEnvelope(head.record);
    return isRefusal(record) ? record : { record, moves: head.pagedMoves + record.moves.length };
  });
  if (!found) return undefined;
  const { id } = found.record;
  const hasTwin = (await player.journal.read(recordKey(player, 'finished', id))) !== undefined;
  return hasTwin && (await loadLatest(player, id))?.record.ending ? undefined : found;
}

/**
 * A game that nobody has moved in is no record yet. The latest such deal is kept apart, so that a
 * reload finds it.
 */
export const keepDeal = (player: Player, record: GameRecord): Promise<void> =>
  player.put('dealt', record);

export async function loadDeal(player: Player, id: string): Promise<RecordedGame | undefined> {
  const dealt = await loadKey(player, `${player.folder}/dealt`);
  return dealt?.record.id === id ? dealt : undefined;
}

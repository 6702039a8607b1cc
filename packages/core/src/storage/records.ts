import * as v from 'valibot';
import { digest } from '../base/hash.ts';
import { merge, parseJson, recordSchema, type GameRecord } from '../engine/record.ts';
import { checkEnvelope, verify, type Position } from '../engine/replay.ts';
import type { Player } from './profile.ts';
import { keyFor } from './vault.ts';

// Unfinished games have a folder of their own, so that starting up never reads the finished ones.
type Shelf = 'unfinished' | 'finished';

const keyOf = (player: Player, shelf: Shelf, id: string): string =>
  `${player.folder}/${shelf}/${keyFor(id)}`;

function parseStored(text: string): GameRecord | undefined {
  const data = parseJson(text);
  return v.is(recordSchema, data) ? data : undefined;
}

/** Whether `whole` has every move of `part`. */
function covers(whole: GameRecord, part: GameRecord | undefined): boolean {
  return !!part && whole.moves.length >= part.moves.length && !('forkId' in merge(whole, part));
}

/**
 * Saves a record without ever overwriting a move. If another terminal or tab has taken the same
 * game another way, this one is kept under a new id. `added` says whether the store learnt anything.
 */
export async function saveRecord(
  player: Player,
  record: GameRecord,
): Promise<{ id: string; added: boolean }> {
  const result: { added: boolean; forkId?: string } = { added: false };
  const key = keyOf(player, record.ending ? 'finished' : 'unfinished', record.id);
  const stored = await player.vault.update(key, (text) => {
    const kept = text === undefined ? undefined : parseStored(text);
    const unreadable = { forkId: digest(record.id) };
    const merged = text === undefined ? record : kept ? merge(kept, record) : unreadable;
    result.forkId = 'forkId' in merged ? merged.forkId : undefined;
    result.added = !kept || kept.moves.length < record.moves.length;
    if ('forkId' in merged) return text;
    return result.added || merged.hints !== kept?.hints ? JSON.stringify(merged) : text;
  });
  const saved =
    result.forkId === undefined
      ? { id: record.id, added: result.added }
      : await saveRecord(player, { ...record, id: result.forkId });
  // The unfinished copy goes only once the finished one is safe.
  if (record.ending && stored && !(result.forkId && player.vault.hasFailed()))
    await dropUnfinished(player, record);
  return saved;
}

async function dropUnfinished(player: Player, finished: GameRecord): Promise<void> {
  const key = keyOf(player, 'unfinished', finished.id);
  if ((await player.vault.read(key)) === undefined) return;
  await player.vault.update(key, (text) =>
    covers(finished, parseStored(text ?? '')) ? undefined : text,
  );
}

export function loadRecord(
  player: Player,
  shelf: Shelf,
  id: string,
): Promise<Position | undefined> {
  return player.vault.open(keyOf(player, shelf, id), verify);
}

/** The finished game that this record is the beginning of, if it has been played out here. */
export async function playedOut(player: Player, record: GameRecord): Promise<Position | undefined> {
  const finished = await loadRecord(player, 'finished', record.id);
  return finished && covers(finished.record, record) ? finished : undefined;
}

/** Every sound record on a shelf. */
export async function loadShelf(player: Player, shelf: Shelf): Promise<Position[]> {
  const positions: Position[] = [];
  for (const { name } of await player.vault.list(`${player.folder}/${shelf}`)) {
    const position = await player.vault.open(`${player.folder}/${shelf}/${name}`, verify);
    if (position) positions.push(position);
  }
  return positions;
}

/**
 * The games that can be continued, the latest first. They are not replayed, so that a menu loads no
 * game's code: `loadRecord` does that for the one that is chosen.
 */
export async function unfinishedGames(player: Player): Promise<GameRecord[]> {
  const { vault, folder } = player;
  const records: GameRecord[] = [];
  for (const { name } of await vault.list(`${folder}/unfinished`)) {
    const record = await vault.open(`${folder}/unfinished/${name}`, checkEnvelope);
    // A kill between a game's last two writes leaves it on both shelves.
    if (record && !(await playedOut(player, record))) records.push(record);
  }
  return records.sort((a, b) => b.played - a.played);
}

/** The latest unfinished game that passes a test and can be played. */
export async function latestGame(
  player: Player,
  wanted: (record: GameRecord) => boolean,
): Promise<Position | undefined> {
  for (const { id } of (await unfinishedGames(player)).filter(wanted)) {
    const position = await loadRecord(player, 'unfinished', id);
    if (position) return position;
  }
  return undefined;
}

import { strFromU8 } from 'fflate';
import * as v from 'valibot';
import type { OnProgress } from '../engine/content.ts';
import { FORMAT, isNewer, parseJson, type GameRecord } from '../engine/record.ts';
import { verify } from '../engine/replay.ts';
import { msg, type Message } from '../base/message.ts';
import { isRefusal, refuse, type Refusal } from '../base/refusal.ts';
import { wordListSchema } from '../base/words/list-schema.ts';
import { keepList, keptLists } from './lists.ts';
import { allPlayers, newPlayer, sameName } from './players.ts';
import { makeCurrent, pilesSchema, profileSchema, type Player, type Profile } from './profile.ts';
import { loadShelf, playedOut, saveRecord } from './records.ts';
import { finishedGames } from '../progress/summaries.ts';

export const MAX_IMPORT_BYTES: number = 100 * 1024 * 1024;

const exportedPlayer = v.object({
  profile: profileSchema,
  seen: pilesSchema,
  lists: v.array(wordListSchema),
  records: v.array(v.unknown()),
});
const exportSchema = v.object({
  parlour: v.literal('export'),
  format: v.literal(FORMAT),
  /** The current player comes first. */
  players: v.array(exportedPlayer),
});

export async function exportEverything(current: Player, entropy: () => string): Promise<string> {
  const others = (await allPlayers(current.vault, entropy)).filter(({ id }) => id !== current.id);
  const players: v.InferOutput<typeof exportedPlayer>[] = [];
  for (const player of [current, ...others]) {
    const positions = [
      ...(await loadShelf(player, 'finished')),
      ...(await loadShelf(player, 'unfinished')),
    ];
    players.push({
      profile: player.profile(),
      seen: await player.seen(),
      lists: await keptLists(player),
      records: positions
        .map(({ record }) => record)
        .sort((a, b) => a.started - b.started || (a.id < b.id ? -1 : 1)),
    });
  }
  return `${JSON.stringify({ parlour: 'export', format: FORMAT, players })}\n`;
}

/** An export is UTF-8, but Windows makes UTF-16 of it when it passes through Notepad or `>`. */
function decode(bytes: Uint8Array): string {
  if (bytes[0] !== 0xff || bytes[1] !== 0xfe) return strFromU8(bytes);
  const units = new Uint16Array(new Uint8Array(bytes).buffer, 0, bytes.length >> 1);
  let text = '';
  for (let from = 0; from < units.length; from += 8192) {
    text += String.fromCharCode(...units.subarray(from, from + 8192));
  }
  return text;
}

function readExport(file: Uint8Array | string): v.InferOutput<typeof exportSchema> | Refusal {
  if (file.length > MAX_IMPORT_BYTES) return refuse('import', 'too-large');
  const text = (typeof file === 'string' ? file : decode(file)).replace(/^\ufeff/, '');
  const data = parseJson(text);
  if (data === undefined && /^\s*\{\s*"parlour"/.test(text)) return refuse('import', 'cut-off');
  if (!v.is(v.object({ parlour: v.literal('export') }), data))
    return refuse('import', 'wrong-file');
  if (isNewer(data)) return refuse('import', 'newer');
  const parsed = v.safeParse(exportSchema, data, { abortEarly: true });
  return parsed.success ? parsed.output : refuse('import', 'damaged');
}

const union = (a: readonly string[], b: readonly string[]): string[] => [...new Set([...a, ...b])];

/** What is set on this device stays. The file only fills the gaps. */
function mergeProfile(kept: Profile, incoming: Profile): Partial<Profile> {
  return {
    name: kept.name || incoming.name,
    welcomed: kept.welcomed || incoming.welcomed,
    lang: kept.lang ?? incoming.lang,
    options: { ...incoming.options, ...kept.options },
    met: union(kept.met, incoming.met),
  };
}

/**
 * The same player, by uid or else by name. A file's only player, if nameless, is taken to be whoever is importing.
 * Anyone else is a new player, who on an unused device is its first.
 */
async function seatFor(
  profile: Profile,
  alone: boolean,
  current: Player,
  entropy: () => string,
): Promise<Player> {
  const players = await allPlayers(current.vault, entropy);
  const same =
    players.find((player) => player.profile().uid === profile.uid) ??
    players.find((player) => sameName(player.profile().name, profile.name)) ??
    (alone && !profile.name && players.length > 0 ? current : undefined);
  const player = same ?? (players.length === 0 ? current : await newPlayer(current.vault, entropy));
  await player.change((kept) => (same ? mergeProfile(kept, profile) : profile));
  return player;
}

async function addRecord(player: Player, record: GameRecord): Promise<boolean> {
  if (!record.ending && (await playedOut(player, record))) return false;
  return (await saveRecord(player, record)).added;
}

/** Merges an export into this device. Nothing is replaced, so a second time changes nothing. */
export async function importEverything(
  current: Player,
  file: Uint8Array | string,
  entropy: () => string,
  onProgress?: OnProgress,
): Promise<Message[] | Refusal> {
  const backup = readExport(file);
  if (isRefusal(backup)) return backup;
  const hasPlayed = current.profile().met.length > 0;
  const total = backup.players.reduce((sum, { records }) => sum + records.length, 0);
  const count = { read: 0, games: 0, lists: 0, damaged: 0, newer: 0 };

  for (const [index, { profile, seen, lists, records }] of backup.players.entries()) {
    const player = await seatFor(profile, backup.players.length === 1, current, entropy);
    await player.remember((piles) =>
      Object.fromEntries(
        Object.entries(seen).map(([pile, words]) => [pile, union(piles[pile] ?? [], words)]),
      ),
    );
    for (const list of lists) if ((await keepList(player, list)).added) count.lists++;
    for (const data of records) {
      const position = await verify(data);
      if (isRefusal(position)) count[position.refused === 'newer' ? 'newer' : 'damaged']++;
      else if (await addRecord(player, position.record)) count.games++;
      onProgress?.(++count.read / total);
    }
    // Indexing now keeps the first look at the statistics quick.
    await finishedGames(player);
    if (index === 0 && !hasPlayed && player.id !== current.id)
      await makeCurrent(player.vault, player.id);
  }
  if (current.vault.hasFailed()) return refuse('import', 'not-saved');
  const names = backup.players.map(({ profile }) => profile.name || msg('player.unnamed'));
  return [
    msg('import.done', { games: count.games, lists: count.lists, names }),
    ...(count.damaged > 0 ? [msg('import.damaged', { count: count.damaged })] : []),
    ...(count.newer > 0 ? [msg('import.newer', { count: count.newer })] : []),
  ];
}

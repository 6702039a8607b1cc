import { refuse, type Refusal } from '../base/refusal.ts';
import { FORMAT } from '../engine/record.ts';
import { damagedName, type Journal } from './journal.ts';
import { deletedKey, type Player } from './player.ts';
import type { Store } from './store.ts';

/** All that a deleted player had. It is held in memory only, so it ends with the visit. */
export interface DeletedPlayer {
  readonly player: Player;
  readonly texts: readonly (readonly [key: string, text: string])[];
}

async function textsUnder(journal: Journal, key: string): Promise<[string, string][]> {
  const text = await journal.read(key);
  const texts: [string, string][] = text === undefined ? [] : [[key, text]];
  for (const { name } of await journal.list(key)) {
    for (const found of await textsUnder(journal, `${key}/${name}`)) texts.push(found);
  }
  return texts;
}

async function damagedKeys(store: Pick<Store, 'list'>, { folder }: Player): Promise<string[]> {
  const names = (await store.list('damaged')).map(({ name }) => name);
  return names
    .filter((name) => name.startsWith(damagedName(folder)))
    .map((own) => `damaged/${own}`);
}

/** Refuses if any of the player's data cannot be read, since that could not be brought back. */
export async function deletePlayer(player: Player): Promise<DeletedPlayer | Refusal> {
  const { journal, id, folder } = player;
  const { result: texts, allRead } = await journal.audit(async () => {
    const keys = [folder, ...(await damagedKeys(journal, player))];
    return (await Promise.all(keys.map((key) => textsUnder(journal, key)))).flat();
  });
  if (!allRead) return refuse('players', 'unreadable');
  await journal.write({
    topic: deletedKey(id),
    async run(store) {
      await store.update(deletedKey(id), () => JSON.stringify({ format: FORMAT }));
      await store.clear(folder);
      for (const key of await damagedKeys(store, player)) await store.update(key, () => undefined);
    },
  });
  return { player, texts };
}

export function restorePlayer({ player, texts }: DeletedPlayer): Promise<void> {
  const topic = deletedKey(player.id);
  return player.journal.write({
    topic,
    async run(store) {
      for (const [key, text] of texts) await store.update(key, (now) => now ?? text);
      await store.update(topic, () => undefined);
    },
  });
}

/** Removes what a kill in mid-deletion, or a window that was still open, has left behind. */
export async function sweepDeleted(journal: Journal): Promise<void> {
  const deleted = new Set((await journal.list('deleted')).map(({ name }) => name));
  for (const { name: id } of await journal.list('profiles')) {
    if (!deleted.has(id)) continue;
    await journal.write({ topic: deletedKey(id), run: (store) => store.clear(`profiles/${id}`) });
  }
}

import * as v from 'valibot';
import { digest } from '../base/hash.ts';
import type { SeenWords } from '../engine/game.ts';
import { FORMAT } from '../engine/record.ts';
import { amendment, checkWith, type Journal } from './journal.ts';
import { blankProfile, profileSchema, type Profile } from './profile.ts';
import type { Store } from './store.ts';
import type { Write } from './write-queue.ts';

/** One player's folder in the store. Nothing is written until something changes. */
export interface Player {
  readonly id: string;
  readonly folder: string;
  readonly journal: Journal;
  profile(): Profile;
  /** Reads the profile again, as another window may have changed it. */
  refresh(): Promise<void>;
  change(edit: (profile: Profile) => Partial<Profile>): Promise<void>;
  /** These take a name inside the folder. The writes do nothing once the player has been deleted. */
  read<T>(name: string, schema: v.GenericSchema<unknown, T>): Promise<T | undefined>;
  amend<T>(
    name: string,
    schema: v.GenericSchema<unknown, T>,
    change: (kept?: T) => T,
  ): Promise<void>;
  put(name: string, document: object | undefined): Promise<void>;
  write<T>(write: Write<T>): Promise<T | undefined>;
}

/** A deleted player leaves this key behind, so that a window that is still open cannot revive them. */
export const deletedKey = (id: string): string => `deleted/${id}`;

export const isDeleted = async (store: Pick<Store, 'read'>, id: string): Promise<boolean> =>
  (await store.read(deletedKey(id))) !== undefined;

export async function openPlayer(
  journal: Journal,
  id: string,
  entropy: () => string,
): Promise<Player> {
  const folder = `profiles/${id}`;
  let profile = blankProfile(digest(entropy()));
  const player: Player = {
    id,
    folder,
    journal,
    profile: () => profile,
    async refresh() {
      const { result, allRead } = await journal.audit(() => player.read('profile', profileSchema));
      if (result && allRead) profile = result;
    },
    async change(edit) {
      const before = profile;
      profile = { ...before, ...edit(before) };
      await player.amend('profile', profileSchema, (kept = before) => ({ ...kept, ...edit(kept) }));
    },
    read: (name, schema) => journal.open(`${folder}/${name}`, checkWith(schema)),
    async amend(name, schema, change) {
      // Reading sets a damaged document aside, which makes room for a new one.
      await player.read(name, schema);
      await player.write(amendment(`${folder}/${name}`, schema, change));
    },
    async put(name, document) {
      const [topic, text] = [`${folder}/${name}`, document && JSON.stringify(document)];
      await player.write({ topic, supersedes: true, run: (to) => to.update(topic, () => text) });
    },
    write: (write) =>
      journal.write({
        ...write,
        run: async (store) => ((await isDeleted(store, id)) ? undefined : write.run(store)),
      }),
  };
  await player.refresh();
  return player;
}

export const seenWordsSchema: v.GenericSchema<SeenWords> = v.record(
  v.string(),
  v.array(v.string()),
);
const seenSchema = v.object({ format: v.literal(FORMAT), piles: seenWordsSchema });

export async function seenWords(player: Player): Promise<SeenWords> {
  return (await player.read('seen', seenSchema))?.piles ?? {};
}

/** `edit` gives the sources that change. */
export function rememberWords(player: Player, edit: (seen: SeenWords) => SeenWords): Promise<void> {
  return player.amend('seen', seenSchema, (kept) => {
    const seen = kept?.piles ?? {};
    return { format: FORMAT, piles: { ...seen, ...edit(seen) } } as const;
  });
}

import * as v from 'valibot';
import type { Seen } from '../engine/game.ts';
import { digest } from '../base/hash.ts';
import { FORMAT, optionsSchema } from '../engine/record.ts';
import type { Options } from '../engine/options.ts';
import { checkWith, type Vault } from './vault.ts';

export interface Profile {
  readonly format: typeof FORMAT;
  /** Follows the player through renaming and from one device to another. */
  readonly uid: string;
  readonly name: string;
  /** Whether the welcome questions have been answered. The age itself is never kept. */
  readonly welcomed: boolean;
  readonly lang?: string;
  readonly muted: boolean;
  /** Each game's options, as last chosen. */
  readonly options: Readonly<Record<string, Options>>;
  /** The games that this player has begun at least once. */
  readonly met: readonly string[];
}

export const profileSchema: v.GenericSchema<Profile> = v.object({
  format: v.literal(FORMAT),
  uid: v.string(),
  name: v.pipe(v.string(), v.maxLength(400)),
  welcomed: v.boolean(),
  lang: v.optional(v.string()),
  muted: v.boolean(),
  options: v.record(v.string(), optionsSchema),
  met: v.array(v.string()),
});

export const pilesSchema: v.GenericSchema<Seen> = v.record(v.string(), v.array(v.string()));
const seenSchema = v.object({ format: v.literal(FORMAT), piles: pilesSchema });
const deviceSchema = v.object({
  format: v.literal(FORMAT),
  current: v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,40}$/)),
});

/** One player's corner of the store. Nothing is written until something changes. */
export interface Player {
  readonly id: string;
  readonly folder: string;
  readonly vault: Vault;
  profile(): Profile;
  change(edit: (profile: Profile) => Partial<Profile>): Promise<void>;
  seen(): Promise<Seen>;
  remember(edit: (piles: Seen) => Seen): Promise<void>;
}

/** A fixed id, so that two terminals that start on an empty folder at once agree on it. */
export const FIRST_PLAYER = 'first';

export async function openPlayer(vault: Vault, id: string, entropy: () => string): Promise<Player> {
  const folder = `profiles/${id}`;
  let profile: Profile = (await vault.open(`${folder}/profile`, checkWith(profileSchema))) ?? {
    format: FORMAT,
    uid: digest(entropy()),
    name: '',
    welcomed: false,
    muted: false,
    options: {},
    met: [],
  };
  return {
    id,
    folder,
    vault,
    profile: () => profile,
    async change(edit) {
      const before = profile;
      profile = { ...before, ...edit(before) };
      await vault.amend(`${folder}/profile`, profileSchema, (kept = before) => ({
        ...kept,
        ...edit(kept),
      }));
    },
    seen: async () => (await vault.open(`${folder}/seen`, checkWith(seenSchema)))?.piles ?? {},
    remember: (edit) =>
      vault.amend(`${folder}/seen`, seenSchema, (kept) => {
        const piles = kept?.piles ?? {};
        return { format: FORMAT, piles: { ...piles, ...edit(piles) } } as const;
      }),
  };
}

export async function currentPlayer(vault: Vault, entropy: () => string): Promise<Player> {
  const device = await vault.open('device', checkWith(deviceSchema));
  return openPlayer(vault, device?.current ?? FIRST_PLAYER, entropy);
}

export function makeCurrent(vault: Vault, id: string): Promise<void> {
  return vault.amend('device', deviceSchema, () => ({ format: FORMAT, current: id }) as const);
}

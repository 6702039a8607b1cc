import { digest } from '../base/hash.ts';
import { openPlayer, type Player } from './profile.ts';
import type { Vault } from './vault.ts';

export const sameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** Everyone who has anything stored on this device, by name. */
export async function allPlayers(vault: Vault, entropy: () => string): Promise<Player[]> {
  const folders = await vault.list('profiles');
  const players = await Promise.all(folders.map(({ name }) => openPlayer(vault, name, entropy)));
  return players.sort((a, b) => (a.profile().name < b.profile().name ? -1 : 1));
}

export function newPlayer(vault: Vault, entropy: () => string): Promise<Player> {
  return openPlayer(vault, digest(entropy()), entropy);
}

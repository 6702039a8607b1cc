import * as v from 'valibot';
import { digest } from '../base/hash.ts';
import { canonical, FORMAT } from '../engine/record.ts';
import { wordListSchema } from '../base/words/list-schema.ts';
import type { WordList } from '../base/words/list.ts';
import type { Player } from './profile.ts';
import { checkWith } from './vault.ts';

const checkKept = checkWith(v.object({ format: v.literal(FORMAT), list: wordListSchema }));
const keyOf = (player: Player, name: string): string => `${player.folder}/lists/${digest(name)}`;

export async function keptLists({ vault, folder }: Player): Promise<WordList[]> {
  const keys = await vault.list(`${folder}/lists`);
  const kept = await Promise.all(
    keys.map(({ name }) => vault.open(`${folder}/lists/${name}`, checkKept)),
  );
  return kept
    .flatMap((found) => (found ? [found.list] : []))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** Never replaces other words: if the name is taken by a different list, a number is added to it. */
export async function keepList(
  player: Player,
  { name, words, alphabet }: WordList,
): Promise<{ list: WordList; added: boolean }> {
  for (let copy = 1; ; copy++) {
    const list = { name: copy === 1 ? name : `${name.slice(0, 190)} (${copy})`, words, alphabet };
    const text = canonical({ format: FORMAT, list });
    const found: { text?: string } = {};
    await player.vault.update(keyOf(player, list.name), (kept) => (found.text = kept) ?? text);
    if ((found.text ?? text) === text) return { list, added: found.text === undefined };
  }
}

export async function deleteList(player: Player, name: string): Promise<void> {
  await player.vault.update(keyOf(player, name), () => undefined);
}

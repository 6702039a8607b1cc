import * as v from 'valibot';
import { digest } from '../base/hash.ts';
import { canonical } from '../base/json.ts';
import { wordListSchema } from '../base/words/list-schema.ts';
import type { WordList } from '../base/words/list.ts';
import { FORMAT } from '../engine/record.ts';
import type { Player } from './player.ts';
import type { Store } from './store.ts';

const keptSchema = v.object({ format: v.literal(FORMAT), list: wordListSchema });

/** A kept list is known by its name, and this is the form of it that keys and addresses use. */
export const listKey = ({ name }: WordList): string => digest(name);

export async function keptLists(player: Player): Promise<WordList[]> {
  const keys = await player.journal.list(`${player.folder}/lists`);
  const kept = await Promise.all(keys.map(({ name }) => player.read(`lists/${name}`, keptSchema)));
  return kept
    .flatMap((found) => (found ? [found.list] : []))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** Never replaces other words: if the name is taken by a different list, a number is added to it. */
export async function keepList(
  player: Player,
  { name, words, alphabet }: WordList,
): Promise<{ list: WordList; added: boolean }> {
  const folder = `${player.folder}/lists`;
  async function run(store: Store): Promise<{ list: WordList; added: boolean }> {
    for (let copy = 1; ; copy++) {
      const list = { name: copy === 1 ? name : `${name.slice(0, 190)} (${copy})`, words, alphabet };
      const text = canonical({ format: FORMAT, list });
      const found: { text?: string } = {};
      await store.update(`${folder}/${listKey(list)}`, (kept) => (found.text = kept) ?? text);
      if ((found.text ?? text) === text) return { list, added: found.text === undefined };
    }
  }
  const kept = await player.write({ topic: folder, run });
  return kept ?? { list: { name, words, alphabet }, added: false };
}

export async function deleteList(player: Player, list: WordList): Promise<void> {
  const folder = `${player.folder}/lists`;
  const run = (store: Store): Promise<void> =>
    store.update(`${folder}/${listKey(list)}`, () => undefined);
  await player.write({ topic: folder, run });
}

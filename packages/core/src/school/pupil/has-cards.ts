import type { Player } from '../../storage/player.ts';

/** All that is loaded or asked for a player who is in no class. */
export const hasCards = async ({
  journal,
  folder,
}: Pick<Player, 'journal' | 'folder'>): Promise<boolean> =>
  (await journal.list(`${folder}/cards`)).length > 0;

export async function anybodyHasCards({ journal }: Player): Promise<boolean> {
  for (const { name } of await journal.list('profiles'))
    if (await hasCards({ journal, folder: `profiles/${name}` })) return true;
  return false;
}

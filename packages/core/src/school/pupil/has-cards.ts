import type { Player } from '../../storage/player.ts';

/** All that is loaded or asked for a player who is in no class. */
export const hasCards = async ({ journal, folder }: Player): Promise<boolean> =>
  (await journal.list(`${folder}/cards`)).length > 0;

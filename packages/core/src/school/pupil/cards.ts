// A player's cards, on their way into and out of an export.
import type { Player } from '../../storage/player.ts';
import { cardLink } from '../postbox/codes.ts';
import { cardName, cardSchema } from '../postbox/pupil-state.ts';
import { classesOf, joinClass } from '../postbox/pupil.ts';
import { aboutOf, changeCounts, type GivenCard } from './membership.ts';

export async function cardsHeld(player: Player): Promise<{ link: string; about: unknown }[]> {
  const cards = [];
  for (const classId of await classesOf(player)) {
    const { card, site } = (await player.read(cardName(classId), cardSchema)) ?? {};
    const about = await aboutOf(player, classId);
    if (card) cards.push({ link: site ? cardLink(site, card) : card.code, about });
  }
  return cards;
}

export async function restoreCard(
  player: Player,
  { card, site }: GivenCard,
  about: unknown,
  now: Date,
): Promise<void> {
  if ((await classesOf(player)).includes(card.classId)) return;
  const entropy = (): string => `${player.id} ${now.getTime()}`;
  await changeCounts({ entropy }, player, card.classId, () => ({ about }));
  await joinClass(player, card, site);
}

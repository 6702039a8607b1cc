// A player's cards, away from their classes: in an export, and in a live room.
import type { Player } from '../../storage/player.ts';
import { cardLink, keysOfCard } from '../postbox/codes.ts';
import { seatProof } from '../postbox/keys.ts';
import { cardName, cardSchema } from '../postbox/pupil-state.ts';
import { classesOf, joinClass } from '../postbox/pupil.ts';
import { aboutOf, changeCounts } from './counts.ts';
import type { GivenCard } from './membership.ts';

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

export async function proveSeat(player: Player, seat: string): Promise<string[]> {
  const reads = (await classesOf(player)).map((id) => player.read(cardName(id), cardSchema));
  const cards = (await Promise.all(reads)).flatMap((kept) => kept?.card ?? []);
  return cards.map((card) => seatProof(keysOfCard(card), seat));
}

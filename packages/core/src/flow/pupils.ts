// A pupil is a player, so each has their own games on a shared device.
import type { Player } from '../storage/player.ts';
import { allPlayers, makeCurrent, newPlayer, sameName } from '../storage/players.ts';
import type { Session } from './session.ts';

export const everyone = ({ player, entropy }: Session): Promise<Player[]> =>
  allPlayers(player.journal, entropy);

/** A program plays as somebody for one run, and leaves the device's own player as it was. */
export async function switchTo(session: Session, player: Player): Promise<void> {
  if (!session.visit.unattended) await makeCurrent(player);
  session.player = player;
  session.chosenLang = session.visit.lang;
  session.draft = undefined;
}

/** Switches to the player of this name, who is made if there is none. */
export async function playUnder(session: Session, name: string): Promise<void> {
  const { player: last, entropy } = session;
  const { lang, muted, met, welcomed, name: lastName } = last.profile();
  const known = (await everyone(session)).find((other) => sameName(other.profile().name, name));
  const isUnused = !lastName && !welcomed && met.length === 0;
  const player = known ?? (isUnused ? last : await newPlayer(last.journal, entropy));
  if (!known) await player.change(() => ({ name, lang, muted }));
  await switchTo(session, player);
}

/** A name for a pupil who gives none. */
export async function freeNumber(session: Session): Promise<string> {
  const names = (await everyone(session)).map((player) => player.profile().name);
  let number = names.length + 1;
  while (names.includes(`${number}`)) number++;
  return `${number}`;
}

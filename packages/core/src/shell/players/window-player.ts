// Who is playing. A window holds one player, and only a person's own answer changes which.
import { msg, verbatim, type Message } from '../../base/message.ts';
import { isRefusal, refuse, type Refusal } from '../../base/refusal.ts';
import { features } from '../../engine/catalogue.ts';
import type { Player } from '../../storage/player.ts';
import { allPlayers, makeCurrent, newPlayer, sameName } from '../../storage/players.ts';
import type { Profile } from '../../storage/profile.ts';
import type { Session } from '../session.ts';

/** Whether anybody has said that this player is them. */
export const isClaimed = ({ name, welcomed }: Profile): boolean => name !== '' || welcomed;

export function nameOf(player: Player): Message {
  const { name } = player.profile();
  return name ? verbatim(name) : msg('player.unnamed');
}

async function has({ journal, folder }: Player, kind: 'marked' | 'other'): Promise<boolean> {
  for (const name of features.flatMap(({ keys }) => keys?.[kind] ?? [])) {
    const key = `${folder}/${name}`;
    if ((await journal.list(key)).length > 0 || (await journal.read(key)) !== undefined)
      return true;
  }
  return false;
}

/** Whether the player has played, or keeps something such as a word list. */
export const hasAnything = async (player: Player): Promise<boolean> =>
  player.profile().met.length > 0 || has(player, 'other');

/**
 * Whether the person at the welcome may take this player on. What commands and programs stored
 * before anybody had a name is theirs, but work for a class or a seat in a room is some pupil's.
 */
export async function isFreeToClaim(player: Player): Promise<boolean> {
  return !isClaimed(player.profile()) && !(await has(player, 'marked'));
}

/** A player who stands for nobody yet. At most, a language was chosen on the way in. */
export async function isVacant(player: Player): Promise<boolean> {
  return (await isFreeToClaim(player)) && !(await hasAnything(player));
}

async function withVacancy({ player, entropy }: Session): Promise<[Player, boolean][]> {
  const players = await allPlayers(player.journal, entropy);
  return Promise.all(players.map(async (one) => [one, await isVacant(one)] as [Player, boolean]));
}

export async function everyone(session: Session): Promise<Player[]> {
  return (await withVacancy(session)).flatMap(([player, vacant]) => (vacant ? [] : player));
}

export async function playerNamed(session: Session, name: string): Promise<Player | undefined> {
  return (await everyone(session)).find((player) => sameName(player.profile().name, name));
}

/** Changes this window's player. Nothing that the last one had open goes with it. */
export function hold(session: Session, player: Player): void {
  if (player.id !== session.player.id) {
    session.chosenLang = session.visit.lang;

    session.game = undefined;
  }
  session.player = player;
}

/** Leaves the window to nobody, until somebody says who they are. */
export async function vacate(session: Session): Promise<void> {
  const [vacant] = (await withVacancy(session)).find(([, isSo]) => isSo) ?? [];
  hold(session, vacant ?? (await newPlayer(session.player.journal, session.entropy)));
}

/** New windows start with this player too, unless it is a program that plays as them for one run. */
export async function switchTo(session: Session, player: Player): Promise<void> {
  if (!session.visit.unattended) await makeCurrent(player);
  session.isUnasked = false;
  hold(session, player);
}

/** Only one player on a device goes without a name. Any other gets one such as “Player 2”. */
async function madeUpName(session: Session, others: readonly Player[]): Promise<string> {
  const isTaken = (name: string): boolean =>
    others.some((other) => sameName(other.profile().name, name));
  if (others.length === 0) return '';
  const t = await session.host.content.translator(session.lang(), []);
  const count = others.length + 1;
  const names = Array.from({ length: count }, (_, more) =>
    t(msg('player.numbered', { number: count + more })),
  );
  return names.find((name) => !isTaken(name)) ?? '';
}

/**
 * Switches to somebody who is new to this device. They become the window's player if that one `isFree`,
 * and otherwise a new one, with nothing of anybody else's.
 */
export async function enrol(
  session: Session,
  given: string,
  isFree: (player: Player) => Promise<boolean> = isVacant,
): Promise<Player | Refusal> {
  const { player: last, entropy } = session;
  const player = (await isFree(last)) ? last : await newPlayer(last.journal, entropy);
  const others = (await everyone(session)).filter(({ id }) => id !== player.id);
  if (given && others.some((other) => sameName(other.profile().name, given))) {
    return refuse('name', 'taken', { name: given });
  }
  const name = given || (await madeUpName(session, others));
  const isNameMadeUp = name === given ? undefined : true;
  await player.change((kept) => (isClaimed(kept) ? {} : { name, isNameMadeUp }));
  await switchTo(session, player);
  return player;
}

/** For a name from a flag, which says outright who is meant. */
export async function playUnder(session: Session, name: string): Promise<void> {
  const player = (await playerNamed(session, name)) ?? (await enrol(session, name));
  if (!isRefusal(player)) await switchTo(session, player);
}

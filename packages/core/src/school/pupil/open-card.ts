// Which player a card belongs to. Only its holder's own answer, or a program's link, gives it to one.
import { isRefusal, refuse, type Refusal } from '../../base/refusal.ts';
import type { Outcome } from '../../shell/controller.ts';
import { open, toMenu } from '../../shell/navigation.ts';
import { enrol, everyone, playerNamed, switchTo } from '../../shell/players/window-player.ts';
import type { Session } from '../../shell/session.ts';
import type { Player } from '../../storage/player.ts';
import { finishedGames } from '../../storage/summaries.ts';
import { cardLink, readCard } from '../postbox/codes.ts';
import { fetchAbout, joinClass } from '../postbox/pupil.ts';
import { statusRefusal, type Status } from '../postbox/status.ts';
import { continueLesson, startLesson } from '../start-lesson.ts';
import { courierOf } from './courier.ts';
import { changeCounts, readAbout } from './counts.ts';
import { isDone, linkOfWork, membershipOf, openWork } from './membership.ts';
import type { About } from './counts.ts';
import type { GivenCard, Membership } from './membership.ts';

export function readGivenCard({ can }: Session, given: string): GivenCard | Refusal {
  const read = readCard(given);
  return isRefusal(read) || can.reachOtherSites ? read : { card: read.card };
}

/** Everybody on the device, with the card that they hold of one class. */
export async function holdersIn(
  session: Session,
  classId: string,
): Promise<{ player: Player; membership?: Membership }[]> {
  const withCard = async (player: Player) => ({
    player,
    membership: await membershipOf(session.host, player, classId),
  });
  return Promise.all((await everyone(session)).map(withCard));
}

/** Why a card opens nothing. */
function troubleWith(status: Status): Refusal {
  if (status === 'ok') return refuse('card', 'nothing-set');
  const isOwn =
    status === 'ended' || status === 'deleted' || status === 'unknown' || status === 'away';
  return isOwn ? refuse('card', status) : statusRefusal(status);
}

export async function whoseCard(session: Session, given: GivenCard): Promise<About | Refusal> {
  const fetched = await fetchAbout(session.host, given.card, given.site);
  if ('status' in fetched) return troubleWith(fetched.status);
  return readAbout(fetched.about) ?? refuse('card', 'newer');
}

/** A new player, whose name has the card's picture after it if somebody here has that name. */
export async function newcomerFor(session: Session, { pupil }: About): Promise<Player | Refusal> {
  let { name } = pupil;
  while (await playerNamed(session, name)) name = `${name} ${pupil.picture}`;
  return enrol(session, name);
}

/** A program is asked nothing, and gets the oldest work that is not done or else the last that it did. */
async function playOldest(session: Session, classId: string): Promise<Outcome> {
  const membership = await membershipOf(session.host, session.player, classId);
  const work = membership ? openWork(membership, session.today()) : [];
  const next = work.find((set) => !isDone(set));
  if (next) return startLesson(session, linkOfWork(next.work));
  const played = new Set((await finishedGames(session.player)).map(({ listId }) => listId));
  const last = work.filter(({ lesson }) => played.has(lesson)).at(-1);
  if (last) return continueLesson(session, last.lesson, { run: 0, pass: 0 });
  return troubleWith(membership?.status ?? 'ok');
}

async function enter(session: Session, player: Player, classId: string): Promise<Outcome> {
  await switchTo(session, player);
  if (!session.visit.unattended) return toMenu;
  await courierOf(session).visit();
  return playOldest(session, classId);
}

/** The teacher has vouched for a pupil, so the welcome asks them nothing. */
export async function giveCard(
  session: Session,
  player: Player | Refusal,
  { card, site }: GivenCard,
  about: About,
): Promise<Outcome> {
  if (isRefusal(player)) return player;
  await player.change(() => ({ welcomed: true }));
  await changeCounts(session.host, player, card.classId, () => ({ about }));
  await joinClass(player, card, site);
  await switchTo(session, player);
  if (!session.visit.unattended) await courierOf(session).visit();
  return enter(session, player, card.classId);
}

export async function openCard(session: Session, given: GivenCard): Promise<Outcome> {
  const { card, site } = given;
  const holders = await holdersIn(session, card.classId);
  const known = holders.find(({ membership }) => membership?.card.code === card.code);
  if (known) {
    // A school's server may have moved.
    if (site) await joinClass(known.player, card, site);
    return enter(session, known.player, card.classId);
  }
  if (!session.visit.unattended) {
    return open({ page: 'card', code: site ? cardLink(site, card) : card.code });
  }
  const about = await whoseCard(session, given);
  if (isRefusal(about)) return about;
  const former = holders.find(({ membership }) => membership?.pupil.id === about.pupil.id);
  return giveCard(session, former?.player ?? (await newcomerFor(session, about)), given, about);
}

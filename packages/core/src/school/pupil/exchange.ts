// One pupil's dealings with one class: answers go out, and work and other devices' answers come in.
import { digest } from '../../base/hash.ts';
import { isRefusal } from '../../base/refusal.ts';
import { FORMAT } from '../../engine/record.ts';
import type { Session } from '../../shell/session.ts';
import type { Player } from '../../storage/player.ts';
import { keepSource, loadLesson } from '../../storage/sources.ts';
import { unfinishedGames } from '../../storage/summaries.ts';
import type { PupilHandIn, Tries } from '../class/post.ts';
import { pupilPost } from '../postbox/pupil.ts';
import { attemptAt } from '../progress/attempts.ts';
import { keepAnswers } from '../progress/earlier-tries.ts';
import { firstAnswers } from '../progress/first-answers.ts';
import { sourceOf } from '../start-lesson.ts';
import { changeCounts } from './counts.ts';
import { attemptsElsewhere, isDone, isOver, linkOfWork, membershipOf } from './membership.ts';
import type { Membership, OwnWork } from './membership.ts';

const countOf = (tries: Tries['tries']): number => tries.filter(Boolean).length;

/** A game that still holds words which were answered elsewhere makes way for one without them. */
async function dropOvertaken(session: Session, player: Player, lesson: string): Promise<void> {
  const onScreen = session.game?.current().record.id;
  for (const { id, listId, lesson: step } of await unfinishedGames(player)) {
    const isFirstGo = listId === lesson && step?.run === 0 && step.pass === 0;
    if (isFirstGo && id !== onScreen) await player.put(`unfinished/${id}`, undefined);
  }
}

/** Joins this device's answers with the others', and hands in whatever is new. */
async function gatherWork(
  session: Session,
  player: Player,
  membership: Membership,
  set: OwnWork,
): Promise<void> {
  const { work, lesson, topic } = set;
  const others = attemptsElsewhere(membership, set);
  const heard = others.length > 0 ? digest(JSON.stringify(others)) : undefined;
  if (isDone(set) && heard === set.heard) return;
  const isBegunHere = (await loadLesson(player, lesson)) !== undefined;
  if (!isBegunHere && others.length === 0) return;
  const source = sourceOf(linkOfWork(work));
  const { id, began, tries: own } = await attemptAt(player, source, lesson);
  const tries = firstAnswers([{ id, began, tries: own }, ...others], own.length);
  const tried = countOf(tries);
  const { classId } = membership.card;
  if (set.stage !== 'new' && tried === set.tried && heard === set.heard) return;

  const isOnlyHere = own.some((answer, at) => answer && !others.some((other) => other.tries[at]));
  if (began !== undefined || isOnlyHere) {
    const handIn: PupilHandIn = {
      format: FORMAT,
      assignment: work.id,
      attempt: { id, began, tries },
    };
    const refusal = await pupilPost(session.host, player, classId).handIn(topic, handIn, handIn);
    if (isRefusal(refusal)) return;
  }
  if (tries.some((answer, at) => answer !== own[at])) {
    if (!isBegunHere) await keepSource(player, source);
    await keepAnswers(player, lesson, tries);
    await dropOvertaken(session, player, lesson);
  }
  await changeCounts(session.host, player, classId, (kept) => ({
    tried: { ...kept.tried, [work.id]: tried },
    heard: { ...kept.heard, ...(heard && { [work.id]: heard }) },
  }));
}

/** Puts a pupil's latest answers in the post. It makes no request. */
export async function gather(session: Session, player: Player, classId: string): Promise<void> {
  const membership = await membershipOf(session.host, player, classId);
  for (const set of membership?.work ?? []) {
    if (membership) await gatherWork(session, player, membership, set);
  }
}

/** Fetches the recordings of the work that is still to do, so that it can be done offline. */
export async function fetchRecordings(
  { host }: Session,
  player: Player,
  membership: Membership,
  fetched: Set<string>,
): Promise<void> {
  if (membership.status !== 'ok' || isOver(membership)) return;
  const post = pupilPost(host, player, membership.card.classId);
  for (const set of membership.work) {
    const { voice } = set.work;
    if (!voice || isDone(set) || fetched.has(voice)) continue;
    if (await post.recording(voice)) fetched.add(voice);
  }
}

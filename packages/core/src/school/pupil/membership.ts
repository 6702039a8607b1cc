// What a device knows of a pupil's classes, with no request.
import * as v from 'valibot';
import { digest } from '../../base/hash.ts';
import { LIST_GAME } from '../../engine/catalogue.ts';
import type { ClassLink } from '../../engine/share.ts';
import type { Host } from '../../shell/host.ts';
import type { Player } from '../../storage/player.ts';
import { pupilHandInSchema, workSchema } from '../class/post.ts';
import type { ClassWork, PupilHandIn, Tries } from '../class/post.ts';
import type { Card } from '../postbox/codes.ts';
import { classesOf, pupilPost, type PupilView } from '../postbox/pupil.ts';
import type { Status } from '../postbox/status.ts';
import { lessonIdOf } from '../start-lesson.ts';
import {
  changeCounts,
  countsName,
  countsSchema,
  readAbout,
  type About,
  type Counts,
} from './counts.ts';

export interface GivenCard {
  readonly card: Card;
  readonly site?: string;
}

/** How far one assignment has got on this device. */
export interface OwnWork {
  readonly work: ClassWork;
  readonly lesson: string;
  /** What this device's hand-ins of it are known by. */
  readonly topic: string;
  readonly tried: number;
  readonly total: number;
  /** Stands for the other devices' answers that have been taken in. */
  readonly heard?: string;
  /** `handed-in` only once the server has every answer. */
  readonly stage: 'new' | 'begun' | 'waiting' | 'handed-in';
}

export interface Membership extends About {
  readonly card: Card;
  readonly status?: Status;
  /** The oldest first, with those that have yet to open. */
  readonly work: readonly OwnWork[];
  /** Some work could not be read, as it comes from a later release. */
  readonly hasNewer: boolean;
  readonly hasUnsent: boolean;
  readonly notes: PupilView['notes'];
}

export function linkOfWork({ id, date, label, number, list, game, options }: ClassWork): ClassLink {
  const assignment = { id, date, label, number };
  return { list, options, game: game === LIST_GAME ? undefined : game, assignment };
}

function standingOf(work: ClassWork, counts: Counts, { sent }: PupilView): OwnWork {
  const topic = digest(`${counts.device} ${work.id}`);
  const total = new Set(work.list.words.map(({ word }) => word)).size;
  const tried = counts.tried[work.id];
  const ending = sent[topic] === false ? 'waiting' : 'handed-in';
  const stage = tried === undefined ? 'new' : tried < total ? 'begun' : ending;
  const [lesson, heard] = [lessonIdOf(linkOfWork(work)), counts.heard?.[work.id]];
  return { work, lesson, topic, tried: tried ?? 0, total, heard, stage };
}

export async function membershipOf(
  host: Host,
  player: Player,
  classId: string,
): Promise<Membership | undefined> {
  // The counts are written after the hand-ins, so in this order no tick comes early.
  const counts = await player.read(countsName(classId), countsSchema);
  const view = await pupilPost(host, player, classId).read();
  const about = readAbout(view?.desk?.about) ?? readAbout(counts?.about);
  if (!view || !about) return undefined;
  if (!counts) {
    await changeCounts(host, player, classId, () => ({ about }));
    const isKept = await player.read(countsName(classId), countsSchema);
    return isKept && membershipOf(host, player, classId);
  }
  const items = (view.desk?.items ?? []).map((item) => v.safeParse(workSchema, item));
  const work = items.flatMap((item) => (item.success ? standingOf(item.output, counts, view) : []));
  const { card, status, sent, notes } = view;
  const hasUnsent = Object.values(sent).includes(false);
  return { ...about, card, status, work, hasNewer: work.length < items.length, hasUnsent, notes };
}

export async function membershipsOf(host: Host, player: Player): Promise<Membership[]> {
  const found = (await classesOf(player)).map((id) => membershipOf(host, player, id));
  return (await Promise.all(found)).filter((membership) => membership !== undefined);
}

/** The card no longer opens anything. */
export const isOver = ({ status }: Membership): boolean =>
  status === 'ended' || status === 'deleted';

export const isDone = ({ tried, total }: OwnWork): boolean => tried >= total;

/** What the card's other devices have sent of some work. */
export const attemptsElsewhere = ({ notes }: Membership, { work, topic }: OwnWork): Tries[] =>
  Object.entries(notes).flatMap(([theirs, note]) =>
    theirs !== topic &&
    (note as Partial<PupilHandIn> | null)?.assignment === work.id &&
    v.is(pupilHandInSchema, note)
      ? note.attempt
      : [],
  );

/** Whether some of it was answered on another device. */
export const isShared = ({ membership, set }: Found): boolean =>
  attemptsElsewhere(membership, set).some(({ tries }) => tries.some(Boolean));

/** The work that has opened, by the pupil's own date. */
export const openWork = (membership: Membership, today: string): OwnWork[] =>
  isOver(membership) ? [] : membership.work.filter(({ work }) => work.date <= today);

export interface Found {
  readonly membership: Membership;
  readonly set: OwnWork;
}

/** The class's work that a lesson is, if it is any. */
export async function workOfLesson(
  host: Host,
  player: Player,
  lesson: string,
): Promise<Found | undefined> {
  const found = (await membershipsOf(host, player)).flatMap((membership) =>
    membership.work.flatMap((set) => (set.lesson === lesson ? { membership, set } : [])),
  );
  return found[0];
}

export async function leaveClass(host: Host, player: Player, classId: string): Promise<void> {
  await pupilPost(host, player, classId).leave();
  await player.put(countsName(classId), undefined);
}

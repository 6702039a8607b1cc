// Which class's book a grid of hand-ins belongs in.
import * as v from 'valibot';
import { localDate } from '../../base/date.ts';
import type { HandIn } from '../../engine/hand-in.ts';
import type { At } from '../../shell/address.ts';
import type { Services } from '../../shell/feature.ts';
import type { Host } from '../../shell/host.ts';
import { handInsOf, type KeptHandIn } from '../../storage/hand-ins.ts';
import type { Journal } from '../../storage/journal.ts';
import type { SchoolClass } from '../class/class.ts';
import { classList } from '../class/documents.ts';
import { allClasses } from '../class/kept.ts';
import { enterResults } from './entered.ts';
import { fileGrid, unmatched, workAnswered } from './filing.ts';
import { sheetOf } from './results.ts';

interface PlannedRoom {
  readonly list: string;
  readonly date: string;
}

const rooms = classList<PlannedRoom>('room', v.object({ list: v.string(), date: v.string() }));

/** A room knows nothing of classes. From now on, that day's rooms with that list are this class's. */
export async function playsInRoom(journal: Journal, id: string, room: PlannedRoom): Promise<void> {
  for (const one of await allClasses(journal)) {
    await rooms.change(journal, one.id, () => (one.id === id ? [room] : []));
  }
}

/** A room that was not opened for a class is that of the first pupil who played in it with a card. */
async function classOfGrid(
  journal: Journal,
  kept: readonly KeptHandIn[],
): Promise<SchoolClass | undefined> {
  const [first] = kept;
  if (!first) return undefined;
  const questions = first.handIn;
  const classes = await allClasses(journal);
  const known = classes.find((one) => workAnswered(one, questions));
  if (known ?? !questions.assignment?.isLive) return known;
  // The room was planned by this device's clock, and is dated by the server's.
  const date = localDate(new Date(first.received));
  for (const one of classes) {
    const [room] = await rooms.read(journal, one.id);
    if (room?.list === questions.list && [date, questions.assignment.date].includes(room.date))
      return one;
  }
  return kept
    .map(({ handIn }) =>
      classes.find(({ pupils }) => pupils.some(({ id }) => id === handIn.pupilId)),
    )
    .find(Boolean);
}

export type Home = At<'class-work' | 'class-match'>;

/** For whenever a grid has been added to. Gives its page in a class's book, or the one where its names are matched. */
export async function fileHandIns(
  host: Host,
  journal: Journal,
  grid: string,
): Promise<Home | undefined> {
  const schoolClass = await classOfGrid(journal, await handInsOf(journal, grid));
  const work = schoolClass && (await fileGrid(host, journal, schoolClass, grid));
  if (!work) return undefined;
  const { id } = schoolClass;
  const isWaiting = (await unmatched.read(journal, id)).some((one) => one.grid === grid);
  return isWaiting ? { page: 'class-match', id, grid } : { page: 'class-work', id, work: work.id };
}

/** A player whom the host has put out of a room leaves the book too, whoever they claimed to be. */
async function unfile(host: Host, journal: Journal, handIn: HandIn): Promise<void> {
  const schoolClass = (await allClasses(journal)).find((one) => workAnswered(one, handIn));
  const work = schoolClass && workAnswered(schoolClass, handIn);
  if (!work) return;
  const { results } = await sheetOf(journal, schoolClass.id, work.id);
  const filed = results.find(({ pupil, attempt }) => pupil && attempt.id === handIn.id);
  if (filed?.matched === undefined) return;
  const matched = Math.max(host.clock.date().getTime(), filed.matched + 1);
  await enterResults(journal, schoolClass, [{ ...filed, pupil: undefined, matched }]);
}

export const gridChanged: Services['gridChanged'] = async ({ host, player }, grid, withdrawn) => {
  for (const handIn of withdrawn) await unfile(host, player.journal, handIn);
  await fileHandIns(host, player.journal, grid);
};

// Fills the class's grid on the device of a list's host.
import { localDate } from '../../base/date.ts';
import type { Translate } from '../../base/message.ts';
import type { AssignmentHeading } from '../../engine/assignment.ts';
import type { HandIn } from '../../engine/hand-in.ts';
import { service } from '../../shell/hooks.ts';
import type { Session } from '../../shell/session.ts';
import { allHandIns, gridIdOf, keepHandIn } from '../../storage/hand-ins.ts';
import { deletionsFrom, withdrawHandIn } from '../../storage/hand-ins.ts';
import type { Journal } from '../../storage/journal.ts';
import type { HandInRow } from '../rules/protocol.ts';
import { seatName } from './cards.ts';
import { distinctName, fullName } from './names.ts';

/** A list that is played again on one day gets a number, which tells its grids apart. */
async function headingFor(journal: Journal, row: HandIn, set: Date): Promise<AssignmentHeading> {
  const date = localDate(set);
  const grids = (await allHandIns(journal)).flatMap(([first]) => first?.handIn ?? []);
  const known = grids.find(({ lesson }) => lesson === row.lesson)?.assignment;
  const numbers = grids
    .filter(({ list, game }) => list === row.list && game === row.game)
    .flatMap(({ assignment }) => (assignment?.date === date ? (assignment.number ?? 1) : []));
  const number = numbers.length > 0 ? Math.max(...numbers) + 1 : undefined;
  return known ?? { id: row.lesson, date, number, isLive: true };
}

/**
 * Gives a function that puts a room's hand-ins into the grid, and returns the grid's id. The room
 * sends only the rows that have changed, but a new name may make an earlier one need telling apart.
 */
export function handInKeeper(
  session: Session,
  code: string,
): (fresh: readonly HandInRow[]) => Promise<string | undefined> {
  const { host, player } = session;
  const { journal } = player;
  const rows = new Map<string, HandInRow>();
  const keptAs = new Map<string, { row: HandInRow; pupil: string }>();
  /** By seat, once its proofs have been read: the pupil, if they are in a class on this device. */
  const holders = new Map<number | undefined, string | undefined>();
  let assignment: AssignmentHeading | undefined;

  async function readCards(fresh: readonly HandInRow[]): Promise<void> {
    const unread = fresh.flatMap(({ card }) => (card && !holders.has(card.seat) ? card : []));
    const whoProved = unread.length > 0 ? await service('readProofs')?.(journal) : undefined;
    for (const { seat, proofs } of unread)
      holders.set(seat, whoProved?.(seatName(code, seat), proofs));
  }

  async function keep(row: HandInRow, t: Translate): Promise<void> {
    const classmates = [...rows.values()].filter(({ isRemoved }) => !isRemoved);
    const pupil = t(row.hasNamesake ? fullName(row) : distinctName(row, classmates, t));
    const before = keptAs.get(row.handIn.id);
    if (before?.row === row && before.pupil === pupil) return;
    keptAs.set(row.handIn.id, { row, pupil });
    const handIn = { ...row.handIn, pupil, pupilId: holders.get(row.card?.seat), assignment };
    if (row.isRemoved) await withdrawHandIn(journal, handIn);
    else await keepHandIn(journal, handIn, host.clock.date());
  }

  return async (fresh) => {
    const [first] = fresh;
    if (!first) return undefined;
    if (assignment?.id !== first.handIn.lesson) {
      rows.clear();
      assignment = await headingFor(journal, first.handIn, new Date(first.set));
    }
    for (const row of fresh) rows.set(row.handIn.id, row);
    await readCards(fresh);
    const t = await host.content.translator(session.lang(), ['room']);
    const { wasDeleted, wasErased } = await deletionsFrom(journal, gridIdOf(first.handIn));
    const wanted = [...rows.values()].filter(({ handIn }) => !wasErased(handIn));
    const seated = wanted.filter(({ isRemoved }) => !isRemoved);
    if (seated.length > 0 && seated.every(({ handIn }) => wasDeleted(handIn))) keptAs.clear();
    else for (const row of wanted) await keep(row, t);
    const withdrawn = fresh.flatMap(({ handIn, isRemoved }) => (isRemoved ? handIn : []));
    await service('gridChanged')?.(session, gridIdOf(first.handIn), withdrawn);
    return gridIdOf(first.handIn);
  };
}

// A teacher's device with a class on it, for tests.
import { localDate } from '../src/base/date.ts';
import { loadGame } from '../src/engine/catalogue.ts';
import { openBook } from '../src/school/book/book.ts';
import { keepResults } from '../src/school/book/marks.ts';
import { changesOf, edit, loadClass, mergeChanges } from '../src/school/class/kept.ts';
import { newPupils } from '../src/school/class/pupils.ts';
import { setWork } from '../src/school/class/set-work.ts';
import { openJournal } from '../src/storage/journal.ts';
import { content, DAY, testHost } from './host.ts';

export const CLASS = 'class-of-the-tests';
const alphabet = await content.alphabet('en');
export const listOf = (name, words = ['cat', 'frog', 'horse']) => ({
  name,
  words: words.map((word) => ({ word })),
  alphabet,
});

/** Its clock starts on Monday 9 March 2026. */
export function device(host = testHost(), id = CLASS) {
  const journal = openJournal(host.store, () => undefined);
  const load = () => loadClass(journal, id);
  const today = () => localDate(host.clock.date());
  const change = (...edits) => edit(host, journal, id, edits);
  const pupil = async (name) => {
    const { pupils, removed } = await load();
    return [...pupils, ...removed].find((one) => one.name === name);
  };
  return {
    ...{ host, journal, load, today, change, pupil },
    wait: (days) => host.clock.advance(days * DAY),
    /** Each line is a name, and perhaps a colon and a group. */
    async add(...lines) {
      const register = lines
        .map((line) => line.split(':'))
        .map(([name, group]) => ({ name, group }));
      await change(...newPupils(host, await load(), register));
    },
    changePupil: async (name, to) =>
      change({ kind: 'pupil', pupil: (await pupil(name)).id, ...to }),
    set: async (name, plan = {}) =>
      setWork(host, journal, await load(), {
        ...{ list: listOf(name), game: await loadGame('spell'), options: {}, kind: 'practice' },
        ...plan,
      }),
    /** A try is true for a right word, what was typed for a wrong one, or null. */
    async handIn(name, work, marks, { began = 0, attempt = name, ...more } = {}) {
      const tries = marks.map((mark) => mark && { right: mark === true, typed: mark.trim?.() });
      const result = { work: work.id, pupil: (await pupil(name))?.id, ...more };
      await keepResults(journal, await load(), [
        { ...result, attempt: { id: attempt, began, tries } },
      ]);
    },
    takeFrom: async (other) => mergeChanges(journal, id, await changesOf(other.journal, id)),
    async book() {
      const { rows } = await openBook(journal, await load(), today());
      const said = ({ status, isMissing, right, tried }) =>
        `${isMissing ? 'missing' : status} ${right}/${tried}`;
      return Object.fromEntries(
        rows.map(({ pupil, marks }) => [
          pupil.name,
          marks.map((mark) => (mark ? said(mark) : '-')),
        ]),
      );
    },
  };
}

export async function classWith(...lines) {
  const teacher = device();
  await teacher.change({ kind: 'name', name: '3B' });
  await teacher.add(...lines);
  return teacher;
}

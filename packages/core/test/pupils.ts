// A class on a server, and its pupils' devices, for tests.
import { addDays } from '../src/base/date.ts';
import { newCard } from '../src/school/class/pupils.ts';
import { cardsOf } from '../src/school/teacher/key.ts';
import { makeClass, removeClass } from '../src/school/teacher/lifetime.ts';
import { syncClass } from '../src/school/teacher/sync.ts';
import { openFlow } from '../src/shell/flow.ts';
import { openJournal } from '../src/storage/journal.ts';
import { device } from './classes.ts';
import { choicesOf, choose, pageOf, screenOf } from './host.ts';
import { SITE, testPostbox } from './postbox.ts';

export async function classroom(...lines) {
  const server = testPostbox();
  const host = server.host({ medium: 'web' });
  const register = lines.map((line) => line.split(':')).map(([name, group]) => ({ name, group }));
  const journal = openJournal(host.store, () => undefined);
  const { id } = await makeClass(host, journal, '3B', register);
  const teacher = device(host, id);
  const sync = () => syncClass(host, teacher.journal, id);
  await sync();
  const synced = (work) => sync().then(() => work);
  return {
    ...{ server, teacher, id, sync },
    tablet: (changes = {}) => server.host({ medium: 'web', ...changes }),
    inDays: (days) => addDays(teacher.today(), days),
    set: (...given) => teacher.set(...given).then(synced),
    book: () => sync().then(teacher.book),
    async link(name) {
      const cards = await cardsOf(teacher.journal, await teacher.load(), SITE);
      return cards.find(({ pupil }) => pupil.name === name).link;
    },
    replaceCard: async (name) =>
      teacher.change(newCard(host, await teacher.pupil(name))).then(sync),
    remove: () => removeClass(host, teacher.journal, id),
  };
}

/** Lets time pass on a device, and whatever that sets off run its course. */
export async function wait(host, ms = 0) {
  host.clock.advance(ms);
  for (let turn = 0; turn < 3; turn++) await new Promise((resolve) => setTimeout(resolve));
}

export const scan = (host, code, more = {}) =>
  openFlow(host, { destination: { to: 'code', code }, ...more });

/** Opens a card, and says that it is theirs. */
export async function join(host, link) {
  const flow = await scan(host, link);
  if (pageOf(flow) === 'card') await choose(flow, 'thats-me');
  await wait(host);
  return flow;
}

export async function reopen(host) {
  const flow = await openFlow(host, { destination: { to: 'menu' } });
  await wait(host);
  return flow;
}

export async function begin(flow, work) {
  await choose(flow, `work:${work.id}`);
  if (pageOf(flow) === 'test-ready') await choose(flow, 'start');
}

/** The work on a page, by name, with how far it has got. */
export const workOn = (flow) =>
  Object.fromEntries(
    screenOf(flow)
      .choices.filter(({ id }) => id.startsWith('work:'))
      .map(({ label, kind }) => [label.values.text, kind.replace('work-', '')]),
  );

export const textsOn = (flow) => screenOf(flow).blocks.flatMap(({ text }) => text?.id ?? []);

export const greeted = (flow) => screenOf(flow).title.values?.name;

export function tapPicture(flow, name) {
  const at = screenOf(flow).choices.findIndex(({ label }) => label.values?.text === name);
  return choose(flow, choicesOf(flow)[at]);
}

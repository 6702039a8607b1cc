// A teacher's and a pupil's device, with the plainest class that the postbox can carry.
import { canonical } from '../../src/base/json.ts';
import { cardFor, newClassKey } from '../../src/school/postbox/codes.ts';
import { joinClass, pupilPost } from '../../src/school/postbox/pupil.ts';
import { teacherPost } from '../../src/school/postbox/teacher.ts';
import { openJournal } from '../../src/storage/journal.ts';
import { openPlayer } from '../../src/storage/player.ts';

export { cardFor };

const journalOf = (host) => openJournal(host.store, () => undefined);

/** A change is `{ card }`, `{ end }`, `{ set, only? }` or `{ voice }`. */
export function teacherOn(host, key = newClassKey(host)) {
  const [changes, handIns, problems] = [new Map(), new Map(), new Map()];
  const all = (field) => [...changes.values()].filter((change) => field in change);
  const add = (...more) => more.forEach((change) => changes.set(canonical(change), change));
  const ledger = {
    changes: async () => [...changes.values()],
    merge: async (more) => add(...more),
    cards: async () =>
      all('card').map(({ card }) => {
        if (all('end').some(({ end }) => end === card)) return { card };
        const items = all('set').filter(({ only = card }) => only === card);
        const sorted = items.toSorted((one, other) => one.set.localeCompare(other.set));
        return { card, desk: { about: { name: card }, items: sorted } };
      }),
    recordings: async () => all('voice').map(({ voice }) => voice),
    async receive(arrivals) {
      for (const { id, card, work, problem } of arrivals) {
        if (problem) problems.set(id, `${card}: ${problem}`);
        else handIns.set(canonical([card, work]), { card, work });
      }
    },
    handIns: async () => [...handIns.values()],
  };
  const journal = journalOf(host);
  const post = teacherPost(host, journal, key);
  return {
    ...{ host, journal, key, ledger, post, add },
    sync: (options?) => post.sync(ledger, options),
    /** Makes changes, and syncs. */
    change: (...more) => (add(...more), post.sync(ledger)),
    results: () => [...handIns.values()].map(({ card, work }) => `${card}: ${work.typed}`).sort(),
    problems: () => [...problems.values()].sort(),
  };
}

export async function pupilOn(host, key, name) {
  const card = cardFor(key, name);
  const player = await openPlayer(journalOf(host), 'first', () => 'first');
  await joinClass(player, card);
  const post = pupilPost(host, player, card.classId);
  return {
    ...{ host, card, player, post },
    sync: () => post.sync(),
    /** Hands in one word, and syncs. */
    async type(typed, topic = typed) {
      await post.handIn(topic, { typed }, { done: typed });
      return post.sync();
    },
    work: async () => (await post.read()).desk?.items.map(({ set }) => set),
    ticks: async () => (await post.read()).sent,
  };
}

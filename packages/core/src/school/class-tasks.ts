// A teacher's commands for a class, without the flow. Each tells `warn` what did not stop it.
import { localDate } from '../base/date.ts';
import { msg, type Message } from '../base/message.ts';
import { hostOf, reachOf } from '../base/reach.ts';
import { isRefusal, refuse, type Refusal } from '../base/refusal.ts';
import type { Register } from '../base/register.ts';
import type { Host } from '../shell/host.ts';
import { findPublicSite } from '../shell/public-site.ts';
import type { Block } from '../shell/blocks.ts';
import { openJournal } from '../storage/journal.ts';
import { currentPlayer } from '../storage/players.ts';
import { linkOf, readLabel } from './assign.ts';
import { openBook, type Book } from './book/book.ts';
import { pupilWithCard, type SchoolClass } from './class/class.ts';
import { edit, findClass, loadClass } from './class/kept.ts';
import { assignmentOf, type ClassWork } from './class/post.ts';
import { setWork, type WorkPlan } from './class/set-work.ts';
import { statusRefusal, type Status } from './postbox/status.ts';
import { finishRemovals } from './postbox/teacher.ts';
import { problems } from './teacher/arrivals.ts';
import { cardsOf, classKey, type PupilCard } from './teacher/key.ts';
import { makeClass, recoverClass } from './teacher/lifetime.ts';
import { bookTable, weeksOf } from './teacher/pages/book-table.ts';
import { ledgerOf, postOf, syncClass } from './teacher/sync.ts';

export { bookCsv } from './book/csv.ts';
export type { Book, PupilCard };

/** As many as fit a terminal. A spreadsheet has them all. */
const WEEKS_SHOWN = 3;

/** A class, and how its server last answered. */
export interface Synced {
  readonly schoolClass: SchoolClass;
  readonly status: Status;
}

type Answer<T = unknown> = Promise<(Synced & T) | Refusal>;

export interface ClassTasks {
  make(name: string, pupils: Register['pupils']): Answer<{ cards: PupilCard[] }>;
  cards(name: string): Answer<{ cards: PupilCard[] }>;
  /** With no server, it gives the link that takes the place of the pupils' cards. */
  set(
    name: string,
    plan: WorkPlan & { label?: string },
  ): Answer<{ work: ClassWork; link?: string }>;
  book(name: string): Answer<{ book: Book; table: Block; problems: Message[] }>;
  key(name: string): Answer<{ code: string }>;
  recover(code: string): Answer;
}

export function classTasks(host: Host, warn: (message: Message) => void): ClassTasks {
  const journal = openJournal(host.store, warn);

  /** A command's memory ends with it, so what the disk refused must not go on to the server. */
  async function kept<T>(work: () => Promise<T | Refusal>): Promise<T | Refusal> {
    const { result, allSaved } = await journal.audit(work);
    return allSaved ? result : refuse('postbox', 'unsaved');
  }

  async function synced(before: SchoolClass): Promise<Synced> {
    const status = await syncClass(host, journal, before.id);
    if (status === 'ok') await finishRemovals(host, journal);
    return { schoolClass: (await loadClass(journal, before.id)) ?? before, status };
  }

  async function inClass<T>(name: string, task: (found: Synced) => Answer<T>): Answer<T> {
    const found = await findClass(journal, name);
    return isRefusal(found) ? found : task(await synced(found));
  }

  /** The class's own server, as other devices know it. */
  async function siteOf({ id }: SchoolClass): Promise<string | undefined> {
    const standing = await (await postOf(host, journal, id))?.standing(ledgerOf(host, journal, id));
    const player = await currentPlayer(journal, () => host.entropy());
    return (await findPublicSite(host, player, standing?.site))?.url ?? standing?.site;
  }

  async function withCards(found: Synced): Answer<{ cards: PupilCard[] }> {
    const site = await siteOf(found.schoolClass);
    if (site && reachOf(site) === 'device') warn(msg('class.only-here', { address: hostOf(site) }));
    return { ...found, cards: await cardsOf(journal, found.schoolClass, site) };
  }

  return {
    async make(name, pupils) {
      const made = await kept(() => makeClass(host, journal, name, pupils));
      return isRefusal(made) ? made : withCards(await synced(made));
    },
    cards: (name) => inClass(name, withCards),
    set: (name, plan) =>
      inClass(name, async ({ schoolClass, status: before }) => {
        if (before === 'deleted') return statusRefusal(before);
        const label = readLabel(plan.label);
        if (isRefusal(label)) return label;
        const labelled = { ...plan, label: label.label };
        const work = await kept(() => setWork(host, journal, schoolClass, labelled));
        if (isRefusal(work)) return work;
        // A server that has just been waited for in vain is not waited for again.
        const now = before === 'away' ? { schoolClass, status: before } : await synced(schoolClass);
        const link = now.status === 'no-server' && linkOf(assignmentOf(work), host.siteUrl);
        return {
          ...now,
          work,
          link: link && !isRefusal(link) ? (link.link ?? link.code) : undefined,
        };
      }),
    book: (name) =>
      inClass(name, async (found) => {
        const { schoolClass } = found;
        const book = await openBook(journal, schoolClass, localDate(host.clock.date()));
        const weeks = weeksOf(book).slice(0, WEEKS_SHOWN);
        const named = (await problems.read(journal, schoolClass.id))
          .filter(({ isSeen }) => !isSeen)
          .map(({ card, problem }) =>
            msg(`book.problem.${problem}`, {
              name: pupilWithCard(schoolClass, card)?.label ?? '?',
            }),
          );
        const table = bookTable(book, weeks, { day: (date) => date, isWide: false });
        return { ...found, book, table, problems: named };
      }),
    key: (name) =>
      inClass(name, async (found) => {
        const { id, isKeyKept } = found.schoolClass;
        const code = await classKey(journal, id);
        if (code === undefined) return refuse('classes', 'unknown', { name });
        if (!isKeyKept) await edit(host, journal, id, [{ kind: 'key-kept' }]);
        return { ...found, code };
      }),
    async recover(code) {
      const found = await kept(() => recoverClass(host, journal, code));
      return isRefusal(found) ? found : synced(found);
    },
  };
}

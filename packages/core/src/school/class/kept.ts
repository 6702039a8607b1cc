// The classes on this device. Like hand-ins, they belong to no one player.
import * as v from 'valibot';
import { localDate } from '../../base/date.ts';
import { digest } from '../../base/hash.ts';
import { refuse, type Refusal } from '../../base/refusal.ts';
import { FORMAT } from '../../engine/record.ts';
import type { Host } from '../../shell/host.ts';
import { amendment, checkWith, keyFor, type Journal } from '../../storage/journal.ts';
import { changeSchema, union, type Change, type Edit } from './changes.ts';
import { classOf, type SchoolClass } from './class.ts';
import { nameKey } from './names.ts';

const logSchema = v.object({
  format: v.literal(FORMAT),
  id: v.string(),
  changes: v.array(changeSchema),
});

export const classFolder = (id: string): string => `classes/${keyFor(id)}`;

const logIn = (journal: Journal, folder: string) =>
  journal.open(`${folder}/log`, checkWith(logSchema));

export async function changesOf(journal: Journal, id: string): Promise<Change[]> {
  return (await logIn(journal, classFolder(id)))?.changes ?? [];
}

export async function loadClass(journal: Journal, id: string): Promise<SchoolClass | undefined> {
  const log = await logIn(journal, classFolder(id));
  return log && classOf(log.id, log.changes);
}

/** By name. */
export async function allClasses(journal: Journal): Promise<SchoolClass[]> {
  const folders = await journal.list('classes');
  const logs = await Promise.all(folders.map(({ name }) => logIn(journal, `classes/${name}`)));
  return logs
    .flatMap((log) => (log ? classOf(log.id, log.changes) : []))
    .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}

export async function findClass(journal: Journal, given: string): Promise<SchoolClass | Refusal> {
  const all = await allClasses(journal);
  const named = all.filter(({ name }) => nameKey(name) === nameKey(given));
  const found = all.find(({ id }) => id === given) ?? (named.length === 1 ? named[0] : undefined);
  if (found) return found;
  return named.length > 1
    ? refuse('classes', 'namesakes', { name: given, ids: named.map(({ id }) => id) })
    : refuse('classes', 'unknown', { name: given });
}

function amendLog(
  journal: Journal,
  id: string,
  more: (known: readonly Change[]) => readonly Change[],
): Promise<void> {
  const write = amendment(`${classFolder(id)}/log`, logSchema, (log) => {
    const known = log?.changes ?? [];
    return { format: FORMAT, id, changes: union(known, more(known)) } as const;
  });
  return journal.write({ ...write, topic: classFolder(id) });
}

/** Takes in what another device, or an export, has. */
export const mergeChanges = (
  journal: Journal,
  id: string,
  changes: readonly Change[],
): Promise<void> => amendLog(journal, id, () => changes);

export const newId = (host: Pick<Host, 'entropy'>): string => digest(host.entropy());

/** Edits come after all that this device knows of, even if its clock is behind. */
export function edit(
  host: Pick<Host, 'clock' | 'entropy'>,
  journal: Journal,
  id: string,
  edits: readonly Edit[],
): Promise<void> {
  const now = host.clock.date();
  const made = edits.map((one) => ({ ...one, id: newId(host), date: localDate(now) }));
  return amendLog(journal, id, (known) => {
    const first = Math.max(now.getTime(), (known.at(-1)?.at ?? 0) + 1);
    return made.map((change, index) => ({ ...change, at: first + index }));
  });
}

/** Erases the class, its book and its key from this device. */
export function deleteClass(journal: Journal, id: string): Promise<void> {
  const topic = classFolder(id);
  return journal.write({ topic, run: (store) => store.clear(topic) });
}

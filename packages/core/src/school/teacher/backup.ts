// The classes in an export. With no server, this is how one reaches another device.
import * as v from 'valibot';
import { msg, type Message } from '../../base/message.ts';
import { isRefusal } from '../../base/refusal.ts';
import type { BackupParts } from '../../storage/backup-part.ts';
import type { Journal } from '../../storage/journal.ts';
import { enterResults } from '../book/entered.ts';
import { keepResults } from '../book/marks.ts';
import { allResults, resultSchema } from '../book/results.ts';
import { changeSchema } from '../class/changes.ts';
import { classOf } from '../class/class.ts';
import { allClasses, changesOf, mergeChanges } from '../class/kept.ts';
import { finishErasing } from './erasing.ts';

/** It brings the ciphers with it, which an export with no class has no need of. */
const keys = () => import('./key.ts');

const classSchema = v.object({
  key: v.string(),
  changes: v.array(changeSchema),
  results: v.array(resultSchema),
});
const fieldsSchema = v.object({ classes: v.optional(v.array(classSchema), []) });
type Exported = v.InferOutput<typeof classSchema>;

async function save(journal: Journal): Promise<object> {
  const classes: Exported[] = [];
  for (const one of await allClasses(journal)) {
    const key = await (await keys()).classKey(journal, one.id);
    const [changes, results] = [await changesOf(journal, one.id), await allResults(journal, one)];
    if (key) classes.push({ key, changes, results });
  }
  return classes.length > 0 ? { classes } : {};
}

/** A class that the device has is merged with the file's. */
async function restore(journal: Journal, classes: readonly Exported[]): Promise<Message[]> {
  const names: string[] = [];
  const problems: Message[] = [];
  for (const { key, changes, results } of classes) {
    const id = await (await keys()).keepKey(journal, key);
    if (isRefusal(id)) {
      problems.push(msg('import.class-damaged', { name: classOf('', changes).name }));
      continue;
    }
    await mergeChanges(journal, id, changes);
    const merged = classOf(id, await changesOf(journal, id));
    await finishErasing(journal, merged);
    const byCard = results.filter(({ matched }) => matched === undefined);
    const byHand = results.filter(({ matched }) => matched !== undefined);
    await keepResults(journal, merged, byCard);
    await enterResults(journal, merged, byHand);
    names.push(merged.name);
  }
  return names.length > 0 ? [msg('import.classes', { names }), ...problems] : problems;
}

export const backup: BackupParts = {
  device: {
    save,
    read(fields) {
      const parsed = v.safeParse(fieldsSchema, fields, { abortEarly: true });
      if (!parsed.success) return undefined;
      return { steps: 0, run: (journal) => restore(journal, parsed.output.classes) };
    },
  },
};

// The small documents that a class keeps beside its log and its results.
import * as v from 'valibot';
import { FORMAT } from '../../engine/record.ts';
import { amendment, checkWith, type Journal } from '../../storage/journal.ts';
import { classFolder } from './kept.ts';

export interface ClassList<Item> {
  read(journal: Journal, id: string): Promise<Item[]>;
  change(journal: Journal, id: string, change: (items: Item[]) => Item[]): Promise<void>;
}

/** A list under `classes/ID/NAME`. */
export function classList<Item>(name: string, item: v.GenericSchema<Item>): ClassList<Item> {
  const schema = v.object({ format: v.literal(FORMAT), items: v.array(item) });
  const keyOf = (id: string): string => `${classFolder(id)}/${name}`;
  return {
    read: async (journal, id) => (await journal.open(keyOf(id), checkWith(schema)))?.items ?? [],
    change(journal, id, change) {
      const write = amendment<v.InferOutput<typeof schema>>(keyOf(id), schema, (kept) => ({
        format: FORMAT,
        items: change(kept?.items ?? []),
      }));
      return journal.write({ ...write, topic: classFolder(id) });
    },
  };
}

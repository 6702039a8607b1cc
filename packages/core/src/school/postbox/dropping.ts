// Emptying entries of a class's log: those that are damaged, and those of a pupil who has been erased.
import * as v from 'valibot';
import { digest } from '../../base/hash.ts';
import type { Ask } from './ask.ts';
import type { TeacherKeys } from './keys.ts';
import type { Erased } from './ledger.ts';
import { entryNameSchema, type Cursor, type EntryName } from './requests.ts';
import { knownCard, readOwn } from './teacher-log.ts';
import type { TeacherState } from './teacher-state.ts';

/** Takes entries of one page. One whose very name is damaged cannot be asked for. */
export async function drop(ask: Ask, some: readonly EntryName[]): Promise<void> {
  const entries = some
    .map(({ card, id }) => ({ card, id }))
    .filter((one) => v.is(entryNameSchema, one));
  if (entries.length > 0) await ask('drop', { entries });
}

interface Sweeping {
  readonly ask: Ask;
  readonly keys: TeacherKeys;
  readonly erased: Erased;
  readonly state: TeacherState;
  readonly advance: (change: Partial<TeacherState>) => Promise<void>;
}

/**
 * Reads the whole log after each erasure, and from then on whatever is added to it. So what comes
 * back, from a backup or from a device that had not heard, goes again.
 */
export async function sweep({ ask, keys, erased, state, advance }: Sweeping): Promise<void> {
  const { cards, covers } = erased;
  if (cards.length === 0) return;
  const of = digest([...cards].sort().join());
  let cursor: Cursor | undefined = state.swept?.of === of ? state.swept.cursor : undefined;
  if (cursor && cursor.stamp === state.cursor?.stamp) return;
  const ids = cards.map((card) => knownCard(keys, card).id);
  for (let hasMore = true; hasMore;) {
    const page = await ask('collect', { after: cursor, add: [] });
    const theirs = page.entries.filter((entry) => {
      if (entry.card !== '') return entry.body !== '' && ids.includes(entry.card);
      const { changes, arrivals } = readOwn(keys, [entry]);
      return changes.some(covers) || arrivals.some(({ card }) => cards.includes(card));
    });
    await drop(ask, theirs);
    ({ cursor, hasMore } = page);
    await advance({ swept: { of, cursor } });
  }
}

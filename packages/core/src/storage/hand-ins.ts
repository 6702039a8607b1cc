import * as v from 'valibot';
import { digest } from '../base/hash.ts';
import { canonical } from '../base/json.ts';
import { refuse, type Refusal } from '../base/refusal.ts';
import { handInSchema, type HandIn } from '../engine/hand-in.ts';
import { FORMAT } from '../engine/record.ts';
import { amendment, checkWith, keyFor, type Journal } from './journal.ts';

/*
 * Hand-ins belong to the device and not to a player: on a tablet that pupils share, whoever played
 * last is the current player when the teacher picks it up.
 */

export const MAX_PUPILS = 200;

const storedSchema = v.object({
  format: v.literal(FORMAT),
  handIn: handInSchema,
  received: v.number(),
});
type Stored = v.InferOutput<typeof storedSchema>;

/** Hand-ins share a grid only if they agree on all that it shows. */
export const gridIdOf = ({ lesson, list, game, level, words }: HandIn): string =>
  digest(JSON.stringify([lesson, list, game, level, words]));

const folderOf = (gridId: string): string => `hand-ins/${keyFor(gridId)}`;
const triesIn = ({ tries }: HandIn): number => tries.filter(Boolean).length;

/** A pupil's fuller hand-in takes the place of an earlier one, and a first try is never changed. */
export async function keepHandIn(
  journal: Journal,
  handIn: HandIn,
  now: Date,
): Promise<{ isNew: boolean } | Refusal> {
  const folder = folderOf(gridIdOf(handIn));
  const key = `${folder}/${keyFor(handIn.id)}`;
  const before = await journal.open(key, checkWith(storedSchema));
  if (!before && (await journal.list(folder)).length >= MAX_PUPILS) {
    return refuse('hand-in', 'full', { limit: MAX_PUPILS });
  }
  function merged(kept?: HandIn): HandIn {
    if (!kept) return handIn;
    const pupil = (triesIn(handIn) >= triesIn(kept) && handIn.pupil) || kept.pupil;
    return {
      ...kept,
      pupil,
      tries: kept.tries.map((first, at) => first ?? handIn.tries[at] ?? null),
    };
  }
  const isNew = canonical(merged(before?.handIn)) !== canonical(before?.handIn ?? null);
  const change = (kept?: Stored): Stored => ({
    format: FORMAT,
    handIn: merged(kept?.handIn),
    received: now.getTime(),
  });
  if (isNew) await journal.write({ ...amendment(key, storedSchema, change), topic: folder });
  return { isNew };
}

async function loadFolder(journal: Journal, gridId: string): Promise<Stored[]> {
  const folder = folderOf(gridId);
  const names = await journal.list(folder);
  const stored = names.map(({ name }) =>
    journal.open(`${folder}/${name}`, checkWith(storedSchema)),
  );
  return (await Promise.all(stored)).filter((found) => found !== undefined);
}

export const handInsOf = async (journal: Journal, gridId: string): Promise<HandIn[]> =>
  (await loadFolder(journal, gridId)).map(({ handIn }) => handIn);

/** The hand-ins of each grid. The grid that was last added to comes first. */
export async function allHandIns(journal: Journal): Promise<HandIn[][]> {
  const grids: Stored[][] = [];
  for (const { name } of await journal.list('hand-ins'))
    grids.push(await loadFolder(journal, name));
  const latest = (grid: Stored[]): number => Math.max(...grid.map(({ received }) => received));
  return grids
    .filter((grid) => grid.length > 0)
    .sort((a, b) => latest(b) - latest(a))
    .map((grid) => grid.map(({ handIn }) => handIn));
}

export function deleteHandIns(journal: Journal, gridId: string): Promise<void> {
  const topic = folderOf(gridId);
  return journal.write({ topic, run: (store) => store.clear(topic) });
}

import * as v from 'valibot';
import { digest } from '../base/hash.ts';
import { parseJson } from '../base/json.ts';
import type { GameRecord } from '../engine/record.ts';
import { keyFor } from './journal.ts';
import type { Store } from './store.ts';

/*
 * Saving a move rewrites its record, so a long unfinished game keeps its earlier moves in pages that
 * never change. The record's own key then holds a head: the names of the pages, and the record with
 * only the moves since. Pages are written first, so a head never names one that is not there.
 */

const PAGE_MOVES = 200;

/** A head says format 2, so that a release that knows no pages leaves it alone. */
const headSchema = v.object({
  format: v.literal(2),
  pages: v.array(v.pipe(v.string(), v.regex(/^[a-z0-9]{14}$/))),
  record: v.looseObject({ id: v.string(), moves: v.array(v.unknown()) }),
});

export const pagesFolder = (folder: string, id: string): string => `${folder}/moves/${keyFor(id)}`;

/** Writes the pages that a record needs beyond those it has, and gives the text for its own key. */
export async function writePages(
  store: Store,
  folder: string,
  record: GameRecord,
  written: readonly string[],
): Promise<{ text: string; pages: string[] }> {
  const pages = record.ending ? [] : [...written];
  const paged = (): number => pages.length * PAGE_MOVES;
  while (!record.ending && record.moves.length >= paged() + PAGE_MOVES) {
    const text = JSON.stringify(record.moves.slice(paged(), paged() + PAGE_MOVES));
    pages.push(digest(text));
    await store.update(`${pagesFolder(folder, record.id)}/${digest(text)}`, () => text);
  }
  const head = { format: 2, pages, record: { ...record, moves: record.moves.slice(paged()) } };
  return { pages, text: JSON.stringify(pages.length > 0 ? head : record) };
}

/** What is under a record's key, without reading any page. */
export function readHead(data: unknown): { record: unknown; pages: string[]; pagedMoves: number } {
  const { record, pages } = v.is(headSchema, data) ? data : { record: data, pages: [] };
  return { record, pages, pagedMoves: pages.length * PAGE_MOVES };
}

/** The whole record, still unchecked. Gives nothing if a page is missing or damaged. */
export async function readPages(
  store: Pick<Store, 'read'>,
  folder: string,
  data: unknown,
): Promise<unknown> {
  if (!v.is(headSchema, data)) return data;
  const moves: unknown[] = [];
  for (const name of data.pages) {
    const text = await store.read(`${pagesFolder(folder, data.record.id)}/${name}`);
    const page = parseJson(text ?? '');
    if (!v.is(v.pipe(v.array(v.unknown()), v.length(PAGE_MOVES)), page)) return undefined;
    moves.push(...page);
  }
  return { ...data.record, moves: [...moves, ...data.record.moves] };
}

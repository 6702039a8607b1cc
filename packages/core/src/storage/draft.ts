import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import type { ListSource } from '../base/words/list.ts';
import { FORMAT } from '../engine/record.ts';
import type { Player } from './player.ts';

/** A word list that is being previewed: its source, and the name that the person gave it. */
export interface Draft {
  readonly source: ListSource;
  readonly title?: string;
}

const text = v.optional(v.string());
const draftSchema = v.object({
  format: v.literal(FORMAT),
  name: v.string(),
  /** Pasted text, or a file with one character for each byte. */
  data: v.string(),
  isFile: v.boolean(),
  title: text,
  encoding: text,
  sheet: text,
  columns: v.optional(
    v.union([v.literal('all'), v.object({ word: v.number(), clue: v.optional(v.number()) })]),
  ),
  edits: v.optional(
    v.record(v.string(), v.object({ word: text, clue: text, isIncluded: v.optional(v.boolean()) })),
  ),
});

/** Keeps a draft, so that a reload can read it again. */
export function keepDraft(player: Player, { source, title }: Draft): Promise<void> {
  const { data } = source;
  const isFile = typeof data !== 'string';
  const stored = isFile ? strFromU8(data, true) : data;
  return player.put('draft', { format: FORMAT, ...source, data: stored, isFile, title });
}

export async function loadDraft(player: Player): Promise<Draft | undefined> {
  const draft = await player.read('draft', draftSchema);
  if (!draft) return undefined;
  const { format: _, data, isFile, title, ...source } = draft;
  return { source: { ...source, data: isFile ? strToU8(data, true) : data }, title };
}

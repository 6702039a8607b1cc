// What a kept list was read from, and how. With it, the list can be read another way next week.
import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { wholeListSchema } from '../../base/words/list-schema.ts';
import { PAIR_READINGS, type ListSource } from '../../base/words/list.ts';
import { FORMAT } from '../../engine/record.ts';
import type { Player } from '../../storage/player.ts';

export interface Draft {
  /** The kept list and its section, as an address names them. */
  readonly id: string;
  readonly source: ListSource;
}

const text = v.optional(v.string());
const pair = v.optional(v.picklist(PAIR_READINGS));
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
  pairs: pair,
  kept: v.optional(wholeListSchema),
  scheme: text,
  added: v.optional(v.array(v.object({ text: v.string(), section: text }))),
  edits: v.optional(
    v.record(
      v.string(),
      v.object({ word: text, clue: text, isIncluded: v.optional(v.boolean()), pair }),
    ),
  ),
});

/** The section and the language are the kept list's to remember. */
export function keepDraft(player: Player, key: string, source: ListSource): Promise<void> {
  const { data, section: _, lang: __, ...choices } = source;
  const isFile = typeof data !== 'string';
  const stored = isFile ? strFromU8(data, true) : data;
  return player.put(`drafts/${key}`, { format: FORMAT, ...choices, data: stored, isFile });
}

async function load(
  player: Player,
  name: string,
): Promise<{ source: ListSource; title?: string } | undefined> {
  const draft = await player.read(name, draftSchema);
  if (!draft) return undefined;
  const { format: _, data, isFile, title, ...source } = draft;
  return { source: { ...source, data: isFile ? strToU8(data, true) : data }, title };
}

export const loadDraft = async (player: Player, key: string): Promise<ListSource | undefined> =>
  (await load(player, `drafts/${key}`))?.source;

/** The one list that earlier releases held in the preview. Their rows' ids began with a line number. */
export async function loadLoneDraft(player: Player): ReturnType<typeof load> {
  const draft = await load(player, 'draft');
  const edits = Object.entries(draft?.source.edits ?? {}).map(
    ([id, edit]) => [id.replace(/^\d+:/, ''), edit] as const,
  );
  return draft && { ...draft, source: { ...draft.source, edits: Object.fromEntries(edits) } };
}

export const dropLoneDraft = (player: Player): Promise<void> => player.put('draft', undefined);

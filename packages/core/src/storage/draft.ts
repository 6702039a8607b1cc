import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import type { ListSource } from '../base/words/list.ts';
import { FORMAT } from '../engine/record.ts';
import type { Player } from './player.ts';

const draftSchema = v.object({
  format: v.literal(FORMAT),
  name: v.string(),
  /** Pasted text, or a file with one character for each byte. */
  data: v.string(),
  isFile: v.boolean(),
  encoding: v.optional(v.string()),
});

/** Keeps the word list that is being previewed, so that a reload can read it again. */
export function keepDraft(player: Player, { name, data, encoding }: ListSource): Promise<void> {
  const isFile = typeof data !== 'string';
  const text = isFile ? strFromU8(data, true) : data;
  return player.put('draft', { format: FORMAT, name, data: text, isFile, encoding });
}

export async function loadDraft(player: Player): Promise<ListSource | undefined> {
  const draft = await player.read('draft', draftSchema);
  if (!draft) return undefined;
  const { name, data, isFile, encoding } = draft;
  return { name, data: isFile ? strToU8(data, true) : data, encoding };
}

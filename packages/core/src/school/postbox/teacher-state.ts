// What a teacher's device remembers of a class's server. All of it can be worked out again.
import * as v from 'valibot';
import { FORMAT } from '../../engine/record.ts';
import { checkWith, type Journal } from '../../storage/journal.ts';
import { cursorSchema } from './requests.ts';

const stateSchema = v.object({
  format: v.literal(FORMAT),
  site: v.optional(v.string()),
  syncedAt: v.optional(v.number()),
  cursor: v.optional(cursorSchema),
  /** The changes that are in the log, up to the cursor. */
  marks: v.array(v.string()),
  /** Ended cards, all of whose hand-ins have been collected. */
  closed: v.array(v.string()),
  /** Stands for the recordings that the server was last checked for. */
  recordings: v.optional(v.string()),
  /** How far the log has been cleared of erased pupils, and what stands for those pupils. */
  swept: v.optional(v.object({ of: v.string(), cursor: v.optional(cursorSchema) })),
  /** Set from when the server is found to have lost something until it has all again. */
  isRefilling: v.optional(v.boolean()),
  /** Another device has deleted the class, so this one never posts it again. */
  isDeleted: v.optional(v.boolean()),
});
export type TeacherState = v.InferOutput<typeof stateSchema>;

const keyOf = (classId: string): string => `postbox/${classId}`;

export const loadState = async (journal: Journal, classId: string): Promise<TeacherState> =>
  (await journal.open(keyOf(classId), checkWith(stateSchema))) ?? {
    format: FORMAT,
    marks: [],
    closed: [],
  };

/** Two windows may take turns: each writes a whole state that was once true, which is always safe. */
export function saveState(journal: Journal, classId: string, state?: TeacherState): Promise<void> {
  const [topic, text] = [keyOf(classId), state && JSON.stringify(state)];
  return journal.write({ topic, supersedes: true, run: (to) => to.update(topic, () => text) });
}

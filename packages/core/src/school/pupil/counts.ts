// What a player keeps of a class beside the postbox: whose card it is, and how far each assignment has got.
import * as v from 'valibot';
import { digest } from '../../base/hash.ts';
import type { Host } from '../../shell/host.ts';
import type { Player } from '../../storage/player.ts';
import { FORMAT } from '../../engine/record.ts';
import { pupilPostSchema } from '../class/post.ts';
import type { PupilPost } from '../class/post.ts';
import { classesOf } from '../postbox/pupil.ts';

export type About = Omit<PupilPost, 'work'>;

/** Two devices may have the same player, by an import, but never the same `device`. */
export const countsSchema = v.object({
  format: v.literal(FORMAT),
  device: v.string(),
  about: v.unknown(),
  tried: v.record(v.string(), v.number()),
  heard: v.optional(v.record(v.string(), v.string())),
});
export type Counts = v.InferOutput<typeof countsSchema>;
export const countsName = (classId: string): string => `set-work/${classId}`;

export function readAbout(about: unknown): About | undefined {
  const read = v.safeParse(pupilPostSchema, { ...(about as object), work: [] });
  if (!read.success) return undefined;
  const { work: _work, ...whose } = read.output;
  return whose;
}

export function changeCounts(
  host: Pick<Host, 'entropy'>,
  player: Player,
  classId: string,
  change: (counts: Counts) => Partial<Counts>,
): Promise<void> {
  const none: Counts = { format: FORMAT, device: digest(host.entropy()), about: null, tried: {} };
  return player.amend(countsName(classId), countsSchema, (kept = none) => ({
    ...kept,
    ...change(kept),
  }));
}

/** Whose card it was when it was opened here. */
export const aboutOf = async (player: Player, classId: string): Promise<About | undefined> =>
  readAbout((await player.read(countsName(classId), countsSchema))?.about);

/** The picture on a player's first card. */
export async function pictureOf(player: Player): Promise<string | undefined> {
  const [classId] = await classesOf(player);
  return classId && (await aboutOf(player, classId))?.pupil.picture;
}

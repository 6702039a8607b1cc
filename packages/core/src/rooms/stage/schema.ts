import * as v from 'valibot';
import { whole } from '../rules/protocol.ts';

const figureSchema = v.looseObject({
  done: whole(),
  goal: whole(),
  lives: v.optional(v.object({ left: v.number(), of: whole() })),
});

export const stageViewSchema = v.object({
  round: whole(),
  /** These two, and each figure and trace, are the game's own (`engine/show.ts`). */
  scene: v.optional(v.unknown()),
  reveal: v.optional(v.unknown()),
  /** Empty while the ranking is hidden. */
  figures: v.array(
    v.object({ seat: whole(), figure: figureSchema, trace: v.optional(v.unknown()) }),
  ),
});
/** What those who watch a round are sent, beside the room's view. It is the same for all of them. */
export type StageView = v.InferOutput<typeof stageViewSchema>;

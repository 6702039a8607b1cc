// A pupil's part of an export: their cards, and the answers that they gave on other devices.
import * as v from 'valibot';
import { isRefusal } from '../../base/refusal.ts';
import { answerSchema } from '../../engine/hand-in.ts';
import type { BackupParts } from '../../storage/backup-part.ts';
import type { Player } from '../../storage/player.ts';
import { allAnswers, keepAnswers } from '../progress/earlier-tries.ts';
import { hasCards } from './has-cards.ts';

const fieldsSchema = v.object({
  cards: v.optional(v.array(v.object({ link: v.string(), about: v.optional(v.unknown()) })), []),
  answers: v.optional(v.record(v.string(), v.array(v.nullable(answerSchema))), {}),
});
type Fields = v.InferOutput<typeof fieldsSchema>;

async function save(player: Player): Promise<Partial<Fields>> {
  const answers = await allAnswers(player);
  const cards = (await hasCards(player)) && (await (await import('./cards.ts')).cardsHeld(player));
  return { ...(cards && { cards }), ...(Object.keys(answers).length > 0 && { answers }) };
}

/** A card that this device has stays, as it may be the newer. */
async function restore(player: Player, { cards, answers }: Fields, now: Date): Promise<never[]> {
  for (const [lesson, tries] of Object.entries(answers)) await keepAnswers(player, lesson, tries);
  for (const { link, about } of cards) {
    const { readCard } = await import('../postbox/codes.ts');
    const given = readCard(link);
    if (!isRefusal(given))
      await (await import('./cards.ts')).restoreCard(player, given, about, now);
  }
  return [];
}

export const backup: BackupParts = {
  player: {
    save,
    read(fields) {
      const parsed = v.safeParse(fieldsSchema, fields, { abortEarly: true });
      return parsed.success
        ? { steps: 0, run: (player, now) => restore(player, parsed.output, now) }
        : undefined;
    },
  },
};

// First tries at a lesson's words that none of this device's games holds.
import * as v from 'valibot';
import type { WordResult } from '../../engine/game.ts';
import { answerSchema, type Answer, type Attempt } from '../../engine/hand-in.ts';
import { FORMAT } from '../../engine/record.ts';
import { keyFor } from '../../storage/journal.ts';
import { seenWords, type Player } from '../../storage/player.ts';
import type { Source } from '../../storage/sources.ts';
import { formerResults } from './lessons.ts';

const keptSchema = v.object({
  format: v.literal(FORMAT),
  tries: v.array(v.nullable(answerSchema)),
});
const nameOf = (lesson: string): string => `answers/${keyFor(lesson)}`;

const keptAnswers = async (player: Player, lesson: string): Promise<Attempt['tries']> =>
  (await player.read(nameOf(lesson), keptSchema))?.tries ?? [];

/** By lesson. */
export async function allAnswers(player: Player): Promise<Record<string, (Answer | null)[]>> {
  const answers: Record<string, (Answer | null)[]> = {};
  for (const { name } of await player.journal.list(`${player.folder}/answers`)) {
    answers[name] = [...(await keptAnswers(player, name))];
  }
  return answers;
}

/** Keeps what a pupil answered on another device. One that is kept gives way only to an earlier one. */
export function keepAnswers(
  player: Player,
  lesson: string,
  tries: Attempt['tries'],
): Promise<void> {
  return player.amend(nameOf(lesson), keptSchema, (kept) => {
    const joined = tries.map((answer, word) => {
      const known = kept?.tries[word];
      return known && (known.at ?? 0) <= (answer?.at ?? Infinity) ? known : answer;
    });
    return { format: FORMAT, tries: joined } as const;
  });
}

/** Those from the pupil's other devices, or from release 1, which kept no lesson's games. */
export async function earlierTries(
  player: Player,
  source: Source,
  lesson: string,
): Promise<Map<string, WordResult>> {
  if (!source.assignment) {
    const former = [...formerResults(source, await seenWords(player))];
    return new Map(
      former.map(([word, right]) => [word, { word, right, typed: right ? word : '' }]),
    );
  }
  const answers = await keptAnswers(player, lesson);
  const words = [...new Set(source.list.words.map(({ word }) => word))];
  return new Map(
    words.flatMap((word, at) => {
      const answer = answers[at];
      return answer ? [[word, { ...answer, word, typed: answer.typed ?? word }] as const] : [];
    }),
  );
}

import type { Answer, Attempt } from '../../engine/hand-in.ts';

/**
 * One pupil's first try at each word, over their attempts on several devices. The teacher's book and
 * the pupil's own result both come from this. An answer with no time has that of its attempt.
 */
export function firstAnswers(
  attempts: readonly Pick<Attempt, 'id' | 'began' | 'tries'>[],
  words: number,
): (Answer | null)[] {
  const inOrder = [...attempts].sort(
    (a, b) => (a.began ?? 0) - (b.began ?? 0) || (a.id < b.id ? -1 : 1),
  );
  return Array.from({ length: words }, (_, word) => {
    let [first, earliest]: [Answer | null, number] = [null, Infinity];
    for (const { began = 0, tries } of inOrder) {
      const answer = tries[word];
      if (answer && (answer.at ?? began) < earliest)
        [first, earliest] = [answer, answer.at ?? began];
    }
    return first;
  });
}

import { msg, verbatim, type Message } from '../../message.ts';
import { capitals } from '../../words/alphabet.ts';
import type { View } from './types.ts';

export function topicOf({ topic, listName, mode }: View): Message {
  if (topic === 'list' && listName) return verbatim(listName);
  if (topic === 'any' && mode === 'reverse') return msg('hangman.topic.yours');
  if (topic === 'list' || topic === 'friend' || topic === 'any') {
    return msg(`hangman.topic.${topic}`);
  }
  return msg(`hangman.option.category.${topic}`);
}

export function clueOf({ clue }: View): Message[] {
  return clue ? [msg(`hangman.clue.${clue.kind}`, { clue: clue.text })] : [];
}

/** Evil owns up: how many words it began with, and the first it dropped to make a guess miss. */
export function confession({ dodges, alphabet }: View): Message[] {
  if (!dodges?.[0]) return [];
  const dodged = dodges.flatMap(({ guess, dropped }) =>
    dropped ? [{ guess: capitals(guess, alphabet), word: dropped }] : [],
  );
  return [
    msg('hangman.evil.confession', { count: dodges[0].before }),
    ...dodged.slice(0, 2).map((values) => msg('hangman.evil.dodge', values)),
  ];
}

/** How Evil's stock of words shrank, guess by guess. */
export function dodgeTrail({ dodges = [], alphabet }: View): { guess: string; left: number }[] {
  return dodges.map(({ guess, after }) => ({ guess: capitals(guess, alphabet), left: after }));
}

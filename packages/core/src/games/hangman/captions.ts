import { languageName } from '../../base/language-name.ts';
import { msg, verbatim, type Message } from '../../base/message.ts';
import { capitals } from '../../base/words/alphabet.ts';
import { BLANK } from './board.ts';
import type { Dodge, View } from './types.ts';

export function topicOf({ topic, listName, mode }: View): Message {
  if (topic === 'list' && listName) return verbatim(listName);
  if (topic === 'any' && mode === 'reverse') return msg('hangman.topic.yours');
  if (topic === 'list' || topic === 'friend' || topic === 'any') {
    return msg(`hangman.topic.${topic}`);
  }
  return msg(`hangman.option.category.${topic}`);
}

/** The topic, and the words' language when it is not the reader's. */
export function headingOf(view: View, lang: string): Message[] {
  // The alphabet of someone's own words says little about their language.
  const isBuiltIn = view.topic !== 'list' && view.topic !== 'friend';
  const other = isBuiltIn && view.alphabet.lang !== lang && languageName(view.alphabet.lang, lang);
  return other ? [topicOf(view), verbatim(`(${other})`)] : [topicOf(view)];
}

/** A board draws the picture itself, so this is for line mode and screen readers. */
export function pictureOf({ picture }: View): Message[] {
  const told = picture && msg('hangman.clue.picture', { picture });
  return told ? [{ ...told, spoken: told }] : [];
}

export function clueOf({ clue }: Pick<View, 'clue'>): Message[] {
  return clue ? [msg(`hangman.clue.${clue.kind}`, { clue: clue.text })] : [];
}

/** Screen readers pass over underscores, so they get “C, blank × 2, T”. */
export function spokenPattern({ pattern, alphabet }: View): (string | Message)[] {
  const runs = pattern.join('').match(/_+|./gu) ?? [];
  return runs.map((run) => {
    if (run === ' ') return msg('hangman.spoken.space');
    if (run === BLANK) return msg('hangman.spoken.blank');
    return run.startsWith(BLANK)
      ? msg('hangman.spoken.blanks', { count: run.length })
      : capitals(run, alphabet);
  });
}

/** Evil owns up: how many words it began with, and the first it dropped to make a guess miss. */
export function confession({ dodges, alphabet }: View): Message[] {
  if (!dodges?.[0]) return [];
  const dodged = dodges.flatMap(({ guess, dropped }) =>
    dropped ? [{ guess: capitals(guess, alphabet), word: dropped }] : [],
  );
  return [
    msg('hangman.evil.confession', { count: dodges[0].before }),
    ...dodged.slice(0, 1).map((values) => msg('hangman.evil.dodge', values)),
  ];
}

/** How Evil's stock of words shrank, guess by guess. */
export function dodgeTrail({ dodges = [], alphabet }: View): Dodge[] {
  return dodges.map((dodge) => ({ ...dodge, guess: capitals(dodge.guess, alphabet) }));
}

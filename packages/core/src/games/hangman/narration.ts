import type { Narration } from '../../engine/game.ts';
import { msg, verbatim, type Message } from '../../base/message.ts';
import { jingles } from '../../base/sound.ts';
import { capitals } from '../../base/words/alphabet.ts';
import { BLANK, phase, used } from './board.ts';
import { clueOf, confession, pictureOf, spokenPattern, topicOf } from './captions.ts';
import type { Event, Guess, Move, View } from './types.ts';
import { format } from './typing.ts';

function standing(view: View): Message {
  const { pattern, alphabet, lives, mode } = view;
  const spaced = pattern.map((shown) => (shown === ' ' ? '/' : shown)).join(' ');
  const id = mode === 'reverse' ? 'hangman.reverse.standing' : 'hangman.standing';
  const spoken = msg(id, { pattern: spokenPattern(view), lives });
  return { ...msg(id, { pattern: capitals(spaced, alphabet), lives }), spoken };
}

function asking({ question, alphabet, guesses }: View): Message[] {
  if (!question) return [];
  const isStumped = question.fitting === 0 && guesses.length > 0;
  const letter = capitals(question.letter, alphabet);
  return [msg(isStumped ? 'hangman.reverse.stumped' : 'hangman.reverse.ask', { letter })];
}

function verdict({ kind, text, hit }: Guess, view: View): Message {
  const guess = capitals(text, view.alphabet);
  return msg(`hangman.${kind}.${hit ? 'hit' : 'miss'}`, { guess });
}

const withAnswer = (view: View): Message[] => (view.status === 'playing' ? [] : pictureOf(view));

function news(event: Event, view: View): Message[] {
  switch (event.type) {
    case 'guessed':
      return view.mode === 'reverse' && view.status === 'playing'
        ? [verdict(event.guess, view)]
        : [verdict(event.guess, view), standing(view), ...withAnswer(view)];
    case 'clue':
      return [
        ...(view.clue ? clueOf(view) : [msg('hangman.clue.only-picture')]),
        ...pictureOf(view),
      ];
    case 'resigned':
      return [msg('hangman.resigned'), ...withAnswer(view)];
    case 'measured':
      return [msg('hangman.reverse.measured')];
    case 'asked':
      return [...asking(view), standing(view)];
    case 'undone':
      return view.question
        ? [msg('hangman.reverse.undone'), ...asking(view), standing(view)]
        : [msg('hangman.reverse.think')];
  }
}

function ending(view: View): Message {
  const { answer = '', status } = view;
  if (view.mode !== 'reverse')
    return msg(status === 'won' ? 'hangman.won' : 'hangman.lost', { answer });
  if (status === 'won') return msg(`hangman.reverse.${answer ? 'proved' : 'won'}`, { answer });
  return msg(`hangman.reverse.${answer ? 'lost' : 'resigned'}`, { answer });
}

function isGoodNews(events: readonly Event[]): boolean | undefined {
  const [event] = events;
  return event?.type === 'guessed' ? event.guess.hit : undefined;
}

export const narration: Narration<Move, View, Event> = {
  describe(view) {
    if (view.pattern.length === 0) return [msg('hangman.reverse.think')];
    const misses = used(view, false);
    const hits = used(view, true);
    const count = view.pattern.filter((shown) => shown === BLANK).length;
    const untouched = view.guesses.length === 0 && view.mode !== 'reverse';
    return [
      ...asking(view),
      ...(untouched ? [msg('hangman.opening', { topic: topicOf(view), count })] : []),
      standing(view),
      ...(hits.length > 0 ? [msg('hangman.hits.list', { letters: hits })] : []),
      ...(misses.length > 0 ? [msg('hangman.misses.list', { letters: misses })] : []),
      ...clueOf(view),
      ...pictureOf(view),
    ];
  },

  tell: (events, view) => events.flatMap((event) => news(event, view)),

  prompt(view) {
    if (view.mode !== 'reverse') return msg('hangman.prompt');
    const lastChance = phase(view) === 'answering' && view.lives === 1;
    const letter = capitals(view.question?.letter ?? '', view.alphabet);
    return msg(`hangman.prompt.${lastChance ? 'proving' : phase(view)}`, { letter });
  },

  conclude: (view) => [ending(view), ...confession(view)],

  aloud({ status, mode, answer, alphabet, picture, hasPictureClue }, lang) {
    if (mode === 'reverse') return [];
    if (status === 'playing') {
      return hasPictureClue && !picture
        ? [{ ...msg('hangman.aloud.picture'), move: format({ type: 'clue' }) }]
        : [msg('hangman.aloud.letters')];
    }
    return answer && alphabet.lang !== lang ? [{ parts: [answer], lang: alphabet.lang }] : [];
  },

  label(move, view) {
    if (move.type === 'clue' || move.type === 'undo' || move.type === 'resign') {
      return msg(`hangman.${move.type}`);
    }
    if (move.type === 'answer' && move.positions.length === 0) return msg('hangman.no');
    return verbatim(capitals(format(move), view.alphabet));
  },

  mood(events) {
    const good = isGoodNews(events);
    if (good === undefined) return undefined;
    return good ? 'good' : 'bad';
  },

  sounds(events, view) {
    if (view.status !== 'playing') return jingles[view.status];
    const good = isGoodNews(events);
    if (good === undefined) return events[0]?.type === 'asked' ? [] : jingles.step;
    return good ? jingles.good : jingles.bad;
  },
};

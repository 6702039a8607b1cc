import { msg, type Message } from '../../base/message.ts';
import { jingles } from '../../base/sound.ts';
import type { Narration } from '../../engine/game.ts';
import { lettersOf, type Mark } from './marking.ts';
import type { Cue, Event, Move, Verdict, View } from './types.ts';

const CHEERS = 4;
/** With more marks than this, naming each one would be a telling-off. */
const FEW = 2;

export const starsOf = ({ results }: View): number => results.filter(({ right }) => right).length;

export const nameOf = (letter: string): Message | string =>
  letter === ' ' ? msg('spell.space') : letter;

const explain = ({ kind, wanted, typed }: Mark): Message =>
  msg(`spell.mark.${kind}`, { wanted: nameOf(wanted), typed: nameOf(typed) });

/** Two neighbours that changed places, as in "freind". */
function swapIn(marks: readonly Mark[]): Message | undefined {
  const at = marks.findIndex(({ kind }) => kind !== 'right');
  const [a, b] = marks.slice(at);
  if (!a || !b || a.wanted !== b.typed || a.typed !== b.wanted) return undefined;
  return msg('spell.mark.swap', { first: nameOf(a.wanted), second: nameOf(b.wanted) });
}

function correction({ word, typed, marks, standing }: Verdict): Message[] {
  const slips = marks.filter(({ kind }) => kind !== 'right');
  const isNear = typed !== '' && slips.length <= FEW && slips.length < marks.length;
  const swap = swapIn(marks);
  return [
    ...(typed === '' ? [] : [msg(isNear ? 'spell.nearly' : 'spell.good-try')]),
    // A screen reader would say the word, when it is the letters that matter.
    msg('spell.spelt', { word, letters: lettersOf(word).map(nameOf) }),
    ...(isNear ? (swap ? [swap] : slips.map(explain)) : []),
    msg(standing === 'again' ? 'spell.comes-back' : 'spell.another-day'),
  ];
}

export const heading = ({ index, attempt }: Cue, total: number): Message =>
  attempt === 1 ? msg('spell.word', { number: index + 1, total }) : msg('spell.word.again');

function question({ cue, total }: View): Message[] {
  if (!cue) return [];
  const { clue, tiles } = cue;
  return [
    heading(cue, total),
    ...(clue ? [msg('spell.clue', { clue })] : []),
    ...(tiles ? [msg('spell.tiles', { letters: tiles.map(nameOf) })] : []),
  ];
}

export const narration: Narration<Move, View, Event> = {
  describe: (view) => (view.cue ? [msg(`spell.intro.${view.level}`)] : []),
  readBoard: question,

  tell([event], { last, turn }) {
    if (!last || event?.type === 'resigned') return [];
    if (!last.right) return correction(last);
    return [msg(last.standing === 'star' ? `spell.cheer.${turn % CHEERS}` : 'spell.mended')];
  },

  prompt: () => msg('spell.prompt'),
  memorise: ({ cue }) =>
    cue && msg('spell.memorise', { word: cue.word, attempt: String(cue.attempt) }),

  conclude(view) {
    const [stars, { total }] = [starsOf(view), view];
    const words = view.results.filter(({ right }) => !right).map(({ word }) => word);
    return [
      msg(stars === total ? 'spell.perfect' : 'spell.score', { stars, total }),
      ...(words.length > 0 ? [msg('spell.practise', { words })] : []),
    ];
  },

  label: (move) =>
    move.type === 'spell'
      ? msg('spell.move.spell', { word: move.word })
      : msg(`spell.move.${move.type}`),

  // A slip is part of learning, so it is neither red nor a sad sound.
  mood: ([event]) => (event?.type === 'right' ? 'good' : undefined),
  sounds([event], { status }) {
    if (status === 'won') return jingles.won;
    return event?.type === 'right' ? jingles.good : jingles.step;
  },
};

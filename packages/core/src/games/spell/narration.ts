import { msg, type Message } from '../../base/message.ts';
import { jingles } from '../../base/sound.ts';
import type { Narration } from '../../engine/game.ts';
import { dictate } from './dictation.ts';
import { lettersOf } from './letters.ts';
import type { Mark } from './marking.ts';
import type { Cue, Event, Move, Verdict, View } from './types.ts';

const CHEERS = 4;
/** With more marks than this, naming each one would be a telling-off. */
const FEW = 2;

export const starsOf = ({ standings }: View): number =>
  standings.filter((standing) => standing === 'star').length;

/** The stars as a headline. No game ends on a nought. */
export function tallyOf(view: View): Message[] {
  const stars = starsOf(view);
  if (stars > 0 || view.status === 'playing') return [msg('spell.stars', { stars })];
  return view.status === 'won' ? [msg('spell.all-mended')] : [];
}

const nameOf = (letter: string): Message | string => (letter === ' ' ? msg('spell.space') : letter);

const explain = ({ kind, wanted, typed }: Mark): Message[] =>
  kind === 'right'
    ? []
    : [msg(`spell.mark.${kind}`, { wanted: nameOf(wanted), typed: nameOf(typed) })];

/** Two neighbours that changed places, as in "freind". */
function swapIn(marks: readonly Mark[]): Message | undefined {
  const at = marks.findIndex(({ kind }) => kind !== 'right');
  const [a, b] = marks.slice(at);
  if (!a || !b || a.wanted !== b.typed || a.typed !== b.wanted) return undefined;
  return msg('spell.mark.swap', { first: nameOf(a.wanted), second: nameOf(b.wanted) });
}

/** One letter in the wrong place, as in "hrone" for "heron". */
function strayIn(slips: readonly Mark[]): Message | undefined {
  const missing = slips.find(({ kind }) => kind === 'missing');
  const isStray = slips.some(({ kind, typed }) => kind === 'extra' && typed === missing?.wanted);
  return missing && isStray
    ? msg('spell.mark.stray', { wanted: nameOf(missing.wanted) })
    : undefined;
}

/** What to change, in words. There is nothing to say of a try that was far off. */
export function adviceOn({ typed, marks }: Verdict): Message[] {
  const slips = marks.filter(({ kind }) => kind !== 'right');
  if (typed === '' || slips.length > FEW || slips.length === marks.length) return [];
  const together = swapIn(marks) ?? strayIn(slips);
  return together ? [together] : slips.flatMap(explain);
}

const pairsIn = (text: string): number => text.match(/(\p{L})\1/giu)?.length ?? 0;

/** Why a word was missed, in one sentence. */
function reasonFor({ word, typed, kinds: [kind = 'other'] }: Verdict): Message[] {
  if (kind === 'other') return [];
  const isExtra = kind === 'double' && pairsIn(typed) > pairsIn(word);
  return [msg(`spell.why.${isExtra ? 'single' : kind}`)];
}

/** All that Bumble has to say of a slip: why, and then what to change. */
export function helpWith(verdict: Verdict): Message[] {
  // The letters of a sound-alike have not strayed: they spell another word.
  const changes = verdict.kinds[0] === 'sound-alike' ? [] : adviceOn(verdict);
  return [...reasonFor(verdict), ...changes];
}

function correction(verdict: Verdict): Message[] {
  const { word, typed, standing } = verdict;
  const advice = helpWith(verdict);
  // A screen reader would say the word, when it is the letters that matter.
  const spelt = msg('spell.spelt', { word, letters: lettersOf(word).map(nameOf) });
  return [
    msg(advice.length > 0 ? 'spell.nearly' : typed ? 'spell.good-try' : 'spell.never-mind'),
    // A board shows these itself, and takes them away before the word comes back.
    ...[spelt, ...advice].map((message) => ({ ...message, spoken: message })),
    msg(standing === 'again' ? 'spell.comes-back' : 'spell.another-day'),
  ];
}

export const headingOf = ({ index, attempt }: Cue, total: number): Message =>
  attempt === 1 ? msg('spell.word', { number: index + 1, total }) : msg('spell.word.again');

function question({ cue, total }: View): Message[] {
  if (!cue) return [];
  const { clue, picture, tiles } = cue;
  return [
    msg('spell.heading', { heading: headingOf(cue, total) }),
    ...(clue ? [msg('spell.clue', { clue })] : []),
    ...(picture ? [msg('spell.picture', { picture })] : []),
    ...(tiles ? [msg('spell.tiles', { letters: tiles.map(nameOf) })] : []),
  ];
}

export const narration: Narration<Move, View, Event> = {
  describe: (view) => (view.cue ? [msg(`spell.intro.${view.isTest ? 'test' : view.level}`)] : []),
  readBoard: question,

  tell([event], { last, turn, isTest }) {
    if (event?.type === 'looked') return [msg(isTest ? 'spell.looked' : 'spell.intro.look')];
    if (event?.type === 'written') return [msg('spell.written')];
    if (!last || event?.type === 'resigned') return [];
    if (!last.right) return correction(last);
    return [msg(last.standing === 'star' ? `spell.cheer.${turn % CHEERS}` : 'spell.mended')];
  },

  prompt: () => msg('spell.prompt'),
  memorise: ({ cue }) =>
    cue && msg('spell.memorise', { word: cue.word, attempt: String(cue.attempt) }),
  dictate,

  conclude(view) {
    const [stars, total] = [starsOf(view), view.results.length];
    const unreached = view.total - total;
    const verdict = stars === view.total ? 'spell.perfect' : 'spell.score';
    const isMended = stars === 0 && view.status === 'won';
    const words = view.results.filter(({ right }) => !right).map(({ word }) => word);
    // The path, whose words have levels of their own, leaves this to its page for a grown-up.
    const shown = view.results.filter(({ cue, level }) => cue === 'seen' && !level);
    const seen = view.level === 'look' ? 0 : shown.length;
    return [
      ...(total > 0 ? [isMended ? msg('spell.kept-going') : msg(verdict, { stars, total })] : []),
      ...(words.length > 0 ? [msg('spell.practise', { words })] : []),
      ...(seen > 0 ? [msg('spell.seen', { seen, total })] : []),
      ...(unreached > 0 ? [msg('spell.unreached', { count: unreached })] : []),
    ];
  },

  label: (move) =>
    move.type === 'spell'
      ? msg('spell.move.spell', { word: move.word })
      : msg(`spell.move.${move.type}`),

  // A slip is part of learning, so it is neither red nor a sad sound.
  mood: ([event]) => (event?.type === 'right' ? 'good' : undefined),
  sounds([event], { status }) {
    if (event?.type === 'looked') return [];
    if (status === 'won') return jingles.won;
    return event?.type === 'right' ? jingles.good : jingles.step;
  },
};

import { maskWord } from '../../base/words/mask.ts';
import { slipKinds } from '../../base/words/slips.ts';
import type { Judge } from './judges.ts';
import { jumble } from './jumble.ts';
import { markNearest } from './marking.ts';
import { hasRiddle, outlineOf } from './riddle.ts';
import { isSeen } from './sight.ts';
import { isUnmarked, MAX_TRIES, standingOf, statusOf, triesAt } from './standings.ts';
import { spellingsOf, type Cue, type State, type Verdict, type View } from './types.ts';

/** What differs between the versions of the rules. */
export interface Edition {
  readonly judge: Judge;
  /** Whether it notes which words were seen. */
  readonly notesSight: boolean;
}

/** Words as short as “is” and “the” hold every sentence together. */
const LITTLE_WORD = 3;

/** The words that a sentence hides: never “a” or “I”, nor a ladder's, which are yet to be chosen. */
function stillToCome({ words, queue, tries, ladder }: State): string[] {
  return queue.slice(1).flatMap((index) => {
    const entry = words[index];
    if (!entry || /^[aI]$/.test(entry.word)) return [];
    const isHidden = tries[index] ? entry.word.length > LITTLE_WORD : !ladder;
    return isHidden ? spellingsOf(entry) : [];
  });
}

function cueOf(state: State, { notesSight }: Edition): Cue | undefined {
  const { lang, words, queue, resigned } = state;
  const [index = -1] = queue;
  const entry = words[index];
  if (!entry || resigned) return undefined;
  const { word, also, hint, picture, level = state.level } = entry;
  const seen = isSeen(state, index);
  const attempt = triesAt(state, index).length + 1;
  return {
    word,
    index,
    attempt,
    look: level === 'look' || attempt === MAX_TRIES,
    ...(notesSight && { seen }),
    ...(hint && { sentence: hint, clue: maskWord(hint, word, also, stillToCome(state)) }),
    ...(picture && { picture }),
    ...(level === 'jumble' && { tiles: jumble(entry, lang, attempt) }),
    ...(!seen && hasRiddle(state, index) && { outline: outlineOf(entry) }),
  };
}

function verdictOf(state: State, { judge }: Edition): Verdict | undefined {
  const last = state.tries.at(-1);
  const entry = last && state.words[last.index];
  if (!last || !entry || isUnmarked(state)) return undefined;
  const { index, ...result } = last;
  const nearest = markNearest(last.typed, spellingsOf(entry), state.lang, judge);
  const kinds = last.right ? [] : slipKinds(nearest.word, last.typed, state.lang, entry.alike);
  return { standing: standingOf(state, index), ...nearest, kinds, ...result };
}

export function viewOf(state: State, edition: Edition): View {
  const { level, lang, keys, words, queue, tries, resigned, isTest } = state;
  const [cue, last] = [cueOf(state, edition), verdictOf(state, edition)];
  const glimpsed = (resigned ? words : []).flatMap(({ word }, index) =>
    index >= tries.length && isSeen(state, index) ? word : [],
  );
  // Every word is asked once before any comes back.
  const results = words.flatMap((entry, index) => {
    if (!tries[index]) return [];
    const { typed, right, cue } = tries[index];
    return { typed, right, ...(cue && { cue }), ...entry };
  });
  return {
    level: (cue && words[cue.index]?.level) ?? level,
    lang,
    keys,
    ...(isTest && { isTest }),
    status: statusOf(state),
    done: words.length - queue.length,
    total: words.length,
    turn: tries.length,
    standings: words.map((_, index) => standingOf(state, index)),
    results: isUnmarked(state) ? [] : results,
    ...(isUnmarked(state) && { written: results.map(({ right, ...unmarked }) => unmarked) }),
    ...(cue && { cue }),
    ...(last && { last }),
    ...(level !== 'look' && glimpsed.length > 0 && { glimpsed }),
  };
}

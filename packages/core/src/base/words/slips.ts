// Why a word was missed. A try is explained by the fewest known slips that turn the word into it.
import { ENGLISH_SLIPS } from './slips-english.ts';
import { COMMON_SLIPS, UNKNOWN_SLIPS, type Place, type Slip } from './slips-common.ts';
import { keyedLetters, sameSpelling, spellingKey } from './spelling.ts';

export type SlipKind = Slip['kind'] | 'sound-alike';

/** The other words that sound like a word. */
export type SoundAlikes = (word: string) => readonly string[];

/** With enough slips any word turns into any other, so more than these explain nothing. */
const mostSlips = ({ length }: string): number => (length < 5 ? 1 : length < 8 ? 2 : 3);
/** A slip may begin this far before the first letter that differs, as in -tious and -tial. */
const LOOK_BACK = 4;

/** A known slip is a better reason than an unknown one, and one unknown better than two known. */
const costOf = (kinds: readonly SlipKind[]): number =>
  kinds.reduce((sum, kind) => sum + (kind === 'other' ? 3 : 2), 0);

/** Of two explanations that cost the same, that of the earlier slip in `slips` wins. */
function explain(from: Place, slips: readonly Slip[], most: number): SlipKind[] | undefined {
  const { word, typed, i, j } = from;
  if (word.slice(i) === typed.slice(j)) return [];
  if (most === 0) return undefined;
  let same = 0;
  while (word[i + same] === typed[j + same]) same++;
  let best: SlipKind[] | undefined;
  for (const { kind, spans } of slips) {
    for (let on = same; on >= Math.max(0, same - LOOK_BACK); on--) {
      for (const [wanted, given] of spans({ word, typed, i: i + on, j: j + on })) {
        if (on + Math.max(wanted, given) <= same) continue;
        const next = { word, typed, i: i + on + wanted, j: j + on + given };
        const rest = explain(next, slips, most - 1);
        if (rest && (!best || costOf([kind, ...rest]) < costOf(best))) best = [kind, ...rest];
      }
    }
  }
  return best;
}

/**
 * The kinds of slip in a try, the most telling first. A right or empty try has none, and one that
 * cannot be explained is `other`. `alike` are the words that sound like `word`.
 */
export function slipKinds(
  word: string,
  typed: string,
  lang: string,
  alike: readonly string[] = [],
): SlipKind[] {
  if (typed.trim() === '' || sameSpelling(typed, word, lang)) return [];
  const keyed = keyedLetters(typed, word, lang);
  const text = (side: 'word' | 'typed'): string => keyed[side].map(({ key }) => key).join('');
  const start = { word: text('word'), typed: text('typed'), i: 0, j: 0 };
  const known = /^en\b/.test(lang) ? ENGLISH_SLIPS : COMMON_SLIPS;
  const alone = (kind: SlipKind, most = 1): SlipKind[] => {
    const slips = known.filter((slip) => slip.kind === kind);
    return explain(start, slips, most) ? [kind] : [];
  };
  // However many there are, accents or apostrophes that explain everything are no guess.
  const [marks] = [...alone('accent', start.word.length), ...alone('apostrophe', 2)];
  if (alike.includes(spellingKey(typed, lang))) {
    return marks ? [marks, 'sound-alike'] : ['sound-alike', ...alone('silent'), ...alone('double')];
  }
  if (marks) return [marks];

  const kinds = explain(start, [...known, ...UNKNOWN_SLIPS], mostSlips(start.word)) ?? [];
  const named = kinds.filter((kind) => kind !== 'other');
  const unknown = kinds.length - named.length;
  // In a short word, what is left beside an unknown slip may fit a known one by chance.
  if (named.length === 0 || unknown > (start.word.length > 5 ? 1 : 0)) return ['other'];
  // “tabel” is both a wrong ending and a swap.
  const also = named[0] === 'ending' ? alone('swap') : [];
  return [...new Set<SlipKind>([...named, ...also, ...kinds])];
}

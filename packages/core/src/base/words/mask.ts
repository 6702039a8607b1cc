import { characters } from './alphabet.ts';
import { spellingKey } from './spelling.ts';
import { stemsOf } from './mask-stems.ts';

const GAP = '____';
/** Stands for a word that is asked later, so that it is not taken for the gap to fill. */
const OTHER_GAP = '[…]';
/** A word or a stem this long is still given away inside a longer one, as in "islands". */
const TELLING_LENGTH = 4;
/** One this long is given away only at either end of a compound, as in "sunshine". */
const PART_LENGTH = 3;
/** These are in many words by chance, as "and" is in "thousand". */
const COMMON = new Set(
  'the and for was her his its are not you one our all can has had der die das den und ein ist les des une est los las con del que bir'.split(
    ' ',
  ),
);
/** Japanese, Chinese and Thai put no spaces between words, and Korean joins its endings on. */
const RUNS_ON = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Hangul}]/u;
/** Arabic and Hebrew join "the" and the like to the front. */
const JOINS_IN_FRONT = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;

const units = new Map<string, string>();

function unitOf(character: string): string {
  const key = spellingKey(character, '').replace('ı', 'i').replace('ς', 'σ');
  const bare = RUNS_ON.test(key) ? key : key.normalize('NFD');
  const unit = /^[\p{L}\p{N}]/u.test(bare) ? bare.slice(0, 1) : ' ';
  units.set(character, unit);
  return unit;
}

/** Text as one unit for each character, without case or accents, and with a space for all but letters. */
const skeleton = (text: string): string =>
  /^[ -~]*$/.test(text)
    ? text.toLowerCase().replace(/[^a-z\d]/g, ' ')
    : characters(text)
        .map((character) => units.get(character) ?? unitOf(character))
        .join('');

type Span = readonly [from: number, to: number];

const isCompoundOf = (whole: string, part: string): boolean =>
  part.length >= TELLING_LENGTH
    ? whole.includes(part)
    : part.length === PART_LENGTH &&
      whole.length >= 2 * PART_LENGTH &&
      (whole.startsWith(part) || whole.endsWith(part));

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** Whether two words are forms of one, or one is built on the other. */
function areRelated(a: string, b: string): boolean {
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  if (short.length < 2 || !long.includes(short.slice(0, 2))) return false;
  if (short.length < PART_LENGTH) return [`${short}es`, `${short}ing`].includes(long);
  if (isCompoundOf(long, short)) return true;
  if (sharedStart(a, b) >= Math.max(TELLING_LENGTH, short.length * 0.7)) return true;
  const stems = stemsOf(long);
  return stemsOf(short).some(
    (stem) => stems.includes(stem) || (stem.length > TELLING_LENGTH && long.includes(stem)),
  );
}

/** A clue's skeleton, taken apart once for all the words that it is searched for. */
interface Sentence {
  readonly text: string;
  readonly letters: string;
  readonly tokens: readonly { readonly token: string; readonly span: Span }[];
}

function sentenceOf(clue: string): Sentence {
  const text = skeleton(clue);
  const tokens = Array.from(text.matchAll(/[^ ]+/g), ({ 0: token, index }) => ({
    token,
    span: [index, index + token.length] as const,
  }));
  const uncommon = tokens.filter(({ token }) => !COMMON.has(token));
  return { text, letters: text.replaceAll(' ', ''), tokens: uncommon };
}

/** The word itself, however its spaces, hyphens and apostrophes fall. What is joined to it stays. */
function placesOf({ text, letters }: Sentence, parts: readonly string[]): Span[] {
  const joined = parts.join('');
  if (!letters.includes(joined)) return [];
  const isInside =
    RUNS_ON.test(joined) ||
    joined.length >= (JOINS_IN_FRONT.test(joined) ? PART_LENGTH : TELLING_LENGTH);
  const plural = joined.length > 1 ? 's?' : '';
  const [before, after] = isInside ? ['', ''] : ['(?<![^ ])', `(?=${plural}(?![^ ]))`];
  return Array.from(
    text.matchAll(new RegExp(before + parts.join(' *') + after, 'g')),
    ({ 0: found, index }): Span => [index, index + found.length],
  );
}

/** The stretches of a sentence that give away a word's skeleton. */
function giveaways(sentence: Sentence, word: string): Span[] {
  const parts = word.split(' ').filter(Boolean);
  const joined = parts.join('');
  if (joined === '') return [];
  const spans = placesOf(sentence, parts);
  const pieces = parts.filter((part) => part.length >= PART_LENGTH && !COMMON.has(part));
  const forms = parts.length > 1 ? [joined, ...pieces] : [joined];
  const relatives = sentence.tokens.filter(
    ({ token, span }) =>
      forms.some((one) => one === token || areRelated(one, token)) &&
      !spans.some(([from, to]) => from < span[1] && to > span[0]),
  );
  return [...spans, ...relatives.map(({ span }) => span)];
}

/**
 * Takes out of a clue whatever shows how a word is spelt: the word and its `also` spellings, their other forms,
 * their parts, and words that are built on them. The same goes for the `others`, which are asked later.
 */
export function maskWord(
  clue: string,
  word: string,
  also: readonly string[] = [],
  others: readonly string[] = [],
): string {
  const sentence = sentenceOf(clue);
  const gaps: (string | undefined)[] = [];
  const cover = (words: readonly string[], gap: string): void => {
    for (const [from, to] of words.flatMap((one) => giveaways(sentence, skeleton(one)))) {
      for (let at = from; at < to; at++) gaps[at] = gap;
    }
  };
  cover(others, OTHER_GAP);
  cover([word, ...also], GAP);
  return characters(clue)
    .map((character, at) => (gaps[at] ? (gaps[at] === gaps[at - 1] ? '' : gaps[at]) : character))
    .join('');
}

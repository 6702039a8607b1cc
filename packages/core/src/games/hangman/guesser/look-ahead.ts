import { placesOf, type Spelling } from './lexicon.ts';

/*
 * The likeliest letter is not always the best: against BILL, FILL, HILL and their many rhymes it
 * pays to test letters that split the field. So the guesser tries each of the few likeliest
 * letters, follows every answer that it could get, does the same again a few guesses deep, plays
 * on from there with the likeliest letter alone, and counts the words that it would lose.
 */

/** How many letters are tried at each guess. */
const WIDTH = 5;
const MAX_DEPTH = 6;

/** The words as numbers, since the search visits each of them thousands of times. */
interface Field {
  /** For each word, the letters in it. */
  readonly lettersIn: readonly (readonly number[])[];
  /** For each letter and word, a number for the places where it stands; 0 for nowhere. */
  readonly answers: readonly Int32Array[];
  /** Losses already counted, since different orders of guesses lead to the same words. */
  readonly counted: Map<number, number>;
}

type Group = readonly number[];

function layOut(words: readonly Spelling[], letters: readonly string[]): Field {
  const lettersIn = words.map((): number[] => []);
  const answers = letters.map((letter, index) => {
    const numbers = new Map([['', 0]]);
    return Int32Array.from(words, (word, at) => {
      const places = placesOf(word, letter);
      if (places) lettersIn[at]?.push(index);
      if (!numbers.has(places)) numbers.set(places, numbers.size);
      return numbers.get(places) ?? 0;
    });
  });
  return { lettersIn, answers, counted: new Map() };
}

/** The likeliest letters that tell some words apart. One that cannot miss is free, so it goes alone. */
function shortlist({ lettersIn, answers }: Field, group: Group, width: number): number[] {
  const counts = answers.map(() => 0);
  for (const word of group) {
    for (const letter of lettersIn[word] ?? []) counts[letter] = (counts[letter] ?? 0) + 1;
  }
  const letters: number[] = [];
  while (letters.length < width) {
    const most = Math.max(...counts);
    if (most === 0) break;
    const letter = counts.indexOf(most);
    counts[letter] = 0;
    const answer = answers[letter] ?? [];
    if (most < group.length) letters.push(letter);
    else if (group.some((word) => answer[word] !== answer[group[0] ?? 0])) return [letter];
  }
  return letters;
}

/** A 53-bit name for a position. A clash could only make one guess a little worse. */
function positionKey(group: Group, lives: number, depth: number): number {
  let low = lives;
  let high = depth;
  for (const word of group) {
    low = Math.imul(low ^ (low >>> 15), 0x85ebca6b) + word + 1;
    high = Math.imul(high ^ (high >>> 13), 0xc2b2ae35) + word + 1;
  }
  return (high >>> 11) * 2 ** 32 + ((low ^ (depth << 24)) >>> 0);
}

/** Words lost after this letter. It stops counting at `limit`, where a rival has done as well. */
function lossesAfter(
  field: Field,
  group: Group,
  letter: number,
  { lives, depth, limit }: { lives: number; depth: number; limit: number },
): number {
  const answer = field.answers[letter] ?? [];
  const missed: number[] = [];
  const hit = new Map<number, number[]>();
  for (const word of group) {
    const places = answer[word] ?? 0;
    const family = places === 0 ? missed : hit.get(places);
    if (family) family.push(word);
    else hit.set(places, [word]);
  }
  let lost = losses(field, missed, lives - 1, depth);
  for (const family of hit.values()) {
    if (lost >= limit) break;
    lost += losses(field, family, lives, depth);
  }
  return lost;
}

function choose(field: Field, group: Group, lives: number, depth: number) {
  const letters = shortlist(field, group, depth > 0 ? WIDTH : 1);
  const deeper = letters.length > 1 ? depth - 1 : depth;
  let best = { letter: letters[0] ?? 0, lost: letters.length > 0 ? Infinity : 0 };
  for (const letter of letters) {
    const lost = lossesAfter(field, group, letter, { lives, depth: deeper, limit: best.lost });
    if (lost < best.lost) best = { letter, lost };
    if (best.lost === 0) break;
  }
  return best;
}

function losses(field: Field, group: Group, lives: number, depth: number): number {
  if (lives === 0) return group.length;
  // Each miss rules out at least one word, so this many cannot use up the lives.
  if (group.length <= lives) return 0;
  const key = positionKey(group, lives, depth);
  let lost = field.counted.get(key);
  if (lost === undefined) {
    const safe = depth > 0 && losses(field, group, lives, 0) === 0;
    lost = safe ? 0 : choose(field, group, lives, depth).lost;
    field.counted.set(key, lost);
  }
  return lost;
}

/**
 * The letter that wins most of these words, and the likeliest one among equals. `effort` bounds
 * the work: the fewer the words, the further it looks. With none, it takes the likeliest letter.
 */
export function bestLetter(
  words: readonly Spelling[],
  untried: readonly string[],
  lives: number,
  effort: number,
): string | undefined {
  const certain = untried.find((letter) => words.every((word) => word.includes(letter)));
  if (certain) return certain;
  let depth = 0;
  while (depth < MAX_DEPTH && words.length * WIDTH ** (depth + 1) <= effort) depth++;
  const everyWord = words.map((_, index) => index);
  return untried[choose(layOut(words, untried), everyWord, lives, depth).letter];
}

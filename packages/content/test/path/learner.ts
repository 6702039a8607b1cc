// A made-up child who learns and forgets. It shares no code or figure with the path, which sees only its answers.
import { dictionary } from 'cmu-pronouncing-dictionary';
import { createHash } from 'node:crypto';

/** How far each kind of speller is ahead of their year, and the days that half of a new memory lasts. */
export const SPELLERS = {
  weak: { ahead: -1.25, halfLife: 1 },
  average: { ahead: 0, halfLife: 2 },
  strong: { ahead: 1.25, halfLife: 3 },
};

const CARELESS = 0.04;
const SOUNDING_OUT = 0.1;
/** The share of would-be misses that help puts right. Many jumbled letters help less than a few. */
const rescue = (level, word) =>
  ({ type: 0, jumble: Math.min(0.7, 2.4 / word.length), look: 0.75 })[level];

/** A number from 0 to 1 that depends only on its name. */
export const chanceOf = (...name): number =>
  (createHash('md5').update(name.join('/')).digest().readUInt32BE() + 0.5) / 2 ** 32;
const normal = (...name) =>
  Math.sqrt(-2 * Math.log(chanceOf(...name, 1))) * Math.cos(2 * Math.PI * chanceOf(...name, 2));

/** In school years: the year that teaches it, its sounds, its letters beyond those, and luck. */
function trueDifficulty(word: string, year: number): number {
  const sounds = dictionary[word.toLowerCase()]?.split(' ').length ?? word.length - 1;
  const usualSounds = 3 + 0.7 * year;
  const oddness = 0.2 * (sounds - usualSounds) + 0.3 * (word.length - sounds - 1);
  return year + oddness + 0.7 * normal('word', word);
}

/** As a child might write it. Which letters are wrong does not matter to the figures. */
function misspelt(word: string, luck: number): string {
  const slips = [
    word.replace(/(.)\1/, '$1'),
    word.replace(/^[kgw](?=[nr])|gh|(?<=m)b$/, ''),
    word.replace(/ea|ie/, 'ee'),
    word.replace(/(.)(.)$/, '$2$1'),
  ].filter((typed) => typed !== word);
  return slips[Math.floor(luck * slips.length)] ?? `${word}x`;
}

export function learner(name: string, year: number, speller, yearOf: (word: string) => number) {
  const { ahead, halfLife } = SPELLERS[speller];
  const memories = new Map<string, { day: number; halfLife: number }>();
  let answers = 0;
  const margin = (word) =>
    year + ahead - trueDifficulty(word, yearOf(word)) + 0.5 * normal(name, word);
  /** Known before the first day, and never forgotten. */
  const knew = (word) => chanceOf(name, 'knew', word) < 1 / (1 + Math.exp(-1.2 * margin(word)));

  function recall(word: string, day: number): number {
    const memory = memories.get(word);
    if (knew(word)) return 1;
    return memory ? 2 ** (-Math.max(0.1, day - memory.day) / memory.halfLife) : 0;
  }

  /** Remembering strengthens a memory, the more so the more it had faded. A correction adds a little. */
  function practise(word: string, day: number, wasRecalled: boolean): void {
    const fresh = halfLife * Math.exp(0.2 * Math.min(0, margin(word)));
    const before = memories.get(word)?.halfLife ?? 0;
    const after = wasRecalled
      ? before * (1.2 + 3 * (1 - recall(word, day)))
      : Math.max(fresh, 0.7 * before + 0.5 * fresh);
    memories.set(word, { day, halfLife: after });
  }

  return {
    knew,
    recall,
    spell(word: string, level: 'type' | 'jumble' | 'look', day: number): string {
      const luck = (what) => chanceOf(name, answers, what);
      answers++;
      const isRecalled = luck('recall') < recall(word, day);
      const isFound =
        isRecalled || luck('sound') < SOUNDING_OUT || luck('help') < rescue(level, word);
      practise(word, day, isRecalled);
      return isFound && luck('care') > CARELESS ? word : misspelt(word, luck('slip'));
    },
  };
}

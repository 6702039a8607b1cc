// How likely a player is to get a word right, judged by how their earlier words went.
import { spellingKey } from '../../../base/words/spelling.ts';
import type { FirstTry } from '../../../engine/game.ts';
import type { Course } from './course.ts';
import { afterTry, DAYS_TO_LEARN, type Memory } from './memory.ts';

/** The odds of a right answer rise by a factor of e for each year that a word is below the player. */
export const chanceAt = (margin: number): number => 1 / (1 + Math.exp(-margin));
const marginFor = (chance: number): number => Math.log(chance / (1 - chance));

/** How many years easier a word is when its letters are given. */
export const JUMBLE_HELP = 0.8;
/** Each word that is met makes the evidence of those before it count this much. */
const FADE = 0.97;
const MOST_EVIDENCE = 150;
/** The abilities that are weighed, in school years. */
const ABILITIES = Array.from({ length: 131 }, (_, tenth) => tenth / 10 - 3);
/** With little evidence, the guess leans to a beginner. */
const PRIOR = { ability: 2, spread: 3 };

/** A word that comes back gets help, or has been missed before, or has not, or has stuck. */
type History = 'look' | 'jumble' | 'mending' | 'sound' | 'settled';
function historyOf({ level, misses, run }: Memory): History {
  if (level !== 'type') return level;
  return run >= DAYS_TO_LEARN ? 'settled' : misses > 0 ? 'mending' : 'sound';
}
/** What is expected of each, until the player has shown otherwise. It weighs as much as a few tries. */
const EXPECTED = { look: 0.85, jumble: 0.7, mending: 0.7, sound: 0.85, settled: 0.9 };
const EXPECTED_TRIES = 4;

export interface Chances {
  /** The difficulty, in school years, of a new word that is as likely to be typed right as wrong. */
  readonly ability: number;
  readonly ofReturning: (memory: Memory) => number;
}

interface Meeting {
  readonly difficulty: number;
  readonly right: boolean;
}

/** The ability that best explains how words went when they were first met. */
function abilityFrom(meetings: readonly Meeting[]): number {
  const latestFirst = meetings.slice(-MOST_EVIDENCE).reverse();
  const fits = ABILITIES.map((ability) =>
    latestFirst.reduce(
      (fit, { difficulty, right }, age) =>
        fit + FADE ** age * Math.log(chanceAt((ability - difficulty) * (right ? 1 : -1))),
      -(((ability - PRIOR.ability) / PRIOR.spread) ** 2) / 2,
    ),
  );
  return ABILITIES[fits.indexOf(Math.max(...fits))] ?? PRIOR.ability;
}

export function chancesOf(tries: readonly FirstTry[], course: Course): Chances {
  const memories = new Map<string, Memory>();
  const meetings = new Map<string, Meeting>();
  const tallies = new Map<History, { right: number; all: number }>();
  for (const one of tries) {
    const key = spellingKey(one.word, one.lang);
    const [before, step] = [memories.get(key), course.get(key)];
    memories.set(key, afterTry(before, one));
    if (before) {
      const { right = 0, all = 0 } = tallies.get(historyOf(before)) ?? {};
      const tally = { right: right * FADE + Number(one.right), all: all * FADE + 1 };
      tallies.set(historyOf(before), tally);
      const meeting = meetings.get(key);
      // A word that was right once and is missed at its return was luck, or somebody's help.
      if (meeting && !one.right && before.rightDays.length === 1)
        meetings.set(key, { ...meeting, right: false });
    } else if (step && one.level !== 'look') {
      const help = one.level === 'jumble' ? JUMBLE_HELP : 0;
      meetings.set(key, { difficulty: step.difficulty - help, right: one.right });
    }
  }
  return {
    ability: abilityFrom([...meetings.values()]),
    ofReturning(memory) {
      const history = historyOf(memory);
      const { right = 0, all = 0 } = tallies.get(history) ?? {};
      return (right + EXPECTED[history] * EXPECTED_TRIES) / (all + EXPECTED_TRIES);
    },
  };
}

/** The difficulty of a new word that the player would type right with this chance. */
export const difficultyFor = ({ ability }: Chances, chance: number): number =>
  ability - marginFor(chance);

export const abilityIn = (tries: readonly FirstTry[], course: Course): number =>
  chancesOf(tries, course).ability;

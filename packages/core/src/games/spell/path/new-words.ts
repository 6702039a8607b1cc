// Chooses words that a player has not met.
import type { Level } from '../types.ts';
import { chanceAt, difficultyFor, JUMBLE_HELP, type Chances } from './chances.ts';
import type { Step } from './course.ts';

/** However the rest of the game stands, a new word is neither hopeless nor a gift. */
const CHANCE = { least: 0.15, most: 0.93 };
/** Words that are within so many years of the wanted difficulty come in the order of their scheme. */
const CLOSE_ENOUGH = 0.5;
/** How many years further off a word of the player's own scheme may be, and still come first. */
const LOYALTY = 1.5;

export interface Asked extends Step {
  readonly level: Level;
  readonly isMet?: true;
}

/** A word of a game, with its chance of being right at the first try. */
export interface Planned extends Asked {
  readonly chance: number;
}

export interface Tastes {
  /** Whether every new word begins as jumbled letters. Otherwise only a hard one does. */
  readonly likesJumbles: boolean;
  /** For each kind of slip that they often make, a test of whether a word gives practice at it. */
  readonly needs: readonly ((word: string) => boolean)[];
}

/** The word that is nearest to a difficulty. Of several that will do, the earliest in the course. */
function nearest(steps: readonly Step[], difficulty: number): Step | undefined {
  const gaps = steps.map(
    (step) => Math.max(CLOSE_ENOUGH, Math.abs(step.difficulty - difficulty)) + step.ring * LOYALTY,
  );
  return steps[gaps.indexOf(Math.min(...gaps))];
}

/** So many new words, of which about `stars` will be right. */
export function newWords(
  unmet: readonly Step[],
  { count, stars }: { count: number; stars: number },
  player: Tastes & Chances,
): Planned[] {
  const { ability, likesJumbles, needs } = player;
  const innermost = Math.min(...unmet.map(({ ring }) => ring));
  const wishes = [
    // A child who is struggling is not held to their own scheme.
    ({ ring }: Step) => ring === innermost || stars > CHANCE.most * count,
    ...needs.map((need) => (step: Step) => need(step.word)),
    // A beginner likes a word that wins a sticker.
    ({ picture, ring }: Step) => !likesJumbles || (!!picture && ring < 1),
  ];
  // Each wish gets one word. In a game with few new words they take turns.
  const turn = unmet.length % wishes.length;
  wishes.push(...wishes.splice(0, turn));
  const planned: Planned[] = [];
  let [left, wanted] = [unmet, stars];
  for (let at = 0; at < count; at++) {
    const share = Math.min(CHANCE.most, Math.max(CHANCE.least, wanted / (count - at)));
    const typed = difficultyFor(player, share);
    const aim = typed + (likesJumbles || typed > ability ? JUMBLE_HELP : 0);
    const step = nearest(left.filter(wishes[at] ?? Boolean), aim) ?? nearest(left, aim);
    if (!step) break;
    const isJumbled = likesJumbles || step.difficulty > typed + JUMBLE_HELP / 2;
    const chance = chanceAt(ability - step.difficulty + (isJumbled ? JUMBLE_HELP : 0));
    planned.push({ ...step, level: isJumbled ? 'jumble' : 'type', chance });
    [left, wanted] = [left.filter((other) => other !== step), wanted - chance];
  }
  return planned;
}

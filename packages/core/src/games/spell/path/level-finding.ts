// Finding a player's level, on a ladder of words that `../ladder.ts` climbs.
import type { Random } from '../../../base/random.ts';
import type { FirstTry } from '../../../engine/game.ts';
import { abilityIn } from './chances.ts';
import type { Course, Step } from './course.ts';

const RUNGS = 48;
/** There is room below the first word, for a child who misses it. */
const FIRST = { rung: 2, words: 12 };
/** From here two slips reach the easiest words, and five stars the hardest. */
const SECOND = { rung: 18, words: 10 };
/** A game that was left sooner than this has not found the level, so the next one looks again. */
const ENOUGH_TRIES = 6;
/** A first game with no more slips than this may have had a grown-up's help. */
const FEW_SLIPS = 1;
/** It had, if it puts the child so many years above what the second does. */
const HELP_YEARS = 2.5;
/** How many years off its rung a word may be, and still be taken for having a picture. */
const PICTURE_WORTH = 0.3;

/** Words at even steps of difficulty, from the easiest that the path follows to the hardest. */
export function ladderOf(unmet: readonly Step[], random: Random, likesPictures: boolean): Step[] {
  const own = unmet.filter(({ ring }) => ring === 0).map(({ difficulty }) => difficulty);
  const [low, high] = [Math.min(...own), Math.max(...own)];
  const left = random.shuffle(unmet.filter(({ ring }) => ring < (likesPictures ? 1 : 0.5)));
  const rungs = Array.from({ length: Math.min(RUNGS, own.length) }, (_, rung) => {
    const wanted = low + ((high - low) * rung) / RUNGS;
    const gaps = left.map(
      ({ difficulty, picture }) =>
        Math.abs(difficulty - wanted) - (likesPictures && picture ? PICTURE_WORTH : 0),
    );
    return left.splice(gaps.indexOf(Math.min(...gaps)), 1);
  });
  return rungs.flat().sort((a, b) => a.difficulty - b.difficulty);
}

/** Where the next game starts on a ladder and how long it is, or nothing once the level has been found. */
export function nextClimb(tries: readonly FirstTry[]): typeof FIRST | undefined {
  const own = tries.filter(({ isOnPath }) => isOnPath);
  if (own.length < ENOUGH_TRIES) return FIRST;
  const slips = own.slice(0, FIRST.words).filter(({ right }) => !right).length;
  const isSecond = own.length >= FIRST.words && own.length < FIRST.words + ENOUGH_TRIES;
  return isSecond && slips <= FEW_SLIPS ? SECOND : undefined;
}

/** The tries that were the player's own work: all but a first game that the second belies. */
export function unhelped(tries: readonly FirstTry[], course: Course): readonly FirstTry[] {
  const own = tries.filter(({ isOnPath }) => isOnPath);
  const [first, next] = [own.slice(0, FIRST.words), own.slice(FIRST.words).slice(0, SECOND.words)];
  if (next.length < ENOUGH_TRIES) return tries;
  const wasHelped = abilityIn(first, course) - abilityIn(next, course) > HELP_YEARS;
  return wasHelped ? tries.filter((one) => !first.includes(one)) : tries;
}

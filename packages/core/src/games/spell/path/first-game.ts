// The ladder of a first game, which `../ladder.ts` climbs.
import type { Random } from '../../../base/random.ts';
import type { Step } from './course.ts';

const RUNGS = 48;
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

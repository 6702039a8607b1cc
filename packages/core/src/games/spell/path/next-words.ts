// Chooses the words of a player's next game, so that about eight in ten are right at the first try.
import { addDays } from '../../../base/date.ts';
import type { FirstTry } from '../../../engine/game.ts';
import { chancesOf } from './chances.ts';
import type { Course, Step } from './course.ts';
import { unhelped } from './level-finding.ts';
import { DAYS_TO_LEARN, dueOn, memoriesOf, type Memory } from './memory.ts';
import { newWords, type Asked, type Planned, type Tastes } from './new-words.ts';

const GAME_WORDS = 10;
/** The stars that a game is meant to bring, and how far off a plan may be before it is changed. */
const STARS = { least: 7.7, wanted: 8, most: 8.4 };
/** The new words of a game that has plenty of due ones. */
const NEW_WORDS = { least: 1, usual: 3, most: 5 };
/** How many years above the player a word may be and still come back. Each miss takes one off. */
const REACH = { least: 1, most: 3 };
/** So many misses in a row, the last with the word on show, earn it a rest of so many days. */
const REST = { stumbles: 3, days: 21 };

interface Learner extends Tastes {
  readonly tries: readonly FirstTry[];
  readonly today: string;
}

interface Met extends Planned {
  readonly memory: Memory;
  readonly due: string;
}

const starsOf = (words: readonly Planned[]): number =>
  words.reduce((sum, { chance }) => sum + chance, 0);

/**
 * A word that is far too hard, and is not sticking, rests until the player has grown into it. So does
 * any hard one that they have only had with help, and so have no memory of their `own` of.
 */
function isInReach({ difficulty }: Step, own: Memory | undefined, ability: number): boolean {
  if (!own) return difficulty <= ability;
  return own.run > 1 || difficulty - ability <= Math.max(REACH.least, REACH.most - own.misses);
}

const isRested = ({ stumbles, last }: Memory, today: string): boolean =>
  stumbles < REST.stumbles || addDays(last, REST.days) <= today;

const isSettled = ({ memory }: Met): number => Number(memory.run >= DAYS_TO_LEARN);
const isSound = ({ memory }: Met): number => Number(memory.misses === 0);
/** Words that have been missed come first, even once learnt, or they would wait until forgotten. */
const byUrgency = (a: Met, b: Met): number =>
  isSound(a) - isSound(b) || isSettled(a) - isSettled(b) || Date.parse(a.due) - Date.parse(b.due);
const byRest = (a: Met, b: Met): number => Date.parse(a.memory.last) - Date.parse(b.memory.last);

/** After trouble, words that the player knows stand in for new ones, and then for the most missed. */
function eased(
  returning: readonly Met[],
  fresh: readonly Planned[],
  others: readonly Met[],
): Planned[] {
  const known = [...others].sort((a, b) => b.chance - a.chance || byRest(a, b));
  const spared = [
    ...fresh.slice(NEW_WORDS.least).sort((a, b) => a.chance - b.chance),
    ...[...returning].sort((a, b) => b.memory.misses - a.memory.misses),
  ];
  let words = [...returning, ...fresh];
  for (const hard of spared) {
    const [easy] = known;
    if (!easy || starsOf(words) >= STARS.least) break;
    if (easy.chance <= hard.chance) continue;
    words = words.map((word) => (word === hard ? easy : word));
    known.shift();
  }
  return words;
}

/**
 * The words that are due, and new ones that are just hard enough to bring the game to its stars. If
 * even the hardest would be too easy, there are more of them. When none is left, words come back early.
 */
export function nextWords(course: Course, learner: Learner): Asked[] {
  const { tries, today } = learner;
  const own = unhelped(tries, course);
  const [memories, ownMemories] = [memoriesOf(tries), memoriesOf(own)];
  const chances = chancesOf(own, course);
  const unmet = [...course].flatMap(([key, step]) => (memories.has(key) ? [] : step));
  const met = [...memories].flatMap(([key, memory]): Met | [] => {
    const step = course.get(key);
    const chance = chances.ofReturning(memory);
    if (!step) return [];
    const isReady =
      isInReach(step, ownMemories.get(key), chances.ability) && isRested(memory, today);
    if (!isReady && unmet.length >= GAME_WORDS) return [];
    return { ...step, level: memory.level, isMet: true, chance, memory, due: dueOn(memory) };
  });
  const due = met.filter((one) => one.due <= today).sort(byUrgency);

  function plan(leastNew: number): Planned[] {
    const returning = due.slice(0, GAME_WORDS - Math.min(leastNew, unmet.length));
    const places = {
      count: GAME_WORDS - returning.length,
      stars: STARS.wanted - starsOf(returning),
    };
    const fresh = newWords(unmet, places, { ...learner, ...chances });
    if (starsOf([...returning, ...fresh]) > STARS.most && leastNew < NEW_WORDS.most) {
      return plan(leastNew + 1);
    }
    const others = met.filter((one) => !returning.includes(one)).sort(byRest);
    const early = others.splice(0, places.count - fresh.length);
    return eased([...returning, ...early], fresh, others);
  }
  // While due words would fill two games, one new word waits.
  const isBehind = due.filter((one) => !isSettled(one)).length >= 2 * GAME_WORDS;
  return plan(NEW_WORDS.usual - Number(isBehind));
}

import type { Rules } from '../../engine/game.ts';
import { resumeRandom, seeded, type Random } from '../../base/random.ts';
import { isRefusal, type Refusal } from '../../base/refusal.ts';
import { percent } from './blow.ts';
import { legalMoves } from './moves.ts';
import type { Spot } from './names.ts';
import { play } from './play.ts';
import { idsOf } from './rows.ts';
import type { Balance } from './table.ts';
import { classicCustoms, type Change } from './town.ts';
import type { Event, Move, Run, Setup, State, View } from './types.ts';
import { viewOf } from './view.ts';

export type LegendRules = Rules<Setup, State, Move, View, Event>;

/** The rules without their dice and their log, which every version keeps alike. */
interface Course {
  begin(setup: Setup, random: Random): Change;
  play(run: Run, move: Move, random: Random): Change | Refusal;
  view(run: Run): View;
}

const LOG_LENGTH = 8;

/** A run that is about to arrive at its first spot. */
export function newRun(balance: Balance, { hero: kind, difficulty }: Setup, spot: Spot): Run {
  const { hp: baseHp, mp, weapon, armour } = balance.heroes[kind];
  const { heroHp, potions } = balance.difficulties[difficulty];
  const hp = percent(baseHp, heroHp);
  const fresh = { recharge: 0, ambush: false, rewards: [] };
  return {
    difficulty,
    stage: 'clear',
    hour: 0,
    spot,
    town: balance.spots,
    hero: { kind, hp, maxHp: hp, mp, maxMp: mp, weapon, armour, potions, ...fresh },
    enemy: null,
    keys: [],
    victories: { goblin: 0, skeleton: 0, vampire: 0 },
    freed: [],
    keyDue: false,
    offer: [],
    totals: { rounds: 0, dealt: 0, taken: 0, bestHit: 0 },
    log: [],
  };
}

function settle({ run, events }: Change, random: Random): State {
  return {
    run: { ...run, log: [...run.log, ...events].slice(-LOG_LENGTH) },
    random: random.state(),
  };
}

export function rulesOf(course: Course): LegendRules {
  return {
    start(setup) {
      const random = seeded(`legend ${setup.seed}`);
      return settle(course.begin(setup, random), random);
    },
    step(state, move) {
      const random = resumeRandom(state.random);
      const change = course.play(state.run, move, random);
      return isRefusal(change) ? change : { state: settle(change, random), events: change.events };
    },
    view: ({ run }) => course.view(run),
    moves: legalMoves,
    outcome({ run: { stage } }) {
      if (stage === 'won') return { winners: [0] };
      return stage === 'lost' ? { winners: [] } : undefined;
    },
  };
}

/** The classic game, in the town that its table lays out. */
export function rulesFor(balance: Balance): LegendRules {
  const book = { balance, ...classicCustoms(balance) };
  return rulesOf({
    begin(setup, random) {
      const spot = random.pick(idsOf(balance.spots));
      return book.arrive(newRun(balance, setup, spot), spot, random);
    },
    play: (run, move, random) => play(book, run, move, random),
    view: (run) => viewOf(balance, run),
  });
}

import type { Rules } from '../../engine/game.ts';
import { msg } from '../../base/message.ts';
import { resumeRandom, seeded, type Random } from '../../base/random.ts';
import { isRefusal, refuse, type Refusal } from '../../base/refusal.ts';
import { percent } from './blow.ts';
import { perksOf, take } from './boons.ts';
import { fightRound, mpChange, obstacleTo, type Dice } from './combat.ts';
import { patternOf } from './enemies.ts';
import { legalMoves } from './moves.ts';
import { ACTIONS, MINIONS, SPOTS, type Action } from './names.ts';
import type { Balance } from './table.ts';
import {
  arrive,
  beatMinion,
  enterCastle,
  hasEveryKey,
  hourOfArrival,
  type Change,
} from './town.ts';
import type { Enemy, Event, Move, Run, Setup, State, View } from './types.ts';
import { sumUp, viewOf } from './view.ts';

const LOG_LENGTH = 8;

const realDice = (random: Random): Dice => ({
  roll: ({ min, max }) => min + random.below(max - min + 1),
  critical: (odds) => (random.below(100) < odds ? 100 : 0),
});

function begin(balance: Balance, { hero: kind, difficulty }: Setup, random: Random): Change {
  const { hp: baseHp, mp, weapon, armour } = balance.heroes[kind];
  const { heroHp, potions } = balance.difficulties[difficulty];
  const hp = percent(baseHp, heroHp);
  const fresh = { recharge: 0, ambush: false, rewards: [] };
  const spot = random.pick(SPOTS);
  const run: Run = {
    difficulty,
    stage: 'clear',
    hour: 0,
    spot,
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
  return arrive(balance, run, spot, random);
}

function act(
  balance: Balance,
  before: Run,
  foe: Enemy,
  action: Action,
  random: Random,
): Change | Refusal {
  const duel = { balance, perks: perksOf(balance, before), hero: before.hero, enemy: foe };
  const obstacle = obstacleTo(duel, action);
  if (obstacle) {
    const { mp, recharge } = before.hero;
    return refuse('legend', obstacle, { cost: -mpChange(duel, action), mp, turns: recharge });
  }

  const { hero, enemy, events } = fightRound(duel, action, realDice(random));
  const { dealt, taken } = sumUp(events);
  const totals = {
    rounds: before.totals.rounds + 1,
    dealt: before.totals.dealt + dealt,
    taken: before.totals.taken + taken,
    bestHit: Math.max(before.totals.bestHit, dealt),
  };
  const run = { ...before, hero, enemy, totals };

  if (hero.hp === 0) {
    return { run: { ...run, stage: 'lost' }, events: [...events, { type: 'fell' }] };
  }
  if (enemy.hp > 0) {
    const intent = random.pick(patternOf(balance, enemy)[enemy.intent] ?? []);
    return { run: { ...run, enemy: { ...enemy, intent } }, events };
  }
  if (enemy.kind === 'dragon') {
    events.push({ type: 'defeated', enemy: 'dragon' });
    return { run: { ...run, stage: 'won' }, events };
  }
  const victory = beatMinion(balance, run, enemy.kind, random);
  return { run: victory.run, events: [...events, ...victory.events] };
}

function walk(balance: Balance, run: Run, move: Move, random: Random): Change | Refusal {
  if (move.type === 'castle') {
    return hasEveryKey(run)
      ? enterCastle(balance, run)
      : refuse('legend', 'locked', { keys: run.keys.length, locks: MINIONS.length });
  }
  if (move.type === 'move') {
    const roads = run.spot === 'castle' ? [] : balance.spots[run.spot].roads;
    return roads.includes(move.spot)
      ? arrive(balance, { ...run, hour: hourOfArrival(balance, run) }, move.spot, random)
      : refuse('legend', 'road', { roads: roads.map((spot) => msg(`legend.spot.${spot}`)) });
  }
  if (move.type === 'take') return refuse('legend', 'reward');
  if (!run.enemy) return refuse('legend', 'nobody');
  if (move.type !== 'fight') return refuse('legend', 'peace');
  return { run: { ...run, stage: 'fight' }, events: [{ type: 'began', enemy: run.enemy.kind }] };
}

function play(balance: Balance, run: Run, move: Move, random: Random): Change | Refusal {
  if (move.type === 'resign') {
    return { run: { ...run, stage: 'lost', offer: [] }, events: [{ type: 'resigned' }] };
  }
  if (run.stage === 'fight' && run.enemy) {
    const action = ACTIONS.find((name) => name === move.type);
    return action ? act(balance, run, run.enemy, action, random) : refuse('legend', 'fighting');
  }
  if (run.stage !== 'reward') return walk(balance, run, move, random);
  if (move.type !== 'take') return refuse('legend', 'choose');
  if (!run.offer.includes(move.reward)) return refuse('legend', 'reward');
  return { run: take(balance, run, move.reward), events: [{ type: 'took', reward: move.reward }] };
}

function settle({ run, events }: Change, random: Random): State {
  return {
    run: { ...run, log: [...run.log, ...events].slice(-LOG_LENGTH) },
    random: random.state(),
  };
}

export function rulesFor(balance: Balance): Rules<Setup, State, Move, View, Event> {
  return {
    start(setup) {
      const random = seeded(`legend ${setup.seed}`);
      return settle(begin(balance, setup, random), random);
    },
    step(state, move) {
      const random = resumeRandom(state.random);
      const change = play(balance, state.run, move, random);
      return isRefusal(change) ? change : { state: settle(change, random), events: change.events };
    },
    view: ({ run }) => viewOf(balance, run),
    moves: legalMoves,
    outcome({ run: { stage } }) {
      if (stage === 'won') return { winners: [0] };
      return stage === 'lost' ? { winners: [] } : undefined;
    },
  };
}

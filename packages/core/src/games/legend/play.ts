// One move of a run, under any version of the rules.
import { msg } from '../../base/message.ts';
import type { Random } from '../../base/random.ts';
import { refuse, type Refusal } from '../../base/refusal.ts';
import { perksOf, take } from './boons.ts';
import { fightRound } from './combat.ts';
import { mpChange, obstacleTo, type Dice } from './duel.ts';
import { patternOf } from './enemies.ts';
import { ACTIONS, MINIONS, type Action } from './names.ts';
import { placeOf } from './rows.ts';
import type { Balance } from './table.ts';
import {
  beatMinion,
  enterCastle,
  hasEveryKey,
  hourOfArrival,
  type Change,
  type Customs,
} from './town.ts';
import type { Enemy, Move, Run } from './types.ts';
import { sumUp } from './view.ts';

export interface Rulebook extends Customs {
  readonly balance: Balance;
}

const realDice = (random: Random): Dice => ({
  roll: ({ min, max }) => min + random.below(max - min + 1),
  critical: (odds) => (random.below(100) < odds ? 100 : 0),
});

function act(
  { balance, drawOffer }: Rulebook,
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
  const offer = drawOffer(victory.run, random);
  return { run: { ...victory.run, offer }, events: [...events, ...victory.events] };
}

function walk(
  { balance, arrive }: Rulebook,
  run: Run,
  move: Move,
  random: Random,
): Change | Refusal {
  if (move.type === 'castle') {
    return hasEveryKey(run)
      ? enterCastle(balance, run)
      : refuse('legend', 'locked', { keys: run.keys.length, locks: MINIONS.length });
  }
  if (move.type === 'move') {
    const { roads } = placeOf(run, run.spot);
    return roads.includes(move.spot)
      ? arrive({ ...run, hour: hourOfArrival(balance, run) }, move.spot, random)
      : refuse('legend', 'road', { roads: roads.map((spot) => msg(`legend.spot.${spot}`)) });
  }
  if (move.type === 'take') return refuse('legend', 'reward');
  if (!run.enemy) return refuse('legend', 'nobody');
  if (move.type !== 'fight') return refuse('legend', 'peace');
  return { run: { ...run, stage: 'fight' }, events: [{ type: 'began', enemy: run.enemy.kind }] };
}

export function play(book: Rulebook, run: Run, move: Move, random: Random): Change | Refusal {
  if (move.type === 'resign') {
    return { run: { ...run, stage: 'lost', offer: [] }, events: [{ type: 'resigned' }] };
  }
  if (run.stage === 'fight' && run.enemy) {
    const action = ACTIONS.find((name) => name === move.type);
    return action ? act(book, run, run.enemy, action, random) : refuse('legend', 'fighting');
  }
  if (run.stage !== 'reward') return walk(book, run, move, random);
  if (move.type !== 'take') return refuse('legend', 'choose');
  if (!run.offer.includes(move.reward)) return refuse('legend', 'reward');
  const { reward } = move;
  return { run: take(book.balance, run, reward), events: [{ type: 'took', reward }] };
}

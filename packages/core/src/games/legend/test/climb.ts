import { seeded } from '../../../base/random.ts';
import { isRefusal } from '../../../base/refusal.ts';
import { enemyAt } from '../enemies.ts';
import { balance2 } from '../ladder/balance.ts';
import { ladderRules } from '../ladder/rules.ts';
import { tablesFrom } from '../ladder/twists.ts';
import type { Run, State } from '../types.ts';

export const rules = ladderRules(balance2);
export const tableOf = tablesFrom(balance2);

export function climb(setup = {}, run: Partial<Run> = {}, hero = {}): State {
  const given = { hero: 'knight', difficulty: 'normal', seed: 0, layout: 0, rank: 1, ...setup };
  const state = rules.start(given);
  return { ...state, run: { ...state.run, ...run, hero: { ...state.run.hero, ...hero } } };
}

export const attempt = (state: State, move) =>
  rules.step(state, typeof move === 'string' ? { type: move } : move, 0);

export function play(state: State, move) {
  const result = attempt(state, move);
  if (isRefusal(result)) throw new Error(`Refused: ${result.refused}`);
  const find = (type) => result.events.find((event) => event.type === type);
  return { ...result, ...result.state.run, find };
}

/** Standing in a plain spot that changes no number, with this minion or event in it. */
export function standing(place, run = {}, hero = {}): State {
  const roads = ['well'];
  const town = { bog: { roads, ...place }, well: { roads: ['bog'], waiting: { kind: 'goblin' } } };
  return climb({}, { spot: 'bog', town, enemy: null, ...run }, hero);
}

export function duel(intent, hero = {}, enemy = {}, seed = 0): State {
  const { kind = 'goblin', trait } = enemy;
  const fight = { stage: 'fight', climb: { ...climb().run.climb, breed: 'espresso' } };
  const { run } = standing({ waiting: { kind, met: true, trait } }, fight, hero);
  const foe = { ...enemyAt(tableOf(run.climb), run, kind, undefined, trait), intent, ...enemy };
  return { run: { ...run, enemy: foe }, random: seeded(`${seed}`).state() };
}

/** Every turn of a whole run. */
export function turnsOf(bot, setup) {
  const random = seeded('bot');
  const turns = [];
  for (let state = climb(setup); !rules.outcome(state);) {
    const view = rules.view(state);
    const move = bot(view, random);
    const after = play(state, move);
    turns.push({ state, view, move, after });
    state = after.state;
  }
  return turns;
}

import { seeded } from '../../../base/random.ts';
import { isRefusal } from '../../../base/refusal.ts';
import { balance1 } from '../balance.ts';
import { enemyAt } from '../enemies.ts';
import type { EnemyKind, HeroKind, Tactic } from '../names.ts';
import { rulesFor } from '../rules.ts';
import type { Enemy, Event, Hero, Move, Run, State } from '../types.ts';

export const rules = rulesFor(balance1);
export const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);

export function start(hero: HeroKind = 'knight', seed = 0, run: Partial<Run> = {}): State {
  const state = rules.start({ hero, difficulty: 'normal', seed });
  return { ...state, run: { ...state.run, ...run } };
}

interface Staging {
  seed?: number;
  hero?: Partial<Hero>;
  enemy?: Partial<Enemy>;
  run?: Partial<Run>;
}

/** A fight at the Market, which changes no number, with the enemy's next move already shown. */
export function duel(
  hero: HeroKind,
  kind: EnemyKind,
  intent: Tactic,
  staging: Staging = {},
): State {
  const { run } = start(hero);
  return {
    random: seeded(`${staging.seed}`).state(),
    run: {
      ...run,
      stage: 'fight',
      spot: kind === 'dragon' ? 'castle' : 'market',
      hero: { ...run.hero, ...staging.hero },
      enemy: { ...enemyAt(balance1, run, kind), intent, ...staging.enemy },
      ...staging.run,
    },
  };
}

export const attempt = (state: State, move: Move | Move['type']) =>
  rules.step(state, (typeof move === 'string' ? { type: move } : move) as Move, 0);

export function play(state: State, move: Move | Move['type']) {
  const result = attempt(state, move);
  if (isRefusal(result)) throw new Error(`Refused: ${result.refused}`);
  const find = <Type extends Event['type']>(type: Type) =>
    result.events.find((event) => event.type === type) as Event & { type: Type };
  return { ...result, ...result.state.run, find };
}

/** Wins the fight at hand with one blow. */
export function win(state: State) {
  const enemy = { ...state.run.enemy!, hp: 1, phase: 2 as const };
  return play({ ...state, run: { ...state.run, stage: 'fight', enemy } }, 'light');
}

export const partsOf = ({ parts }) => Object.fromEntries(parts);

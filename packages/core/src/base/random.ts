import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { hash } from './hash.ts';

/** A generator at rest: four 32-bit integers, fit to keep in a game's state. */
export type RandomState = readonly number[];

export interface Random {
  /** A whole number from 0 up to, but without, `limit`. */
  below(limit: number): number;
  pick<T>(items: readonly T[]): T;
  shuffle<T>(items: readonly T[]): T[];
  state(): RandomState;
}

export function seeded(seed: string): Random {
  return resumeRandom([1, 2, 3, 4].map((salt) => hash(seed, salt) | 0));
}

/** Rules stay pure by resuming from their state, rolling, and keeping `state()` for next time. */
export function resumeRandom(state: RandomState): Random {
  const generator = xoroshiro128plusFromState(state);
  const below = (limit: number): number => uniformInt(generator, 0, limit - 1);
  return {
    below,
    pick<T>(items: readonly T[]): T {
      if (items.length === 0) throw new RangeError('There is nothing to pick from.');
      return items[below(items.length)] as T;
    },
    shuffle<T>(items: readonly T[]): T[] {
      const deck = [...items];
      for (let i = deck.length - 1; i > 0; i--) {
        const j = below(i + 1);
        [deck[i], deck[j]] = [deck[j] as T, deck[i] as T];
      }
      return deck;
    },
    state: () => generator.getState(),
  };
}

// The path as a place. Each word is a plant, which grows on each day that the word is right.
import { DAYS_TO_LEARN, learntOn, type Memories, type Memory } from './memory.ts';

/** Who comes to live in the meadow, and after how many words. */
const VISITORS = {
  butterfly: 1,
  snail: 5,
  hive: 10,
  rabbit: 20,
  pond: 35,
  tree: 50,
  rainbow: 80,
  windmill: 120,
  balloon: 200,
} as const;
export type Visitor = keyof typeof VISITORS;

/** A word that was only ever shown stays a `bud`, as it is not known to be learnt. */
export interface Plant {
  readonly word: string;
  readonly stage: 'seed' | 'sprout' | 'bud' | 'flower';
  /** Whether it has grown today. */
  readonly isFresh: boolean;
}

export interface MeadowBlock {
  readonly kind: 'meadow';
  /** The language of the words. */
  readonly lang: string;
  /** In the order that they were met, so that each keeps its place. */
  readonly plants: readonly Plant[];
  /** In the order that they came. */
  readonly visitors: readonly Visitor[];
}

const stageOf = (memory: Memory): Plant['stage'] =>
  learntOn(memory) ? 'flower' : ((['seed', 'sprout'] as const)[memory.rightDays.length] ?? 'bud');

/** Visitors come for words that were right on three days, seen or not, so a deaf child has them too. */
export function visitorsBy(memories: Memories, day: string): Visitor[] {
  const grown = [...memories.values()].filter(({ rightDays }) => {
    const third = rightDays[DAYS_TO_LEARN - 1];
    return third !== undefined && third <= day;
  });
  return (Object.keys(VISITORS) as Visitor[]).filter((name) => grown.length >= VISITORS[name]);
}

export function meadowOf(memories: Memories, lang: string, today: string): MeadowBlock {
  const plants = [...memories.values()].map((memory) => ({
    word: memory.word,
    stage: stageOf(memory),
    isFresh: [memory.met, ...memory.rightDays.slice(0, 2), learntOn(memory)].includes(today),
  }));
  return { kind: 'meadow', lang, plants, visitors: visitorsBy(memories, today) };
}

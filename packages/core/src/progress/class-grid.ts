import { printable } from '../base/text.ts';
import type { WordResult } from '../engine/game.ts';
import type { HandIn } from '../engine/hand-in.ts';

/** Who got which word right, worked out from the hand-ins of one lesson. */
export interface ClassGrid extends Pick<HandIn, 'list' | 'game' | 'level' | 'words'> {
  /** By name. Each has a try for every word, or nothing where they did not reach it. */
  readonly pupils: readonly { name: string; tries: readonly (WordResult | undefined)[] }[];
  /** The words that anyone missed, the most missed first. */
  readonly hardest: readonly { word: string; missed: number; tried: number }[];
}

export function classGrid(handIns: readonly HandIn[], unnamed: string): ClassGrid | undefined {
  const [first] = handIns;
  if (!first) return undefined;
  const { list, game, level } = first;
  const words = first.words.map(printable);
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const namesakes = new Map<string, number>();
  const pupils = [...handIns]
    .sort((a, b) => compare(a.pupil, b.pupil) || compare(a.id, b.id))
    .map(({ pupil, tries }) => {
      const name = printable(pupil) || unnamed;
      const count = (namesakes.get(name) ?? 0) + 1;
      namesakes.set(name, count);
      return {
        name: count > 1 ? `${name} (${count})` : name,
        tries: words.map((word, at) => {
          const tried = tries[at];
          return tried
            ? { word, right: tried.right, typed: printable(tried.typed ?? word) }
            : undefined;
        }),
      };
    });
  const hardest = words
    .map((word, at) => {
      const tried = pupils.flatMap(({ tries }) => tries[at] ?? []);
      return { word, tried: tried.length, missed: tried.filter(({ right }) => !right).length };
    })
    .filter(({ missed }) => missed > 0)
    .sort((a, b) => b.missed - a.missed || a.tried - b.tried);
  return { list, game, level, words, pupils, hardest };
}

/** How many words a pupil got right, of how many that they reached. */
export function scoreOf({ tries }: ClassGrid['pupils'][number]): { right: number; tried: number } {
  return {
    right: tries.filter((tried) => tried?.right).length,
    tried: tries.filter(Boolean).length,
  };
}

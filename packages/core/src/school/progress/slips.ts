import { slipKinds, type SlipKind } from '../../base/words/slips.ts';
import { TEST_GAME } from '../../engine/catalogue.ts';
import type { Content } from '../../engine/content.ts';
import type { ClassGrid } from './grid.ts';

export interface SlipCount {
  readonly kind: SlipKind;
  /** How many first tries had it. A try may have several kinds. */
  readonly count: number;
  /** The try that most pupils wrote. */
  readonly example: { readonly word: string; readonly typed: string };
}

/** A class's kinds of slip, the commonest first. Hangman has none, as its tries are guesses. */
export async function commonSlips(content: Content, grid: ClassGrid): Promise<SlipCount[]> {
  if (grid.game !== TEST_GAME) return [];
  const { lang = '' } = grid;
  const soundAlikes = await content.soundAlikes(lang);
  const written = new Map<string, SlipCount['example'] & { count: number }>();
  for (const tried of grid.pupils.flatMap(({ tries }) => tries)) {
    if (!tried || tried.right) continue;
    const { word, typed } = tried;
    const key = `${word}\n${typed}`;
    written.set(key, { word, typed, count: (written.get(key)?.count ?? 0) + 1 });
  }
  const kinds = new Map<SlipKind, SlipCount>();
  for (const { count, ...example } of [...written.values()].sort((a, b) => b.count - a.count)) {
    for (const kind of slipKinds(example.word, example.typed, lang, soundAlikes(example.word))) {
      const before = kinds.get(kind) ?? { kind, count: 0, example };
      kinds.set(kind, { ...before, count: before.count + count });
    }
  }
  return [...kinds.values()].sort((a, b) => b.count - a.count);
}

// What pupils get wrong. Unlike the book, this reads their answers.
import { languageOf } from '../../base/words/list.ts';
import { slipKinds, type SlipKind } from '../../base/words/slips.ts';
import { TEST_GAME } from '../../engine/catalogue.ts';
import type { Content } from '../../engine/content.ts';
import type { Journal } from '../../storage/journal.ts';
import type { SetWork } from '../class/class.ts';
import { triesByPupil } from './grid.ts';
import { sheetOf } from './results.ts';

export interface Slip {
  readonly word: string;
  readonly typed: string;
}

export interface Troubles {
  /** The commonest kind first, and in each the latest slip. One that has no name is left out. */
  readonly kinds: readonly (readonly [kind: SlipKind, slips: readonly Slip[]])[];
  /** Those that were wrong when they were last tried, the latest first. */
  readonly words: readonly string[];
}

/** By pupil, over some assignments, the earliest first. */
export async function troublesOf(
  { content, journal, id }: { content: Content; journal: Journal; id: string },
  work: readonly SetWork[],
  pupils: readonly string[],
): Promise<Map<string, Troubles>> {
  const tallies = new Map(
    pupils.map((pupil) => [
      pupil,
      { kinds: new Map<SlipKind, Slip[]>(), words: new Set<string>() },
    ]),
  );
  for (const one of work) {
    const { results } = await sheetOf(journal, id, one.id);
    const wanted = results.filter(({ pupil = '' }) => tallies.has(pupil));
    if (wanted.length === 0) continue;
    const lang = languageOf(one.list);
    const alike = await content.soundAlikes(lang);
    const triesOf = triesByPupil(one, wanted);
    for (const [pupil, { kinds, words }] of tallies) {
      for (const { word, typed, right } of triesOf.get(pupil)?.flatMap((it) => it ?? []) ?? []) {
        words.delete(word);
        if (right) continue;
        words.add(word);
        // In Hangman, what was typed is guesses and no spelling.
        for (const kind of one.game === TEST_GAME
          ? slipKinds(word, typed, lang, alike(word))
          : []) {
          if (kind !== 'other') kinds.set(kind, [{ word, typed }, ...(kinds.get(kind) ?? [])]);
        }
      }
    }
  }
  return new Map(
    [...tallies].map(([pupil, { kinds, words }]) => [
      pupil,
      { kinds: [...kinds].sort((a, b) => b[1].length - a[1].length), words: [...words].reverse() },
    ]),
  );
}

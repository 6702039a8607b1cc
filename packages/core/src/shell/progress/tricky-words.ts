import { addDays } from '../../base/date.ts';
import type { Entry } from '../../base/words/list.ts';
import { spellingKey } from '../../base/words/spelling.ts';
import type { Past } from '../../engine/game.ts';

/** The days that a missed word waits before each return. Right at all three, it has stuck. */
const WAITS = [1, 3, 7];
/** Older slips are forgiven. This is about a hundred games. */
const MAX_TRIES = 1000;

export interface TrickyWord extends Entry {
  readonly lang: string;
}

/** The missed words that are due to return by `today`, those that have waited longest first. */
export function trickyWords({ tries, today }: Past): TrickyWord[] {
  const learning = new Map<string, { entry: TrickyWord; successes: number; due: string }>();
  for (const { day, right, word, also, hint, lang, isOnPath } of tries.slice(-MAX_TRIES)) {
    const key = `${lang} ${spellingKey(word, lang)}`;
    const known = learning.get(key);
    // The path brings back its own words.
    if (!known && (right || isOnPath)) continue;
    // Getting it right again straight away does not show that it has been remembered.
    if (right && known && day < known.due) continue;
    const { entry, successes } =
      right && known
        ? { entry: known.entry, successes: known.successes + 1 }
        : { entry: { word, also, hint, lang }, successes: 0 };
    const wait = WAITS[successes];
    if (wait === undefined) learning.delete(key);
    else learning.set(key, { entry, successes, due: addDays(day, wait) });
  }
  return [...learning.values()]
    .filter(({ due }) => due <= today)
    .sort((a, b) => Date.parse(a.due) - Date.parse(b.due))
    .map(({ entry }) => entry);
}

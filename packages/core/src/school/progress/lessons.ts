import { digest } from '../../base/hash.ts';
import { canonical } from '../../base/json.ts';
import type { Entry, WordList } from '../../base/words/list.ts';
import type { SeenWords, WordResult } from '../../engine/game.ts';
import type { LessonStep } from '../../engine/record.ts';
import type { Source } from '../../storage/sources.ts';
import type { Summary } from '../../storage/summaries.ts';

export type Pass = Pick<LessonStep, 'run' | 'pass'>;

/** How far a player is through one pass of a lesson. */
export interface LessonProgress extends Pass {
  /** How many words this pass has. */
  readonly total: number;
  readonly left: readonly Entry[];
  readonly missed: readonly Entry[];
  /** The unfinished game of one of the words that are left. */
  readonly begun?: { readonly id: string; readonly entry?: Entry };
}

/** The name under which release 1 kept a lesson's results among the seen words. */
const formerName = ({ name, words }: WordList): string =>
  `lesson/${digest(canonical([name, words]))}`;

/** Release 1 kept a lesson's results, but not its games. No assignment or test is that old. */
export function formerResults(source: Source, seen: SeenWords): Map<string, boolean> {
  if (source.assignment ?? source.game) return new Map();
  const name = formerName(source.list);
  const marked = (kind: string): [string, boolean][] =>
    (seen[`${name}/${kind}`] ?? []).map((word) => [word, kind === 'won']);
  return new Map([...marked('lost'), ...marked('won')]);
}

export const gamesOfPass = (games: readonly Summary[], { run, pass }: Pass): Summary[] =>
  games.filter(({ lesson }) => lesson?.run === run && lesson.pass === pass);

/** The first result of each word. `games` are in the order that they were played. */
function resultsOf(games: readonly Summary[], { run, pass }: Pass): Map<string, boolean> {
  const results = new Map<string, boolean>();
  for (const { lesson, won } of games) {
    if (lesson?.run !== run || lesson.pass !== pass || won === undefined) continue;
    if (!results.has(lesson.word)) results.set(lesson.word, won);
  }
  return results;
}

export function latestPass(games: readonly Summary[]): Pass {
  const steps: Pass[] = games.flatMap(({ lesson }) => lesson ?? []);
  const [{ run, pass } = { run: 0, pass: 0 }] = steps.sort(
    (a, b) => b.run - a.run || b.pass - a.pass,
  );
  return { run, pass };
}

/**
 * Works a lesson out from a player's games, as it stands in its latest pass or in a `wanted` one.
 * The first pass of a run has every word, and each later one has those that are not yet won.
 */
export function lessonProgress(
  source: Source & { listId: string },
  everyGame: readonly Summary[],
  earlier: ReadonlyMap<string, WordResult>,
  wanted?: Pass,
): LessonProgress {
  const { list, listId, assignment } = source;
  const games = everyGame.filter((game) => game.listId === listId);
  const { run, pass } = wanted ?? latestPass(games);
  const former = run === 0 ? [...earlier].map(([word, { right }]) => [word, right] as const) : [];
  const won = new Set([
    ...former.flatMap(([word, isWon]) => (isWon ? word : [])),
    ...[...new Set(games.map(({ lesson }) => lesson?.pass ?? pass))]
      .filter((other) => other < pass)
      .flatMap((other) => [...resultsOf(games, { run, pass: other })])
      .flatMap(([word, isWon]) => (isWon ? word : [])),
  ]);
  const results = resultsOf(games, { run, pass });
  if (pass === 0) for (const [word, isWon] of former) results.set(word, isWon);

  const distinct = [...new Map(list.words.map((entry) => [entry.word, entry])).values()];
  const words = distinct.filter(({ word }) => pass === 0 || !won.has(word));
  const left = words.filter(({ word }) => !results.has(word));
  const missed = words.filter(({ word }) => results.get(word) === false);

  // In release 1 a word's game was known only by the beginning of its id.
  const name = formerName(list);
  const byId = new Map(
    (assignment ? [] : left).map((entry) => [digest(`${name}/${entry.word}`), entry]),
  );
  const [begun] = everyGame.flatMap((game) => {
    const { id, lesson } = game;
    if (game.won !== undefined) return [];
    const isOfPass = game.listId === listId && lesson?.run === run && lesson.pass === pass;
    const entry = lesson
      ? left.find(({ word }) => isOfPass && word === lesson.word)
      : byId.get(id.replace(/-.*/, ''));
    return entry ? { id, entry } : [];
  });
  return { run, pass, total: words.length, left, missed, begun };
}

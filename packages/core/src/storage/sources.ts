import * as v from 'valibot';
import { digest } from '../base/hash.ts';
import { wordListSchema } from '../base/words/list-schema.ts';
import { plainList, type WordList } from '../base/words/list.ts';
import { headingSchema, type AssignmentHeading } from '../engine/assignment.ts';
import type { Options } from '../engine/options.ts';
import { FORMAT, optionsSchema } from '../engine/record.ts';
import { keyFor } from './journal.ts';
import type { Player } from './player.ts';
import { unfinishedGames } from './summaries.ts';

/** The very words that games were dealt from, whether or not the list was kept as a category. */
export interface Source {
  readonly list: WordList;
  /** The teacher's settings, if the list is a lesson. */
  readonly lesson?: Options;
  /** Set if the lesson is a spelling test. */
  readonly game?: string;
  readonly assignment?: AssignmentHeading;
}

const entries = {
  list: wordListSchema,
  lesson: v.optional(optionsSchema),
  game: v.optional(v.string()),
  assignment: v.optional(headingSchema),
};
export const sourceSchema: v.GenericSchema<Source> = v.object(entries);
const storedSchema = v.object({ format: v.literal(FORMAT), ...entries });

/**
 * A record's `listId`. It changes with anything in the list, and with the assignment. Early links
 * have no assignment, and are told apart by their level. What they lack adds nothing to the id.
 */
export function sourceIdOf({ list, lesson, game, assignment }: Source): string {
  const words = list.words.map(({ word, hint, also = [] }) => [word, hint, ...also]);
  const activity = game ? [game, lesson?.level] : [];
  const more = [list.lang, assignment?.id].filter(Boolean);
  return digest(JSON.stringify([list.name, words, ...activity, ...more]));
}

/** Lessons have a folder of their own, because they are never cleared away. */
const nameOf = (id: string, isLesson: boolean): string =>
  `${isLesson ? 'lessons' : 'sources'}/${keyFor(id)}`;

const idsIn = async ({ journal, folder }: Player, kind: string): Promise<string[]> =>
  (await journal.list(`${folder}/${kind}`)).map(({ name }) => name);

export const loadLesson = (player: Player, id: string): Promise<Source | undefined> =>
  player.read(nameOf(id, true), storedSchema);

export async function loadSource(player: Player, id: string): Promise<Source | undefined> {
  return (await player.read(nameOf(id, false), storedSchema)) ?? loadLesson(player, id);
}

export async function keepSource(player: Player, source: Source): Promise<string> {
  const { lesson, game, assignment } = source;
  const id = sourceIdOf(source);
  if (lesson || !(await idsIn(player, 'sources')).includes(id)) {
    const document = { format: FORMAT, list: plainList(source.list), lesson, game, assignment };
    await player.put(nameOf(id, !!lesson), document);
  }
  return id;
}

/** Removes the copies, other than this one, that no unfinished game was dealt from. */
async function dropOtherSources(player: Player, id: string): Promise<void> {
  const others = (await idsIn(player, 'sources')).filter((other) => other !== id);
  if (others.length === 0) return;
  const { result: games, allRead } = await player.journal.audit(() => unfinishedGames(player));
  const needed = new Set(games.map(({ listId }) => listId));
  for (const other of others) {
    if (allRead && !needed.has(other)) await player.put(nameOf(other, false), undefined);
  }
}

/** Keeps the list that a new game is dealt from, in place of those that are no longer needed. */
export async function keepOnly(player: Player, list: WordList): Promise<string> {
  const id = await keepSource(player, { list });
  await dropOtherSources(player, id);
  return id;
}

/** Lessons, or the other lists that games were dealt from, by name. */
export async function allSources(player: Player, kind: 'lessons' | 'sources'): Promise<Source[]> {
  const sources: Source[] = [];
  for (const id of (await idsIn(player, kind)).sort()) {
    const found = await player.read(`${kind}/${id}`, storedSchema);
    if (!found) continue;
    const { format: _format, ...source } = found;
    sources.push(source);
  }
  return sources.sort(
    (a, b) => Number(a.list.name > b.list.name) - Number(a.list.name < b.list.name),
  );
}

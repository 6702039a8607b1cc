import { digest, hash } from '../../base/hash.ts';
import { languageOf } from '../../base/words/list.ts';
import { LIST_GAME } from '../../engine/catalogue.ts';
import type { Answer, Attempt, Questions } from '../../engine/hand-in.ts';
import type { Player } from '../../storage/player.ts';
import { sourceIdOf, type Source } from '../../storage/sources.ts';
import { everyGame, type Summary } from '../../storage/summaries.ts';
import { earlierTries } from './earlier-tries.ts';
import { gamesOfPass } from './lessons.ts';
import { firstTries, type TimedResult } from './word-results.ts';

/** Enough to see what went wrong, and short enough for a QR code. */
const LONGEST_TRY = 120;

/** The teacher and every pupil work these out alike, which is how a hand-in finds its grid. */
export function questionsOf(source: Source, lesson = sourceIdOf(source)): Questions {
  const { list, game = LIST_GAME, assignment } = source;
  const words = [...new Set(list.words.map(({ word }) => word))];
  const level = source.lesson?.level?.toString();
  return { lesson, assignment, list: list.name, lang: languageOf(list), game, level, words };
}

function answerOf({ word, right, typed, cue, at }: TimedResult): Answer {
  return { right, typed: typed === word ? undefined : typed.slice(0, LONGEST_TRY), cue, at };
}

/** A lesson's games, pass by pass. */
function byPass(games: readonly Summary[]): Summary[][] {
  const steps = games.flatMap(({ lesson }) => lesson ?? []);
  steps.sort((a, b) => a.run - b.run || a.pass - b.pass);
  const passes = new Map(steps.map((step) => [`${step.run}/${step.pass}`, step]));
  return [...passes.values()].map((pass) => gamesOfPass(games, pass));
}

/** A player's first try at each word of a lesson, in whichever game they first met it. */
export async function attemptAt(player: Player, source: Source, lesson: string): Promise<Attempt> {
  const games = (await everyGame(player)).filter(({ listId }) => listId === lesson);
  const tried: Map<string, TimedResult>[] = [await earlierTries(player, source, lesson)];
  for (const ofPass of byPass(games)) tried.push(await firstTries(player, ofPass));
  const tries = questionsOf(source, lesson).words.map((word) => {
    const first = tried.find((some) => some.has(word))?.get(word);
    return first ? answerOf(first) : null;
  });
  const { name, uid } = player.profile();
  const began = games.length > 0 ? Math.min(...games.map(({ started }) => started)) : undefined;
  return { id: digest(`${uid} ${lesson}`), pupil: name, began, tries };
}

/** Shown on a pupil's hand-in and, where two share a name, in the grid. Digits spell nothing rude. */
export const tagOf = ({ id }: Attempt): string => `${1000 + (hash(id) % 9000)}`;

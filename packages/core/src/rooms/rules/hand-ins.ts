// What the host of a word list is told of each pupil's answers.
import { digest } from '../../base/hash.ts';
import { languageOf } from '../../base/words/list.ts';
import { TEST_GAME } from '../../engine/catalogue.ts';
import type { Answer, HandIn } from '../../engine/hand-in.ts';
import { plainName } from './aliases.ts';
import { roundsThrough } from './list-rounds.ts';
import { HOST_SEAT, type HandInRow } from './protocol.ts';
import { plansOf, type Result, type Room } from './room.ts';
import { summarise } from './summary.ts';

/**
 * Each time through a list is an assignment, and a new series always begins one. Gives where the
 * latest begins among the room's rounds, and where its rounds so far end.
 */
export function latestAssignment(room: Room): { from: number; to: number } | undefined {
  const plans = plansOf(room);
  const at = plans.findLastIndex(({ list }) => list);
  const { plan, race } = room.past[at] ?? room.latest ?? {};
  if (!plan?.list || !race) return undefined;
  const inSeries = (at - plans.indexOf(plan)) % plan.rounds;
  return { from: at - (inSeries % roundsThrough(race, plan.list)), to: at + 1 };
}

/** The first try at each word. */
function answersIn(results: readonly Result[]): Map<string, Answer> {
  return new Map(results.flatMap(({ answers = [] }) => answers).reverse());
}

/** The rows of the host's grid. A host who plays sees nothing of the round that is on. */
export function handInsOf(room: Room): HandInRow[] {
  const { from = 0, to = 0 } = latestAssignment(room) ?? {};
  const rounds = room.past.slice(from, to);
  if (room.latest && to > room.past.length) rounds.push(summarise(room.latest));
  const [first] = rounds;
  if (!first?.plan.list) return [];
  const { game, list, hostPlays } = first.plan;
  const shown = rounds.filter(({ isOver }) => isOver || !hostPlays);
  const questions = {
    lesson: digest(`${room.id}/${from}`),
    list: list.name,
    lang: languageOf(list),
    game,
    level: game === TEST_GAME ? String(first.options.level) : undefined,
    words: list.words.map(({ word }) => word),
  };
  const names = room.seats.map(({ name, gone }) => (gone === 'removed' ? '' : plainName(name)));
  return room.seats.flatMap(({ alias, name, gone, proofs }, seat) => {
    const played = shown
      .flatMap(({ results }) => results.get(seat) ?? [])
      .filter(({ lastId }) => lastId !== undefined);
    if (seat === HOST_SEAT || played.length === 0) return [];
    const answers = answersIn(played);
    const handIn: HandIn = {
      ...questions,
      id: digest(`${questions.lesson}/${seat}`),
      pupil: '',
      began: played[0]?.began,
      tries: questions.words.map((word) => answers.get(word) ?? null),
    };
    const isRemoved = gone === 'removed' || undefined;
    const own = names[seat];
    const hasNamesake = (!!own && names.indexOf(own) !== names.lastIndexOf(own)) || undefined;
    const card = proofs && { seat, proofs };
    return { alias, name, handIn, card, set: first.began, isRemoved, hasNamesake };
  });
}

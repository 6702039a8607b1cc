import * as v from 'valibot';
import { gameIds, loadGame } from '../catalogue.ts';
import type { Turn } from './coach/coach.ts';
import type { AnyMove, Game } from './game.ts';
import { isRefusal, refuse, type Refusal } from '../base/refusal.ts';
import { isNewer, recordSchema, type GameRecord } from './record.ts';

/** A record that is known to be sound, with its game and the state that it leads to. */
export interface Position {
  readonly game: Game;
  readonly rules: Game['rules'][number];
  readonly record: GameRecord;
  readonly state: unknown;
}

const damaged = refuse('record', 'damaged');
const newer = refuse('record', 'newer');

/** Where a record's deal starts. Its moves are left behind. */
export function opening(game: Game, record: GameRecord): Position {
  const rules = game.rules[record.rules - 1];
  if (!rules) throw new RangeError(`${game.id} has no rules of version ${record.rules}.`);
  const state = rules.start(record.setup);
  return { game, rules, state, record: { ...record, moves: [], ending: undefined } };
}

export function endingOf({ game, rules, state }: Omit<Position, 'record'>): GameRecord['ending'] {
  const outcome = rules.outcome(state);
  if (!outcome) return undefined;
  const { players, score } = game.tally(rules.view(state));
  return { won: outcome.winners.includes(0), players, score };
}

/** Checks as much of a record as can be checked without loading its game. */
export function checkEnvelope(data: unknown): GameRecord | Refusal {
  if (isNewer(data)) return newer;
  const parsed = v.safeParse(recordSchema, data, { abortEarly: true });
  if (!parsed.success) return damaged;
  // A game that is unknown here comes from a later release.
  return gameIds().includes(parsed.output.game) ? parsed.output : newer;
}

/** Checks a record from a file, a code or storage by playing it through the rules. */
export async function verify(data: unknown): Promise<Position | Refusal> {
  const envelope = checkEnvelope(data);
  if (isRefusal(envelope)) return envelope;
  const game = await loadGame(envelope.game);
  if (envelope.rules > game.rules.length) return newer;
  const setup = v.safeParse(game.schemas.setup, envelope.setup, { abortEarly: true });
  if (!setup.success) return damaged;

  const start = opening(game, { ...envelope, setup: setup.output });
  const { rules } = start;
  const moves: GameRecord['moves'][number][] = [];
  let { state } = start;
  for (const { at, move: given } of envelope.moves) {
    const move = v.safeParse(game.schemas.move, given);
    if (!move.success || at < (moves.at(-1)?.at ?? 0) || rules.outcome(state)) return damaged;
    const result = rules.step(state, move.output, at);
    if (isRefusal(result)) return damaged;
    state = result.state;
    moves.push({ at, move: move.output });
  }
  const record = { ...start.record, moves, ending: endingOf({ game, rules, state }) };
  return { game, rules, state, record };
}

/** Every move of a sound record, with the views on either side of it. */
export function turnsOf(game: Game, record: GameRecord): Turn<AnyMove, unknown, unknown>[] {
  const start = opening(game, record);
  let { state } = start;
  let after = start.rules.view(state);
  return record.moves.map(({ at, move }) => {
    const result = start.rules.step(state, move, at);
    if (isRefusal(result)) throw new Error(`A recorded move was refused: ${result.refused}.`);
    const before = after;
    state = result.state;
    after = start.rules.view(state);
    return { before, move, at, events: result.events, after };
  });
}

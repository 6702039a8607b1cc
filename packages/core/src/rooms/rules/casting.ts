// Who sets a round, and what comes of their answer.
import * as v from 'valibot';
import { seeded, type Random } from '../../base/random.ts';
import { isRefusal, refuse, type Refusal } from '../../base/refusal.ts';
import type { Race } from '../../engine/race.ts';
import type { LogEntry } from './log-entry.ts';
import type { Command } from './requests.ts';
import { isClass, isSetting, playersOf, roundCount, type Room } from './room.ts';
import { summarise } from './summary.ts';
import type { Surroundings } from './surroundings.ts';
import { draftOf } from './turns.ts';

export const allowsTyping = ({ plan, switches }: Room): boolean =>
  switches.typing === true && !isClass(plan);

/**
 * Those who are there, in a random order, so that no seat has an edge. Whoever has set least comes
 * first, a latecomer after the others, and nobody sets twice running. One player alone has nobody to set for.
 */
export function orderOfSetters(
  room: Room,
  { lockstep }: Pick<Race, 'lockstep'>,
  isHere: (seat: number) => boolean,
  random: Random,
): number[] {
  const players = playersOf(room);
  if (players.length < 2) return [];
  const order = random.shuffle(players.filter(isHere));
  if (lockstep) return order;
  const { past, latest, earlier } = room;
  const all = latest ? [...past, summarise(latest)] : past;
  const [rounds, last] = [all.slice(earlier), all.at(-1)?.setter];
  const turnsOf = (seat: number): number =>
    rounds.filter(({ setter }) => setter === seat).length + (seat === last ? 0.5 : 0);
  function cameAt(seat: number): number {
    const first = rounds.findIndex(({ results, setter }) => results.has(seat) || setter === seat);
    return first < 0 ? rounds.length : first;
  }
  return order.sort((a, b) => turnsOf(a) - turnsOf(b) || cameAt(a) - cameAt(b)).slice(0, 1);
}

/** Gives nothing to write if this is an answer that has been taken already. */
export async function readAnswer(
  room: Room,
  seat: number,
  { round: number, level, text }: Command<'set'>,
  { content, entropy }: Surroundings,
): Promise<LogEntry[] | Refusal> {
  const round = number === roundCount(room) ? room.latest : undefined;
  const { turn } = round ?? {};
  if (turn?.setBy[level - 1] === seat) return [];
  const setting = round?.race.setting;
  if (!round || !setting || turn?.seat !== seat) return refuse('night', 'not-setter');
  const draft = draftOf(round);
  if (!isSetting(round) || level !== draft.level) return refuse('night', 'too-late');
  const { options, lang } = round.deal;
  const table = { options, lang, content, random: seeded(entropy()) };
  const canType = draft.canType && allowsTyping(room);
  const setup = await setting.take(text, { ...draft, canType }, table);
  if (isRefusal(setup)) return setup;
  if (!v.is(round.blank.position.game.schemas.setup, setup)) return refuse('room', 'malformed');
  const offer = draft.offers.indexOf(setup);
  return [offer < 0 ? { type: 'set', setup } : { type: 'set', offer }];
}

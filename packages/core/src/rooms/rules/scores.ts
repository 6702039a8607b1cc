// While a round is on, little changes in a room's view but its numbers. Those can travel alone.
import { STATUSES, type RoomView } from './protocol.ts';

const NUMBERS = ['progress', 'points', 'total', 'wins', 'place', 'evening'] as const;

/** For each player who has a place, in order: their seat, their status and then their numbers. Against the Dragon nobody has one, and the numbers are its own. */
export function scoresIn({ players, dragon }: RoomView): number[] {
  if (dragon) return [dragon.hp, dragon.maxHp, dragon.fire, dragon.breaths];
  const scores: number[] = [];
  for (const player of players) {
    if (player.place === undefined) continue;
    scores.push(player.seat, STATUSES.indexOf(player.status));
    for (const name of NUMBERS) scores.push(player[name] ?? 0);
  }
  return scores;
}

/** The view with these scores, in their order. */
export function withScores(view: RoomView, scores: readonly number[]): RoomView {
  if (view.dragon) {
    const [hp = 0, maxHp = 0, fire = 0, breaths = 0] = scores;
    return { ...view, dragon: { ...view.dragon, hp, maxHp, fire, breaths } };
  }
  const unscored = new Map(view.players.map((player) => [player.seat, player]));
  const players: RoomView['players'] = [];
  for (let at = 0; at < scores.length; at += 2 + NUMBERS.length) {
    const [seat = -1, state = -1, ...values] = scores.slice(at, at + 2 + NUMBERS.length);
    const [player, status] = [unscored.get(seat), STATUSES[state]];
    if (!player || !status) continue;
    unscored.delete(seat);
    const numbers = NUMBERS.map((name, place) => [name, values[place]] as const);
    players.push({ ...player, status, ...Object.fromEntries(numbers) });
  }
  return { ...view, players: [...players, ...unscored.values()] };
}

/** Text that is the same for two views if, and only if, their scores are all that may differ. */
export function apartFromScores({ players, dragon, now: _, ...rest }: RoomView): string {
  const bySeat: unknown[] = [];
  for (const { seat, alias, name, status, place, evening, isAway, hasLeft, isCutOff } of players) {
    const unplaced = place === undefined && [status, evening];
    bySeat[seat] = [alias, name, unplaced, isAway, hasLeft, isCutOff];
  }
  return JSON.stringify([rest, dragon?.outcome, bySeat]);
}

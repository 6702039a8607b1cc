// A party's rounds. Each game says what it brings.
import { gameIds, loadGame } from '../../engine/catalogue.ts';
import type { PartyRound } from '../../engine/race.ts';
import { MAX_ROUNDS } from './limits.ts';
import type { Plan } from './protocol.ts';

/** With more players than this, nobody expects a turn each. */
const MOST_EQUAL_TURNS = 10;
const TURNS_IN_A_CROWD = 4;

type Leg = PartyRound & { readonly game: string; readonly isPuzzle: boolean };

/** Next comes the game with the most rounds left, but none comes twice running if it can be helped. */
function mixed(byGame: readonly (readonly Leg[])[]): Leg[] {
  const piles = byGame.map((legs) => legs.filter(({ isFinale }) => !isFinale));
  const order: Leg[] = [];
  for (;;) {
    const left = piles.filter(({ length }) => length > 0).sort((a, b) => b.length - a.length);
    const leg = (left.find(([first]) => first?.game !== order.at(-1)?.game) ?? left[0])?.shift();
    if (!leg) return [...order, ...byGame.flat().filter(({ isFinale }) => isFinale)];
    order.push(leg);
  }
}

async function legsOf(game: string): Promise<Leg[]> {
  const { party = [], lockstep } = (await (await loadGame(game)).race?.()) ?? {};
  return party.map((round) => ({ ...round, game, isPuzzle: !!round.canBeSet && !lockstep }));
}

async function partyFor(players: number): Promise<NonNullable<Plan['party']>> {
  const rounds = mixed(await Promise.all(gameIds().map(legsOf))).slice(-MAX_ROUNDS);
  // The dealer shows how it is done, and then everyone sets equally many.
  const puzzles = rounds.filter(({ isPuzzle }) => isPuzzle);
  const turns = puzzles.length - (puzzles.length % Math.max(1, players)) || TURNS_IN_A_CROWD;
  const set = puzzles.slice(-turns);
  return rounds.map((round) => {
    const { game, options, seconds, isPuzzle, canBeSet } = round;
    return { game, options, seconds, isSet: isPuzzle ? set.includes(round) : canBeSet };
  });
}

export function roundsFor(plan: Plan, players: number, usualRounds: number): number {
  if (!plan.hasEqualTurns || players < 2 || players > MOST_EQUAL_TURNS) return plan.rounds;
  return players * Math.max(1, Math.round(usualRounds / players));
}

/** A plan as it is played by this many. It is the same plan if their number makes no difference. */
export async function fitted(plan: Plan, players: number, usualRounds = 1): Promise<Plan> {
  if (plan.mode === 'party') {
    const party = await partyFor(players);
    const { game = '', options = {} } = party[0] ?? {};
    return { ...plan, game, options, party, rounds: party.length };
  }
  const rounds = roundsFor(plan, players, usualRounds);
  return rounds === plan.rounds ? plan : { ...plan, rounds };
}

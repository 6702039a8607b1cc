// A party's rounds. Each game says what it brings.
import { gameIds, loadGame } from '../../engine/catalogue.ts';
import type { PartyRound } from '../../engine/race.ts';
import { MAX_ROUNDS } from './limits.ts';
import type { Plan } from './protocol.ts';

/** With more players than this, nobody expects a turn each. */
const MOST_EQUAL_TURNS = 10;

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

/** Where there are too few puzzles to go round, more take the place of rounds that a game can spare, if that is enough. */
function withPuzzlesFor(players: number, byGame: readonly Leg[][]): readonly Leg[][] {
  const puzzles = byGame.flat().filter(({ isPuzzle }) => isPuzzle);
  const spare = byGame.flatMap((legs) => legs.slice(1).filter(({ isPuzzle }) => !isPuzzle));
  const lacking = players - puzzles.length;
  if (lacking <= 0 || lacking > spare.length) return byGame;
  const [dropped, repeated] = [spare.slice(0, lacking), puzzles.slice(-lacking)];
  const copies = (leg: Leg): Leg[] => (repeated.includes(leg) ? [leg, { ...leg }] : [leg]);
  return byGame.map((legs) => legs.filter((leg) => !dropped.includes(leg)).flatMap(copies));
}

async function partyFor(players: number): Promise<NonNullable<Plan['party']>> {
  const byGame = await Promise.all(gameIds().map(legsOf));
  const rounds = mixed(withPuzzlesFor(players, byGame)).slice(-MAX_ROUNDS);
  // The dealer shows how it is done, and then everyone sets equally many. In a crowd that is none, as setting pays.
  const puzzles = rounds.filter(({ isPuzzle }) => isPuzzle);
  const set = puzzles.slice(puzzles.length % Math.max(1, players));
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

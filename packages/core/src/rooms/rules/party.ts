// A party's rounds. Each game says what it brings.
import { gameIds, loadGame } from '../../engine/catalogue.ts';
import { MAX_ROUNDS } from './limits.ts';
import type { Plan } from './protocol.ts';

/** With more players than this, nobody expects a turn each. */
const MOST_EQUAL_TURNS = 10;
const TURNS_IN_A_CROWD = 4;

/** The games are dealt through each other, so that none comes twice running if it can be helped. */
async function partyFor(players: number): Promise<NonNullable<Plan['party']>> {
  const races = await Promise.all(
    gameIds().map(async (game) => ({ game, race: await (await loadGame(game)).race?.() })),
  );
  const rounds = races
    .flatMap(({ game, race }, nth) =>
      (race?.party ?? []).map((round, at, all) => ({
        ...{ game, ...round, isPuzzle: !!round.canBeSet && !race?.lockstep },
        place: round.isFinale ? 1 : (at + (nth + 0.5) / races.length) / all.length,
      })),
    )
    .sort((a, b) => a.place - b.place)
    .slice(-MAX_ROUNDS);
  // The dealer shows how it is done, and then everyone sets equally many.
  const puzzles = rounds.filter(({ isPuzzle }) => isPuzzle);
  const turns = puzzles.length - (puzzles.length % Math.max(1, players)) || TURNS_IN_A_CROWD;
  const set = puzzles.slice(-turns);
  return rounds.map((round) => {
    const { game, options, seconds, isPuzzle, canBeSet } = round;
    return { game, options, seconds, isSet: isPuzzle ? set.includes(round) : canBeSet };
  });
}

/** A plan as it is played by this many. It is the same plan if their number makes no difference. */
export async function fitted(plan: Plan, players: number, usualRounds = 1): Promise<Plan> {
  if (plan.mode === 'party') {
    const party = await partyFor(players);
    const { game = '', options = {} } = party[0] ?? {};
    return { ...plan, game, options, party, rounds: party.length };
  }
  if (!plan.hasEqualTurns || players < 2 || players > MOST_EQUAL_TURNS) return plan;
  const rounds = players * Math.max(1, Math.round(usualRounds / players));
  return rounds === plan.rounds ? plan : { ...plan, rounds };
}

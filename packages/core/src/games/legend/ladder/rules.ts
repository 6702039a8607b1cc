// The ladder is the classic game's moves, with a town, elites and encounters around them.
import { seeded, type Random } from '../../../base/random.ts';
import { isRefusal, refuse, type Refusal } from '../../../base/refusal.ts';
import { perksOf } from '../boons.ts';
import { play } from '../play.ts';
import { idsOf } from '../rows.ts';
import { newRun, rulesOf, type LegendRules } from '../rules.ts';
import type { Change } from '../town.ts';
import type { Climb, Event, Move, Run } from '../types.ts';
import { viewOf } from '../view.ts';
import { layOut } from './layout.ts';
import { drawOffer, strike, tradesOf } from './offers.ts';
import { scoreOf } from './score.ts';
import { arrive, meet, populate, without } from './streets.ts';
import type { LadderTable } from './table.ts';
import { tablesFrom, TWISTS, twistsOf } from './twists.ts';

export function climbOf({ climb }: Run): Climb {
  if (!climb) throw new RangeError('This run is not on the ladder.');
  return climb;
}

const climbing = (run: Run, change: Partial<Climb>): Run => ({
  ...run,
  climb: { ...climbOf(run), ...change },
});

/** After a reward or a trade: any reward that is still owed, and then whoever waits here. */
function carryOn(table: LadderTable, { run, events }: Change, random: Random): Change {
  const { picks } = climbOf(run);
  if (picks > 0) {
    const offer = drawOffer(table, run, random);
    return { run: climbing({ ...run, stage: 'reward', offer }, { picks: picks - 1 }), events };
  }
  const met = meet(table, run, random);
  return { run: met.run, events: [...events, ...met.events] };
}

function bargain(table: LadderTable, run: Run, move: Move, random: Random): Change | Refusal {
  const over = without(run, 'encounter');
  if (move.type === 'leave')
    return carryOn(table, { run: over, events: [{ type: 'left' }] }, random);
  const found = tradesOf(table, run).find(({ trade }) => 'trade' in move && trade === move.trade);
  if (!found) return refuse('legend', 'event');
  if (found.blocked) return refuse('legend', found.blocked);
  const { trade, boon } = found;
  const struck = climbing(strike(table, over, boon), { picks: boon.picks ?? 0 });
  return carryOn(table, { run: struck, events: [{ type: 'traded', trade, boon }] }, random);
}

/** The spot is empty until the hero has left it, and an elite or a gift brings more rewards. */
function afterVictory(table: LadderTable, run: Run, wasElite: boolean, events: Event[]): Run {
  const gift = events.find((event) => event.type === 'gift')?.boon.picks ?? 0;
  return climbing(without(run, 'waiting'), {
    picks: (wasElite ? table.elitePicks : table.picks) + gift - 1,
    elites: climbOf(run).elites + Number(wasElite),
  });
}

/** The rewards that act between moves: a sure first hit, and an egg that has hatched. */
function afterMove(table: LadderTable, { run, events }: Change): Change {
  const { hero } = run;
  const did = (type: Event['type']): boolean => events.some((event) => event.type === type);
  const ambush = hero.ambush || (did('began') && !!perksOf(table, run).opener);
  const rewards = hero.rewards.filter((id) => !(did('hatched') && table.rewards[id].boon?.spare));
  return { run: { ...run, hero: { ...hero, ambush, rewards } }, events };
}

function playOn(table: LadderTable, before: Run, move: Move, random: Random): Change | Refusal {
  if (before.stage === 'event' && move.type !== 'resign')
    return bargain(table, before, move, random);
  if (move.type === 'trade' || move.type === 'leave') return refuse('legend', 'trade');
  const book = {
    balance: table,
    arrive: arrive.bind(null, table),
    drawOffer: drawOffer.bind(null, table),
  };
  const played = play(book, before, move, random);
  if (isRefusal(played)) return played;
  if (move.type === 'take') return carryOn(table, played, random);
  const { run, events } = afterMove(table, played);
  const wasElite = !!before.enemy?.trait;
  return { run: run.stage === 'reward' ? afterVictory(table, run, wasElite, events) : run, events };
}

export function ladderRules(base: LadderTable): LegendRules {
  const tableOf = tablesFrom(base);
  return rulesOf({
    begin(setup, random) {
      const { rank = 1, twist, layout = 0 } = setup;
      const planner = seeded(`town ${layout}`);
      const breed = planner.pick(idsOf(base.dragons));
      const climb = { rank, ...(twist && { twist }), breed, picks: 0, elites: 0 };
      const table = tableOf(climb);
      const { town, start } = layOut(table, planner);
      // The first minions are part of the town, and the dice only choose how the first one opens.
      const run = populate(table, { ...newRun(table, setup, start), town, climb }, planner);
      return meet(table, run, random);
    },
    play: (run, move, random) => playOn(tableOf(climbOf(run)), run, move, random),
    view(run) {
      const climb = climbOf(run);
      const table = tableOf(climb);
      return {
        ...viewOf(table, run),
        rank: climb.rank,
        score: scoreOf(run, climb),
        twists: twistsOf(climb).map((twist) => ({ twist, n: TWISTS[twist].n })),
        traits: table.traits,
        trades: tradesOf(table, run),
      };
    },
  });
}

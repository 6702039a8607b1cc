import type { Coach } from '../../../../engine/coach/coach.ts';
import type { Simulation } from '../../../../engine/game.ts';
import { plannerFor, type Adviser } from '../../bots/best.ts';
import type { Planner } from '../../bots/outlook.ts';
import { simulationOf } from '../../bots/simulation.ts';
import { coachOf } from '../../coach.ts';
import type { Action } from '../../names.ts';
import type { Event, Move, Setup, View } from '../../types.ts';
import { climbOf } from '../rules.ts';
import type { LadderTable } from '../table.ts';
import { tablesFrom } from '../twists.ts';
import { weighOnLadder } from './route.ts';

/** The view names the rank, the Dragon and the twist, and so the table to plan with. */
function adviserFor(base: LadderTable, banned?: Action): Adviser {
  const tableOf = tablesFrom(base);
  const planners = new Map<LadderTable, Planner<LadderTable>>();
  return (view) => {
    const table = tableOf(climbOf(view));
    const planner = planners.get(table) ?? plannerFor(table, banned);
    planners.set(table, planner);
    return weighOnLadder(planner, view);
  };
}

export const ladderSimulation = (base: LadderTable): Simulation<Setup, Move, View> =>
  simulationOf((banned) => adviserFor(base, banned));

export const ladderCoach = (base: LadderTable): Coach<Move, View, Event> =>
  coachOf(adviserFor(base));

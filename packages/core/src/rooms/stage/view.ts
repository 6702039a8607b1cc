// Anybody may be looking at the stage, so it holds no more than every player may know.
import { latecomersOf } from '../rules/latecomers.ts';
import { isSetting, isUnranked, roundCount, roundOnShow } from '../rules/room.ts';
import type { Room, Round } from '../rules/room.ts';
import type { StageView } from './schema.ts';

/** A round that may be opened again keeps its solution, and so does a test that a pupil may yet walk in on. */
const isRevealed = (room: Room, { isOver, plan, race }: Round): boolean =>
  isOver && latecomersOf(room).length === 0 && !(plan.list && !race.answer);

export function stageView(room: Room): StageView {
  const round = roundOnShow(room);
  const show = round?.race.show;
  // While somebody sets the whole of a round, its deal is only the dealer's spare.
  const isDealt = !!round && (!isSetting(round) || !!round.race.lockstep);
  if (!isDealt || !show) return { round: roundCount(room), figures: [] };
  const { race, blank, level } = round;
  const boards = [...round.boards].filter(([seat]) => room.seats[seat]?.gone !== 'removed');
  const isTold = isRevealed(room, round);

  const figures = (isUnranked(room) ? [] : boards).map(([seat, board]) => {
    // Being cut short is not the player's doing, and costs no life.
    const { view, winners, standing } = board.beforeCut ?? board;
    const seen = winners && race.conceal ? race.conceal(view) : view;
    const figure = show.figure(seen, blank.view, standing.progress);
    return { seat, figure: { ...figure }, trace: isTold ? show.trace?.(view) : undefined };
  });
  return {
    round: roundCount(room),
    scene: show.scene(blank.view, level),
    reveal: isTold ? show.reveal?.(boards.map(([, { view }]) => view)) : undefined,
    figures,
  };
}

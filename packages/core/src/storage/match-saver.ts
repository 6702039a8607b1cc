import type { GameRecord } from '../engine/record.ts';
import { moveBookmark, type Bookmark } from './bookmarks.ts';
import type { Player } from './player.ts';
import { saveRecord } from './save-record.ts';

/** A lesson keeps one mark from word to word. */
function bookmarkOf({ game, id, lesson, list = '', listId }: GameRecord): Bookmark {
  return lesson && listId ? { game, id: listId, lesson: list } : { game, id };
}

/**
 * Saves one match move by move, and keeps its bookmark. Gives the id that it was saved under.
 * `onOver` hears of a game that another window has finished, to which no move is added.
 */
export function matchSaver(
  player: Player,
  onOver?: (id: string) => Promise<void>,
): (record: GameRecord) => Promise<string> {
  let last: Awaited<ReturnType<typeof saveRecord>> | undefined;
  let rivalMoves = -1;
  let forkOf: string | undefined;
  return async (record) => {
    const before = last;
    last = await saveRecord(player, { ...(forkOf && { forkOf }), ...record }, { last });
    if (last.isOver) {
      await onOver?.(last.id);
      return last.id;
    }
    if (last.id !== record.id) forkOf ??= record.id;
    rivalMoves = last.rivalMoves ?? rivalMoves;
    const mark = bookmarkOf({ ...record, id: last.id });
    // A stale window's line of play is kept, but leads only once it is the longer one.
    const leads = last.added && record.moves.length > rivalMoves;
    const isOver = record.ending && mark.lesson === undefined;
    const marking = moveBookmark(player, mark, isOver ? 'out' : leads ? 'front' : 'back');
    // Once a game has its mark, the screen need not wait for it to be checked again.
    if (before?.id !== last.id) await marking;
    return last.id;
  };
}

import type { GameRecord } from '../engine/record.ts';
import { moveBookmark, type Bookmark } from './bookmarks.ts';
import type { Player } from './player.ts';
import { saveRecord } from './save-record.ts';

/** A lesson keeps one mark from word to word. */
function bookmarkOf({ game, id, lesson, list = '', listId }: GameRecord): Bookmark {
  return lesson && listId ? { game, id: listId, lesson: list } : { game, id };
}

/** Saves one match move by move, and keeps its bookmark. Gives the id that it was saved under. */
export function matchSaver(player: Player): (record: GameRecord) => Promise<string> {
  let last: Awaited<ReturnType<typeof saveRecord>> | undefined;
  let rivalMoves = -1;
  return async (record) => {
    const before = last;
    last = await saveRecord(player, record, before);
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

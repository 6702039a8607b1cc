import type { Narration } from '../../engine/game.ts';
import { msg, type Message } from '../../base/message.ts';
import { jingles } from '../../base/sound.ts';
import { countOf, isAmong, squaresOf, tileAt, widthOf } from './lawn.ts';
import type { GardenEvent, GardenMove, GardenView, Square } from './types.ts';

function nameTile(view: GardenView, square: Square): Message {
  const tile = tileAt(view.tiles, square) ?? '.';
  const kind = { o: 'boot', x: 'poo', '.': 'flag' }[tile] ?? 'clue';
  return msg(`garden.list.${kind}`, { column: square.column, clue: tile });
}

/** Some tiles in words, a line a row, so that the lawn can be played by ear. */
function listTiles(view: GardenView, listed: (square: Square) => boolean): Message[] {
  const squares = squaresOf(view.tiles).filter(listed);
  return [...new Set(squares.map(({ row }) => row))].map((row) => {
    const tiles = squares.filter((square) => square.row === row);
    return msg('garden.list.row', { row, tiles: tiles.map((square) => nameTile(view, square)) });
  });
}

/** The whole lawn; or, after a move, just the tiles that it showed and `tell` did not name. */
function readBoard(view: GardenView, events?: readonly GardenEvent[]): Message[] {
  const [event] = events ?? [];
  return listTiles(view, (square) => {
    const tile = tileAt(view.tiles, square);
    if (!event) return tile !== '.' || isAmong(view.flags, square);
    if (view.ending) return tile === 'x';
    return event.type === 'boot' && isAmong(event.spread, square);
  });
}

function tellEvent(event: GardenEvent, view: GardenView): Message {
  if (event.type === 'resigned') return msg('garden.told.resigned');
  const { row, column } = event;
  const values = { row, column, lives: view.lives };
  if (event.type !== 'boot') return msg(`garden.told.${event.type}`, values);
  if (view.mode === 'classic') {
    const boots = countOf(view.tiles.slice(row - 1, row), 'o');
    return msg('garden.told.boot', { ...values, boots, columns: widthOf(view.tiles) });
  }
  if (event.spread.length === 0) {
    return msg('garden.told.clue', { row, column, clue: tileAt(view.tiles, event) ?? '' });
  }
  return msg('garden.told.spread', { row, column, more: event.spread.length });
}

export const narration: Narration<GardenMove, GardenView, GardenEvent> = {
  describe: (view) => [
    msg('garden.situation', {
      rows: view.tiles.length,
      columns: widthOf(view.tiles),
      poos: view.poos,
      lives: view.lives,
    }),
  ],

  readBoard,

  tell: (events, view) => events.map((event) => tellEvent(event, view)),

  prompt: ({ poosFound }) => msg('garden.prompt', { found: poosFound }),

  conclude: ({ ending, clearRow, poosFound }) =>
    ending && clearRow ? [msg(`garden.end.${ending}`, { row: clearRow, found: poosFound })] : [],

  label: (move) =>
    move.type === 'resign'
      ? msg('garden.move.resign')
      : msg(`garden.move.${move.type}`, { row: move.row, column: move.column }),

  mood: ([event]) => (event?.type === 'boot' ? 'good' : event?.type === 'poo' ? 'bad' : undefined),

  sounds([event], { ending }) {
    if (ending) return ending === 'crossed' ? jingles.won : jingles.lost;
    if (event?.type === 'poo') return jingles.bad;
    return event?.type === 'boot' && event.spread.length > 0 ? jingles.good : jingles.step;
  },
};

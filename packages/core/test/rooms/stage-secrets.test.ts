// Two rooms whose deals differ only in their secret, and whose players do equally well in them,
// must have the same stage until the reveal. Then neither the secret nor anybody's moves are on it.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isRefusal } from '../../src/base/refusal.ts';
import { apply, NO_ROOM } from '../../src/rooms/rules/apply.ts';
import { stageView } from '../../src/rooms/stage/view.ts';
import { openRoom, SNIFF, withWord } from './players.ts';
import { startServer } from './server.ts';

const PLAYERS = 3;
const ABC = 'abcdefghijklmnopqrstuvwxyz';
const PADS = ['green', 'red', 'yellow', 'blue'];

const shift = (text: string, by: number) =>
  text.replace(/[a-z]/g, (letter) => ABC[(ABC.indexOf(letter) + by) % 26]);
const turn = (pad: string, by: number) => PADS[(PADS.indexOf(pad) + 1 + (by % 3)) % 4];

const garden = {
  moveOn: ({ view }, _, dice) => ({
    type: 'step',
    row: 1 + (dice % view.tiles.length),
    column: 1 + ((dice >> 5) % view.tiles[0].length),
  }),
  // The lawn is turned over from side to side, and sometimes from top to bottom too.
  deal(setup, by) {
    const layout = setup.layout.map((row) => [...row].reverse().join(''));
    return { ...setup, layout: by % 2 ? layout.reverse() : layout };
  },
  move: ({ row, column }, by, { layout }) => ({
    type: 'step',
    row: by % 2 ? layout.length + 1 - row : row,
    column: layout[0].length + 1 - column,
  }),
};

/** `deal` changes the secret, and `move` changes a move to match. */
const CASES = [
  {
    name: 'Hangman',
    plan: withWord('banana split'),
    moveOn: (_, __, dice) => ({ type: 'letter', letter: 'bansplitxzqw'[dice % 12] }),
    deal: (setup, by) => ({ ...setup, word: shift(setup.word, by) }),
    move: (move, by) => ({ ...move, letter: shift(move.letter, by) }),
  },
  { name: 'Garden', plan: { game: 'garden' }, ...garden },
  { name: 'Sniff', plan: SNIFF, ...garden },
  {
    name: 'Simon',
    plan: { game: 'simon' },
    moveOn({ view }, { sequence }, dice) {
      if (view.phase === 'ready') return { type: 'spell' };
      const pad = sequence[view.seats[0].progress];
      return { type: 'press', seat: 0, pad: dice % 9 ? pad : turn(pad, dice) };
    },
    deal: (setup, by) => ({ ...setup, sequence: setup.sequence.map((pad) => turn(pad, by)) }),
    move: (move, by) => (move.pad ? { ...move, pad: turn(move.pad, by) } : move),
  },
  {
    name: 'Spelling',
    plan: { game: 'spell' },
    moveOn: ({ view }, _, dice) => ({ type: 'spell', word: (dice % 3 && view.cue?.word) || 'qq' }),
    deal: (setup, by) => ({
      ...setup,
      words: setup.words.map(({ word }) => ({ word: shift(word, by) })),
    }),
    move: (move, by) => ({ ...move, word: shift(move.word, by) }),
  },
];

async function logOf(plan: object) {
  const server = startServer();
  await (await openRoom(server, PLAYERS, { ...plan, seed: 'stage' })).start();
  return server.rows.flatMap(({ entries }) => JSON.parse(entries));
}

async function roomOf(log, redeal = (setup) => setup) {
  let room = NO_ROOM;
  for (const entry of log) {
    const { deal } = entry;
    room = await apply(
      room,
      deal ? { ...entry, deal: { ...deal, setup: redeal(deal.setup) } } : entry,
      0,
    );
  }
  return room;
}

const moved = (room, seat: number, move: object) =>
  apply(room, { type: 'moved', seat, id: 'a', at: 0, moves: [move] }, 0);

const turns = fc.array(fc.tuple(fc.integer({ min: 1, max: PLAYERS }), fc.nat(9999)), {
  minLength: 20,
  maxLength: 50,
});

test.each(CASES)('$name’s stage does not depend on the secret until the reveal', async (game) => {
  const log = await logOf(game.plan);
  const stages = new Set();
  const property = fc.asyncProperty(fc.integer({ min: 1, max: 25 }), turns, async (by, played) => {
    let one = await roomOf(log);
    let other = await roomOf(log, (setup) => game.deal(setup, by));
    const { setup } = one.latest.deal;
    for (const [seat, dice] of played) {
      const isGivingUp = dice % 60 === 0;
      const move = isGivingUp
        ? { type: 'resign' }
        : game.moveOn(one.latest.boards.get(seat), setup, dice);
      const next = await moved(one, seat, move);
      if (isRefusal(next) || next.latest.isOver) continue;
      one = next;
      other = await moved(other, seat, isGivingUp ? move : game.move(move, by, setup));
      expect(stageView(other)).toEqual(stageView(one));
      stages.add(JSON.stringify(stageView(one)));
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 15 });
  // The stage did follow the play, and does tell the secret in the end.
  expect(stages.size).toBeGreaterThan(20);
  async function revealOf(room) {
    const first = game.moveOn(room.latest.blank, room.latest.deal.setup, 1);
    return stageView(await apply(await moved(room, 1, first), { type: 'ended' }, 0)).reveal;
  }
  expect(await revealOf(await roomOf(log))).not.toEqual(
    await revealOf(await roomOf(log, (setup) => game.deal(setup, 3))),
  );
});

test('Legend’s stage tells neither the dice nor where a hero has gone', async () => {
  const log = await logOf({ game: 'legend' });
  const [stages, spots] = [new Set(), new Set()];
  for (const seed of [1, 2, 3]) {
    const room = await roomOf(log, (setup) => ({ ...setup, seed }));
    const { position, view } = room.latest.blank;
    for (const walk of position.rules.moves(view).filter(({ type }) => type === 'move')) {
      const { scene, figures } = stageView(await moved(room, 1, walk));
      // A spot may heal, hurt or start a fight, which is how the hero is doing and not where.
      stages.add(JSON.stringify([scene, { ...figures[0].figure, lives: 0, isFighting: 0 }]));
      spots.add(walk.spot);
    }
  }
  expect(spots.size).toBeGreaterThan(2);
  expect(stages.size).toBe(1);
});

import { expect, test } from 'vitest';
import { keyOf, padOfKey } from './keys.ts';
import { narration } from './narration.ts';
import { PADS } from './pads.ts';
import { table } from './test/table.ts';
import { format, parse } from './typing.ts';

function atLevelThree(players = 1) {
  const game = table({ typed: true, players });
  game.clear(2);
  return game;
}

function read(line: string, view = atLevelThree().view(), t = undefined) {
  const parsed = parse(line, view, undefined, t);
  return parsed.refused ?? parsed.moves.map((move) => format(move, view)).join(', ');
}

test.each(['red red blue', ' RED, Red,blue. ', 'r r b'])('“%s” presses three pads', (line) => {
  expect(read(line)).toBe('red, red, blue');
});

test.each(['', 'red purple', '1', '²', 'red\u001b[A'])('%j presses nothing', (line) => {
  expect(read(line)).toBe('colour');
});

test('spare colours never spill into the next level', () => {
  expect(read('red red blue green')).toBe('too-many');
});

test('nothing is pressed after a wrong colour', () => {
  expect(read('red green blue')).toBe('red, green');
});

test('colours may be typed in the player’s language, without accents, or in English', () => {
  const german = { green: 'Grün', red: 'Rot', yellow: 'Gelb', blue: 'Blau' };
  const t = ({ id }) => german[id.split('.').at(-1)];
  expect(read('rot red grun', undefined, t)).toBe('red, red, green');
  expect(read('g', undefined, t)).toBe('colour');
});

test('several players take turns, or say who they are', () => {
  const game = atLevelThree(2);
  expect(['red', '2: red', '3 red'].map((line) => read(line, game.view()))).toEqual([
    '1 red',
    '2 red',
    'seat',
  ]);
  for (const pad of game.view().sequence) game.press(pad, 0);
  expect(read('red', game.view())).toBe('2 red');
});

test('the sequence is given to memorise, and appears nowhere else', () => {
  const game = atLevelThree();
  const view = game.view();
  const rest = [
    narration.describe(view),
    narration.prompt(view),
    narration.tell(game.events, view),
  ];
  expect(JSON.stringify(narration.memorise(view))).toMatch(/red.*red.*blue/);
  expect(JSON.stringify(rest)).not.toMatch(/pad\./);
  game.press('red');
  expect(narration.memorise(game.view())).toBeUndefined();
});

test.each([1, 2, 3, 4])('with %i playing, each key belongs to one pad of one player', (players) => {
  for (let seat = 0; seat < players; seat++) {
    for (const pad of PADS)
      expect(padOfKey(players, keyOf(players, seat, pad))).toEqual({ seat, pad });
  }
  for (const key of ['', 'z', 'qw', 'ArrowUp']) expect(padOfKey(players, key)).toBeUndefined();
});

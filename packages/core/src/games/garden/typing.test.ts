import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rules } from './rules.ts';
import { dealt, flag, play, step } from './test/play.ts';
import { format, parse } from './typing.ts';

const classic = rules.view(play(await dealt('classic', 'normal', 1)));
const sniff = { ...classic, mode: 'sniff' as const };

test.each(['3 4', '3,4', ' 3 , 4 ', '3\t4'])('%j is row 3, column 4', (line) => {
  expect(parse(line, classic)).toEqual({ moves: [step(3, 4)] });
});

test.each([
  ['3', step(3, 4)],
  ['FLAG 3', flag(3, 4)],
])('%j waits for its column', (line, move) => {
  const { pending } = parse(line, sniff);
  expect(parse('4', sniff, pending)).toEqual({ moves: [move] });
});

test('a whole square replaces a waiting row', () => {
  expect(parse('5 6', classic, '3')).toEqual({ moves: [step(5, 6)] });
});

test.each(['', 'a', '3 b', '²', '3 4 5', '-1 2', '1.5 2', 'flag'])('%j is unreadable', (line) => {
  expect(parse(line, sniff)).toMatchObject({ refused: 'unreadable' });
});

test.each(['0 1', '9', '1 9', '34', `${'9'.repeat(400)} 1`])('%j is over the fence', (line) => {
  expect(parse(line, classic)).toMatchObject({ refused: 'range' });
});

test('every move reads back as it is written', () => {
  for (const move of [...rules.moves(sniff), flag(8, 1)]) {
    expect(parse(format(move), sniff)).toEqual({ moves: [move] });
  }
});

test('whatever is typed, a move lies inside the garden', () => {
  const line = fc.string({ unit: fc.constantFrom(...'0189 ,f-.') });
  const inside = fc.property(line, fc.constantFrom(undefined, '3'), (text, pending) => {
    for (const move of parse(text, sniff, pending).moves ?? []) {
      expect(rules.moves(sniff)).toContainEqual({ ...move, type: 'step' });
    }
  });
  fc.assert(inside, { seed: 1, numRuns: 1000 });
});

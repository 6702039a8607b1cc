import { expect, test } from 'vitest';
import Grid from './grid.ts';

function draw(...writes: [x: number, text: string, clip?: { x1?: number; x2?: number }][]): string {
  const grid = new Grid({ width: 8, height: 1 });
  for (const [x, text, clip = {}] of writes) {
    grid.clip(clip);
    grid.write(x, 0, text, { transformers: [] });
    grid.unclip();
  }
  return grid.get().output;
}

test('nothing runs past the edge', () => {
  expect(draw([6, 'abcd\nef'])).toBe('      ab');
});

test('half of a wide character becomes a space', () => {
  expect(draw([0, '💩💩|'], [1, 'ab'])).toBe(' ab |');
  expect(draw([0, '.....'], [0, '💩💩', { x1: 1, x2: 3 }])).toBe('.  ..');
});

test('a style ends where its text does, and an inner colour keeps the outer weight', () => {
  expect(draw([0, '\x1b[1ma\x1b[38;5;9mb\x1b[39m\x1b[22mc'])).toBe(
    '\x1b[1ma\x1b[0m\x1b[1m\x1b[38;5;9mb\x1b[0mc',
  );
});

test('no escape but a style gets through', () => {
  expect(draw([0, 'a\x1b[2Jm\x1b]0;b\x07'])).toBe('a2Jm]0;b');
});

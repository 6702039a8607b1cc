import { expect, test } from 'vitest';
import { withDefaults } from '../../engine/options.ts';
import { seeded } from '../../base/random.ts';
import { game } from './game.ts';
import { table } from './test/table.ts';

const deal = (options = {}, seed = '7') =>
  game.deal({ options: withDefaults(game.options, options), random: seeded(seed) }).setup;

test('ten levels and five seconds a press are the default, and hard allows three', () => {
  expect(deal().sequence).toHaveLength(10);
  const limits = [{}, { difficulty: 'easy' }, { difficulty: 'hard' }, { untimed: true }];
  expect(limits.map((options) => deal(options).limit)).toEqual([5000, 5000, 3000, null]);
});

test('a seed gives one song, whatever the other options', () => {
  const other = deal({ ...game.lineOptions, levels: 31, players: 3, tempo: '1978' });
  expect(other.sequence.slice(0, 10)).toEqual(deal().sequence);
  expect(deal({}, '8').sequence).not.toEqual(deal().sequence);
});

test('a colour may come three times in a row, but not four', () => {
  const songs = Array.from({ length: 50 }, (_, seed) => deal({ levels: 99 }, `${seed}`).sequence);
  const text = songs.map((song) => song.map((pad) => pad[0]).join('')).join(' ');
  expect(text).toMatch(/(\w)\1\1/);
  expect(text).not.toMatch(/(\w)\1\1\1/);
});

test('a game for lines or bots is ready for its first colour, with no clock', () => {
  const typed = table(deal(game.lineOptions));
  expect(typed.view()).toMatchObject({ phase: 'repeat', level: 1, sequence: [deal().sequence[0]] });
  expect(typed.wakeAt()).toBeUndefined();
});

test('a shared result counts levels and names no colour', () => {
  const played = table();
  played.clear(2);
  played.watch();
  played.press('blue');
  expect(game.tally(played.view())).toEqual({ players: 1, score: 3, emoji: ['⭐⭐❌⬜⬜'] });
});

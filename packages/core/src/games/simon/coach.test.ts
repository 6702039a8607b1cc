import { expect, test } from 'vitest';
import { coach } from './coach.ts';
import { table } from './test/table.ts';

function review(presses, changes = {}) {
  const game = table(changes);
  game.watch();
  game.wait(400);
  game.press('red');
  for (const level of presses) {
    game.watch();
    for (const [ms, pad] of level) {
      game.wait(ms);
      game.press(pad);
    }
  }
  return Object.fromEntries(coach.remarks(game.turns).map(({ id, values }) => [id, values]));
}

const levelTwo = [
  [500, 'red'],
  [2100, 'red'],
];

test('the review names the slip, the usual pace and the longest think, leaving out playback', () => {
  expect(
    review([
      levelTwo,
      [
        [600, 'red'],
        [300, 'green'],
      ],
    ]),
  ).toMatchObject({
    'simon.review.slip': { level: 3, slip: { id: 'simon.slip.wrong', values: { step: 2 } } },
    'simon.review.pace': { seconds: 0.5 },
    'simon.review.longest': { seconds: 2.1, level: 2, step: 2 },
  });
});

test.each([
  ['known', ['green']],
  ['ahead', ['red', 'blue']],
  ['newest', ['red', 'red', 'green']],
])('it tells what kind of slip it was: %s', (kind, pads) => {
  const remarks = review([levelTwo, pads.map((pad) => [300, pad])]);
  expect(Object.keys(remarks)).toContain(`simon.review.${kind}`);
});

test('a typed game has no pace to speak of', () => {
  const remarks = review([levelTwo], { typed: true, sequence: ['red', 'red'] });
  expect(Object.keys(remarks)).toEqual(['simon.review.flawless']);
});

// CHILDREN=10 prints the figures of docs/path.md.
import { afterAll, expect, test } from 'vitest';
import { SPELLERS } from './learner.ts';
import { simulate } from './simulation.ts';

const CHILDREN = Number(process.env.CHILDREN ?? 1);
const SETTLING_GAMES = 5;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const percent = (games) =>
  (100 * sum(games.map((it) => it.right))) / sum(games.map((it) => it.all));

async function figuresOf(year, speller, way) {
  const runs = [];
  for (let child = 0; child < CHILDREN; child++)
    runs.push(await simulate({ year, speller, way, child }));
  const mean = (figure) => sum(runs.map(figure)) / CHILDREN;
  const settled = runs.map(({ games }) => percent(games.slice(SETTLING_GAMES)));
  return {
    soon: mean(({ games }) => percent(games.slice(SETTLING_GAMES, 2 * SETTLING_GAMES))),
    lowest: Math.min(...settled),
    highest: Math.max(...settled),
    fewestNew: Math.min(...runs.flatMap(({ games }) => games.map(({ fresh }) => fresh))),
    learnt: mean(({ learnt }) => learnt),
    gained: mean(({ gained }) => gained),
  };
}

const table = [
  '| way | year | speller | games 6–10 | worst | best | fewest new | learnt | at random | gained | at random |',
];
afterAll(() => void (process.env.CHILDREN && console.log(table.join('\n'))));

function expectSettled(share: number, whose: string): void {
  expect.soft(share, whose).toBeGreaterThanOrEqual(70);
  expect.soft(share, whose).toBeLessThanOrEqual(90);
}

test.each(Object.keys(SPELLERS))(
  'the path suits %s spellers of every year',
  { timeout: 600_000 },
  async (speller) => {
    const early = [];
    for (const year of [1, 2, 3, 4, 5, 6]) {
      const random = await figuresOf(year, speller, 'random');
      for (const way of ['level', 'scheme']) {
        const { soon, lowest, highest, fewestNew, learnt, gained } = await figuresOf(
          year,
          speller,
          way,
        );
        const figures = [
          soon,
          lowest,
          highest,
          fewestNew,
          learnt,
          random.learnt,
          gained,
          random.gained,
        ];
        table.push(
          `| ${[way, year, speller, ...figures.map((it) => it.toFixed(1))].join(' | ')} |`,
        );
        const whose = `year ${year}, by ${way}`;
        early.push(soon);
        expectSettled(lowest, whose);
        expectSettled(highest, whose);
        expect.soft(fewestNew, whose).toBeGreaterThan(0);
        expect.soft(learnt, whose).toBeGreaterThanOrEqual(2 * random.learnt);
        expect.soft(gained, whose).toBeGreaterThanOrEqual(2 * Math.max(1, random.gained));
      }
    }
    // Fifty words of one child say little, so games 6 to 10 are judged over all the years.
    expectSettled(sum(early) / early.length, 'games 6 to 10');
  },
);

const mean = (numbers) => sum(numbers) / numbers.length;

/** So many children of each kind of speller in each of these years. */
async function runsOf(years, children, given) {
  const runs = [];
  for (const year of years)
    for (const speller of Object.keys(SPELLERS))
      for (let child = 0; child < children; child++)
        runs.push(await simulate({ year, speller, child, ...given }));
  return runs;
}

test('with no voice, words are still learnt', { timeout: 600_000 }, async () => {
  const runs = await runsOf(CHILDREN > 1 ? [1, 2, 3, 4, 5, 6] : [2], CHILDREN, { way: 'silent' });
  const shares = runs.map(({ games }) => percent(games.slice(SETTLING_GAMES)));
  const learnt = runs.map((run) => run.learnt);
  const range = (all) => [Math.min(...all), mean(all), Math.max(...all)].map(Math.round).join(' ');
  table.push(`No voice (least, mean, most): right ${range(shares)}, learnt ${range(learnt)}`);
  // A new word is shown, and so nearly always right. That takes some children over 90%.
  expect(Math.min(...shares)).toBeGreaterThanOrEqual(70);
  expectSettled(mean(shares), 'with no voice');
  expect(Math.min(...learnt)).toBeGreaterThanOrEqual(20);
});

test('after help with the first game, the path soon comes down', { timeout: 600_000 }, async () => {
  const runs = await runsOf([1, 2], Math.max(4, CHILDREN), { way: 'helped', days: 12 });
  const shares = [0, 1, 2, 3, 4].map((at) => percent(runs.map(({ games }) => games[at])));
  table.push(`After help, games 1 to 5: ${shares.map(Math.round).join(' ')}`);
  expect(shares[1]).toBeGreaterThanOrEqual(55);
  expect(Math.min(...shares.slice(2))).toBeGreaterThanOrEqual(70);
});

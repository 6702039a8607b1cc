// docs/rooms.md has the figures, which are those of RUNS=1000.
import { expect, test } from 'vitest';
import { seeded } from '../../packages/core/src/base/random.ts';
import { chance } from './bots.ts';
import { playSeries } from './series.ts';

const RUNS = Number(process.env.RUNS ?? 48);
const PARTY = { mode: 'party' };
const SKILLS = [0.8, 0.65, 0.5, 0.35];

const percent = (count: number, of: number): number => Math.round((1000 * count) / of) / 10;
/** Three standard deviations of a share, in per cent. */
const margin = (share: number, runs: number): number =>
  300 * Math.sqrt((share * (1 - share)) / runs);

/** Gives the share of the parties that each seat, and each of the skills, has won. */
async function parties(skills: readonly number[]) {
  const [bySeat, bySkill] = [skills.map(() => 0), skills.map(() => 0)];
  let [minutes, unpraised] = [0, 0];
  for (let run = 0; run < RUNS; run++) {
    const order = seeded(`seats ${run}`).shuffle([...skills.keys()]);
    const played = await playSeries(
      PARTY,
      order.map((at) => skills[at]),
      `party ${run}`,
    );
    const { players, awards } = played.view;
    bySeat[players[0].seat - 1]++;
    bySkill[order[players[0].seat - 1]]++;
    minutes += played.minutes / RUNS;
    unpraised += players.filter(
      ({ seat, place }) => place > 1 && !awards.some((one) => one.seat === seat),
    ).length;
  }
  const shares = (wins) => wins.map((count) => percent(count, RUNS));
  const figures = { bySeat: shares(bySeat), bySkill: shares(bySkill), minutes, unpraised };
  console.info(skills, figures);
  return figures;
}

test('the best of four wins most parties but not nearly all, in about 15 minutes', async () => {
  const { bySkill, minutes, unpraised } = await parties(SKILLS);
  expect(bySkill[0]).toBeGreaterThan(50);
  expect(bySkill[0]).toBeLessThan(85);
  expect(Math.abs(minutes - 15)).toBeLessThan(2.5);
  expect(unpraised).toBe(0);
});

test('among equals, no seat has an edge', async () => {
  const { bySeat } = await parties([0.6, 0.6, 0.6, 0.6]);
  for (const share of bySeat) expect(Math.abs(share - 25)).toBeLessThan(margin(0.25, RUNS));
});

// A few dozen parties could show nothing about so many seats.
test.runIf(RUNS >= 200).each([8, 12, 30])('nor has any among %i', async (size) => {
  const { bySeat } = await parties(Array.from({ length: size }, () => 0.6));
  const spread = bySeat.reduce((sum, share) => sum + ((share * size) / 100 - 1) ** 2, 0);
  // Pearson's chi-squared, against its mean and three of its standard deviations.
  expect((spread * RUNS) / size).toBeLessThan(size - 1 + 3 * Math.sqrt(2 * (size - 1)));
});

test.each([
  ['hangman', 5],
  ['garden', 3],
  ['spell', 1],
  ['simon', 1],
])('in %s the Dragon can be beaten, and can win, against 2 or 30', async (game, rounds) => {
  // Fewer rooms than this could all be won by chance.
  const runs = Math.max(24, RUNS / 4);
  const wins = [];
  for (const size of [2, 30]) {
    let won = 0;
    for (let run = 0; run < runs; run++) {
      // Rooms differ from each other, from weak to strong, and so do the players in each.
      const random = seeded(`skills ${run}`);
      const middle = 0.2 + (0.6 * (run + 0.5)) / runs;
      const skills = Array.from({ length: size }, () => middle + 0.4 * (chance(random) - 0.5));
      const { view } = await playSeries(
        { mode: 'together', game, rounds },
        skills,
        `dragon ${run}`,
      );
      if (view.dragon.outcome === 'won') won++;
    }
    wins.push(percent(won, runs));
  }
  console.info(game, wins);
  for (const share of wins) expect(Math.abs(share - 70)).toBeLessThan(15 + margin(0.7, runs) / 3);
});

// The balance of Legend's ladder. The runs are seeded, so every machine gives the same figures.
import { content } from '@parlour/content';
import { isRefusal, loadGame } from '@parlour/core';
import type { LegendMove, LegendView } from '@parlour/core/legend';
import { simulate } from '@parlour/core/tasks';
import type { Figure, Row } from './row.ts';

const HEROES = ['knight', 'assassin', 'wizard'];
const GAMES = 500;
const TOP_RANK = 10;

const mean = (values: readonly number[]): number => values.reduce((a, b) => a + b) / values.length;
const measured = new Map<string, number[]>();

/** Each hero's share of wins, as `parlour sim legend` gives it. */
async function wins(policy: string, rank: number): Promise<number[]> {
  const key = `${policy} ${rank}`;
  const shares = measured.get(key) ?? [];
  for (const hero of HEROES.slice(shares.length)) {
    const trial = { game: 'legend', options: { hero, rank }, policy, games: GAMES, lang: 'en' };
    const result = await simulate({ ...trial, content });
    if (isRefusal(result)) throw new Error(`${policy} could not play at rank ${rank}.`);
    shares.push((100 * result.won) / result.games);
  }
  measured.set(key, shares);
  return shares;
}

/** The share of its offers on which `best` takes each reward, at rank 5. */
async function pickShares(): Promise<[reward: string, share: number][]> {
  const ladder = await (await loadGame('legend')).laterVersions?.[0]?.();
  const coach = await ladder?.coach?.();
  if (!ladder || !coach?.hint) throw new Error('The ladder has no coach.');
  const { rules } = ladder;
  const counts = new Map<string, { offered: number; taken: number }>();
  for (let seed = 0; seed < GAMES * HEROES.length; seed++) {
    const hero = HEROES[seed % HEROES.length];
    let state = rules.start({ hero, difficulty: 'normal', rank: 5, seed, layout: seed });
    while (!rules.outcome(state)) {
      const view = rules.view(state) as LegendView;
      const move = (await coach.hint(view, content))?.move as LegendMove;
      for (const reward of view.offer) {
        const { offered = 0, taken = 0 } = counts.get(reward) ?? {};
        const isTaken = move.type === 'take' && move.reward === reward;
        counts.set(reward, { offered: offered + 1, taken: taken + Number(isTaken) });
      }
      const step = rules.step(state, move, 0);
      if (isRefusal(step)) throw new Error(`A hint was refused: ${step.refused}.`);
      state = step.state;
    }
  }
  return [...counts].map(([reward, { offered, taken }]) => [reward, (100 * taken) / offered]);
}

type Cases = () => Promise<readonly (readonly [name: string, value: number])[]>;

const byHero =
  (policy: string, rank: number): Cases =>
  async () =>
    (await wins(policy, rank)).map((share, index) => [HEROES[index] ?? '', share]);

/** A row for the lowest or the highest of some cases. */
function bound(name: string, title: string, target: Row['target'], cases: Cases): Row {
  return {
    name: `ladder-${name}`,
    title: `Legend’s ladder: ${title}`,
    unit: '%',
    target,
    async measure(): Promise<Figure> {
      const sorted = (await cases()).toSorted(([, a], [, b]) => a - b);
      const [detail, value = NaN] = sorted.at('atLeast' in target ? 0 : -1) ?? [];
      return { value, detail };
    },
  };
}

const band = (
  name: string,
  title: string,
  atLeast: number,
  atMost: number,
  cases: Cases,
): Row[] => [
  bound(`${name}-low`, `${title}, lowest`, { atLeast }, cases),
  bound(`${name}-high`, `${title}, highest`, { atMost }, cases),
];

async function overRanks(measure: (rank: number) => Promise<number>, from = 1): ReturnType<Cases> {
  const cases: [string, number][] = [];
  for (let rank = from; rank <= TOP_RANK; rank++) cases.push([`rank ${rank}`, await measure(rank)]);
  return cases;
}

async function spread(rank: number): Promise<number> {
  const shares = await wins('best', rank);
  return Math.max(...shares) - Math.min(...shares);
}

async function fall(rank: number): Promise<number> {
  return mean(await wins('best', rank - 1)) - mean(await wins('best', rank));
}

const costOf =
  (policy: string): Cases =>
  async () => [[policy, mean(await wins('best', 5)) - mean(await wins(policy, 5))]];

let shares: ReturnType<Cases> | undefined;

export const ladderRows: Row[] = [
  ...band('first', 'best wins at rank 1', 75, 90, byHero('best', 1)),
  ...band('top', 'best wins at rank 10', 25, 45, byHero('best', TOP_RANK)),
  bound('fall', 'smallest fall for a rank', { atLeast: 2 }, () => overRanks(fall, 2)),
  bound('heroes', 'widest gap between heroes', { atMost: 12 }, () => overRanks(spread)),
  ...band('sensible', 'sensible wins at rank 1', 25, 50, byHero('sensible', 1)),
  bound('fighting', 'cost of always fighting', { atLeast: 8 }, costOf('best-fighting')),
  bound('wandering', 'cost of walking at random', { atLeast: 8 }, costOf('best-wandering')),
  ...band('rewards', 'offers of a reward taken', 10, 75, () => (shares ??= pickShares())),
];

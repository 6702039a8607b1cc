import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { content } from '@parlour/content';
import { simulate } from '@parlour/core/tasks';
import { PROGRAM } from '../program.ts';
import { percentile, type Figure, type Row } from '../row.ts';

const BOARDS = 1000;
const HINTED_GAMES = 10;

/** Each time also holds a short game of random steps, so it errs on the slow side. */
async function dealTimes(difficulty: string): Promise<Figure> {
  const times: number[] = [];
  let last = performance.now();
  await simulate({
    game: 'garden',
    options: { mode: 'sniff', difficulty },
    policy: 'random',
    games: BOARDS,
    lang: 'en',
    content,
    onProgress() {
      times.push(performance.now() - last);
      last = performance.now();
    },
  });
  return {
    value: percentile(times, 99),
    detail: `median ${percentile(times, 50).toFixed(1)} ms, of ${times.length} boards`,
  };
}

/** Follows the program's hints across one hard garden. The first also starts the coach's thread. */
async function hintTimes(seed: number): Promise<number[]> {
  const args = `garden --mode sniff --difficulty hard --guest --json --seed ${seed}`.split(' ');
  const child = spawn(process.execPath, [PROGRAM, ...args], { env: {} });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  async function ask(line?: string): Promise<{ status: string; hint?: string }> {
    if (line) child.stdin.write(`${line}\n`);
    return JSON.parse(String((await lines.next()).value)) as { status: string; hint?: string };
  }

  const times: number[] = [];
  try {
    for (let answer = await ask(); answer.status === 'playing';) {
      const asked = performance.now();
      const { hint } = await ask('/hint');
      times.push(performance.now() - asked);
      if (!hint) throw new Error(`Seed ${seed} ran out of hints.`);
      answer = await ask(hint);
    }
  } finally {
    child.stdin.end();
  }
  return times;
}

export const rows: Row[] = [
  ...['easy', 'normal'].map((difficulty) => ({
    name: `garden-deal-${difficulty}`,
    title: `Dealing an 8×8 Sniff garden on ${difficulty}, 99th percentile`,
    unit: ' ms',
    target: { atMost: 50 },
    measure: () => dealTimes(difficulty),
  })),
  {
    name: 'garden-hint',
    title: 'Slowest hint in the hard Sniff garden',
    unit: ' ms',
    target: { atMost: 200 },
    async measure(): Promise<Figure> {
      const times: number[] = [];
      for (let seed = 1; seed <= HINTED_GAMES; seed++) times.push(...(await hintTimes(seed)));
      return {
        value: Math.max(...times),
        detail: `median ${percentile(times, 50).toFixed(1)} ms, of ${times.length} hints`,
      };
    },
  },
];

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { environment, PROGRAM, runNode, tempFolder } from '../program.ts';
import { percentile, ratio, type Figure, type Row } from '../row.ts';

/** Planting and lifting one flag can go on for ever. */
const MOVE = 'flag 8 8\n';
const TIMED_MOVES = 50;

async function gameOf(moves: number): Promise<string> {
  const home = tempFolder();
  const args = [PROGRAM, 'garden', '--mode', 'sniff', '--seed', '1'];
  await runNode(args, { home, input: MOVE.repeat(moves) });
  return home;
}

/** Resumes a copy of the game, and times each move from its line to the answer, which follows the save. */
async function timeMoves(original: string): Promise<number[]> {
  const home = tempFolder();
  cpSync(original, home, { recursive: true });
  const child = spawn(process.execPath, [PROGRAM, 'resume', '--json'], { env: environment(home) });
  const answers = createInterface(child.stdout);
  await once(answers, 'line');
  const times: number[] = [];
  while (times.length < TIMED_MOVES) {
    const start = performance.now();
    child.stdin.write(MOVE);
    const [answer] = (await once(answers, 'line')) as [string];
    times.push(performance.now() - start);
    if ('refused' in (JSON.parse(answer) as object)) throw new Error(`Refused: ${answer}`);
  }
  child.stdin.end();
  await once(child, 'close');
  return times;
}

export const rows: Row[] = [
  {
    name: 'saved-move',
    title: 'A saved move in a game of 10,000 moves, over one in a game of 100',
    unit: '×',
    target: { atMost: 2 },
    async measure(): Promise<Figure> {
      const [long, short] = [await gameOf(10_000), await gameOf(100)];
      const median = (home: string) => async () => percentile(await timeMoves(home), 50);
      const { value, detail } = await ratio(median(long), median(short), 11);
      const [first = 0] = await timeMoves(long);
      return { value, detail: `${detail}; the first after resuming: ${first.toFixed(0)} ms` };
    },
  },
];

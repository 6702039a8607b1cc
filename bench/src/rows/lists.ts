import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bareNode, PROGRAM, runNode, tempFolder } from '../program.ts';
import { ratio, type Figure, type Row } from '../row.ts';

const WORDS = 100_000;

/** Different words of six to ten letters, in no order, the same on every run. */
function listOf(count: number): string {
  const file = join(tempFolder(), 'words.txt');
  const words = Array.from({ length: count }, (_, at) => {
    const stem = (((at * 7_368_787) % 26 ** 5) + 26 ** 5).toString(26);
    return (
      stem.replace(/\d/g, (digit) => 'qrstuvwxyz'.charAt(Number(digit))) + 'ings'.slice(at % 5)
    );
  });
  writeFileSync(file, words.join('\n'));
  return file;
}

/** Runs the whole command, from start-up to the last word printed. */
function checker(count: number): () => Promise<{ ms: number; megabytes: number }> {
  const file = listOf(count);
  const [probe, peak] = [`${file}.cjs`, `${file}.peak`];
  writeFileSync(
    probe,
    `process.on('exit', () => require('fs').writeFileSync(${JSON.stringify(peak)}, String(process.resourceUsage().maxRSS)));`,
  );
  return async () => {
    const { ms, stdout } = await runNode(['-r', probe, PROGRAM, 'words', 'check', file, '--json']);
    const { words } = JSON.parse(stdout) as { words: unknown[] };
    if (words.length !== count) throw new Error(`${words.length} words were read, not ${count}.`);
    return { ms, megabytes: Number(readFileSync(peak, 'utf8')) / 1024 };
  };
}

function growth(name: string, what: string, measure: 'ms' | 'megabytes', unit: string): Row {
  return {
    name,
    title: `${what} for 1,000,000 words, over 100,000`,
    unit: '×',
    target: { atMost: 12 },
    measure() {
      const [long, short] = [checker(WORDS * 10), checker(WORDS)];
      return ratio(
        async () => (await long())[measure],
        async () => (await short())[measure],
        3,
        unit,
      );
    },
  };
}

export const rows: Row[] = [
  {
    name: 'lists-import',
    title: '`parlour words check` on 100,000 words, over `node -e 0`',
    unit: '×',
    target: { atMost: 25 },
    measure(): Promise<Figure> {
      const check = checker(WORDS);
      return ratio(async () => (await check()).ms, bareNode, 11);
    },
  },
  growth('lists-time', 'Time', 'ms', 'ms'),
  growth('lists-memory', 'Peak memory', 'megabytes', 'MB'),
];

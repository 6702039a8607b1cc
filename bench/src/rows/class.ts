import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bareNode, PROGRAM, runNode, tempFolder } from '../program.ts';
import { ratio, type Figure, type Row } from '../row.ts';

const [PUPILS, WORDS] = [40, 100];

async function lastAnswer<Answer>(args: readonly string[], input?: string): Promise<Answer> {
  const { stdout } = await runNode([PROGRAM, ...args, '--json'], { input });
  return JSON.parse(stdout.trimEnd().split('\n').at(-1) ?? '') as Answer;
}

/** Every pupil misspells every word, each in their own way, which makes the longest codes. */
async function handIns(): Promise<string[]> {
  const letters = (number: number): string =>
    number.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'.charAt(Number(digit)));
  const words = Array.from({ length: WORDS }, (_, at) => letters(26 ** 6 + at * 7_368_787));
  const file = join(tempFolder(), 'words.txt');
  writeFileSync(file, words.join('\n'));
  const link = await lastAnswer<{ code: string }>(['class', 'link', file, '--activity', 'spell']);
  const codes: string[] = [];
  for (let pupil = 1; pupil <= PUPILS; pupil++) {
    const slips = words.map((word) => `${word}${letters(pupil)}\n`).join('');
    const args = ['open', link.code, '--name', `${pupil}`, '--guest'];
    codes.push((await lastAnswer<{ code: string }>(args, `${slips.repeat(3)}/handin\n`)).code);
  }
  return codes;
}

export const rows: Row[] = [
  {
    name: 'class-results',
    title: 'Taking in and showing 40 hand-ins of 100 words, over `node -e 0`',
    unit: '×',
    target: { atMost: 15 },
    async measure(): Promise<Figure> {
      const codes = await handIns();
      const args = ['class', 'results', ...codes];
      const { pupils } = await lastAnswer<{ pupils: { words: unknown[] }[] }>(args);
      const cells = pupils.flatMap(({ words }) => words).length;
      if (cells !== PUPILS * WORDS) throw new Error(`The grid has ${cells} cells.`);
      return ratio(async () => (await runNode([PROGRAM, ...args])).ms, bareNode, 11);
    },
  },
];

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { run, tempFolder } from './program.ts';

/** Every saved file, by its path inside the data folder. */
export function filesIn(home: string): Record<string, string> {
  const names = readdirSync(home, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.json'),
  );
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(home, name), 'utf8')]));
}

export function recordsIn(home: string) {
  return Object.entries(filesIn(home))
    .filter(([name]) => name.startsWith('profiles') && name.includes('finished'))
    .map(([name, text]) => ({ path: join(home, name), ...JSON.parse(text) }));
}

/** A data folder with one finished game of Garden and one unfinished game of Hangman. */
export async function playedHome(): Promise<string> {
  const home = tempFolder();
  await run('garden --seed 7', '1 1\n/resign\n', { home });
  await run('hangman --word walrus', 'w\nz\n', { home });
  return home;
}

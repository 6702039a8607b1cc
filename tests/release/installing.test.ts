import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { openTerminal } from '../../apps/cli/test/terminal.ts';
import { clone, place, run, start, withFreshClone } from './clone.ts';

withFreshClone();

/** Installs Parlour as a package outside the checkout, and wins a game on the full screen. */
async function installAndPlay(name: string, source: string) {
  const prefix = join(place, name);
  await run(place, [
    'npm',
    'install',
    '--global',
    '--install-links',
    '--no-audit',
    '--prefix',
    prefix,
    source,
  ]);
  const terminal = openTerminal('hangman --word cat --guest', {
    program: join(prefix, 'bin/parlour'),
    env: { PATH: dirname(process.execPath) },
  });
  await terminal.waitFor('Tab menu');
  terminal.type('cat');
  await terminal.waitFor('You win');
  return fs.readdirSync(join(prefix, 'lib/node_modules/parlour'), { recursive: true }) as string[];
}

test('npm start gets a fresh clone ready, and leaves input and output to the game', async () => {
  const { stdout } = await start(clone, 'hangman --word cat --json', 'c\na\nt\n');
  const statuses = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line).status);
  expect(statuses).toEqual(['playing', 'playing', 'playing', 'won']);
  expect((await run(clone, ['git', 'status', '--porcelain'])).stdout).toBe('');
});

test('a later start builds nothing, keeps the exit status, and finds files where the player stands', async () => {
  await start(clone, '--version');
  fs.writeFileSync(join(clone, 'docs/words.txt'), 'owl\n');
  const { stdout, stderr } = await start(join(clone, 'docs'), 'words check words.txt --json');
  expect([JSON.parse(stdout).words, stderr]).toEqual([[{ word: 'owl' }], '']);
  await expect(start(clone, 'chess')).rejects.toMatchObject({ code: 2 });
});

test('an edit is built by the next start', async () => {
  const messages = join(clone, 'packages/content/data/en/messages/cli.json');
  fs.writeFileSync(messages, fs.readFileSync(messages, 'utf8').replace('Examples:', 'Try these:'));
  expect((await start(clone, '--help')).stdout).toContain('Try these:');
});

test('the tarball installs and plays, with its licences and nothing else to fetch', async () => {
  const { stdout } = await run(clone, ['npm', 'pack', '--silent', '--pack-destination', place]);
  const files = await installAndPlay('from-tarball', join(place, stdout.trim()));
  expect(files).toContain('apps/cli/dist/LICENSES.txt');
  expect(files).toContain('apps/cli/dist/completions/_parlour');
  expect(fs.existsSync(join(place, 'from-tarball/share/man/man1/parlour.1'))).toBe(true);
  expect(files.filter((file) => /node_modules|\.tsx?$/.test(file))).toEqual([]);
});

test('a git URL installs and plays', async () => {
  const files = await installAndPlay('from-git', `git+${pathToFileURL(clone).href}`);
  expect(files).toContain('apps/cli/dist/LICENSES.txt');
});

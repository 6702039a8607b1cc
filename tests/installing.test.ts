import { execFile } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, delimiter, dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openTerminal } from '../apps/cli/test/terminal.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const UNTRACKED = /^(\.git|\.next|\.turbo|node_modules|dist|out|generated|test-results)$/;

const place = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'parlour-install-')));
const clone = join(place, 'a clone');

/** The tester's own settings, such as a registry, without the tools of the run that started this. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(?!config_)|npm_config_(user_agent|local_prefix|package|call)|INIT_CWD|NODE_PATH|GIT_)/.test(
          name,
        ),
    ),
  ),
  PATH: [dirname(process.execPath), ...(process.env.PATH ?? '').split(delimiter)]
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
  LC_ALL: 'en_US.UTF-8',
  LANGUAGE: '',
  PARLOUR_HOME: join(place, 'home'),
};

function run(cwd: string, [command, ...args]: string[], input = '') {
  const running = promisify(execFile)(command, args, { cwd, env });
  running.child.stdin?.on('error', () => undefined).end(input);
  return running;
}

const start = (cwd: string, args: string, input?: string) =>
  run(cwd, ['npm', 'start', '--silent', '--', ...args.split(' ')], input);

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

beforeAll(async () => {
  fs.cpSync(ROOT, clone, { recursive: true, filter: (path) => !UNTRACKED.test(basename(path)) });
  const git = [
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.org',
    '-c',
    'commit.gpgsign=false',
  ];
  for (const args of [['init'], ['add', '.'], ['commit', '-qm', 'Test']])
    await run(clone, [...git, ...args]);
});

afterAll(() => fs.rmSync(place, { recursive: true, force: true }));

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
  expect(files.filter((file) => /node_modules|\.tsx?$/.test(file))).toEqual([]);
});

test('a git URL installs and plays', async () => {
  const files = await installAndPlay('from-git', `git+${pathToFileURL(clone).href}`);
  expect(files).toContain('apps/cli/dist/LICENSES.txt');
});

import {
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openJson, PROGRAM, run, runJson, tempFolder } from './program.ts';
import { filesIn, playedHome, recordsIn } from './saved.ts';
import { openTerminal } from './terminal.ts';

const PANGRAM = ['hangman', '--word', 'the quick brown fox jumps over a lazy dog'];
const LETTERS = Array.from('abcdefghijklmnopqrstuvwxy');

test.each([1, 6, 13])(
  'killed in a burst of moves after showing %i, the game resumes with all that were shown',
  async (count) => {
    const home = tempFolder();
    const game = await openJson(PANGRAM, { home });
    for (const letter of LETTERS.slice(0, count - 1)) await game.send(letter);
    await game.send(LETTERS.slice(count - 1).join('\n'));
    game.child.kill('SIGKILL');
    const shown = (await game.end()).stdout.split('\n').length - 2;
    const [resumed, last] = await runJson('resume', ['z'], { home });
    expect(26 - resumed.moves.length).toBeGreaterThanOrEqual(shown);
    expect(last.refused).toBeUndefined();
    expect(recordsIn(home)[0].moves.length).toBeGreaterThan(shown);
  },
);

test('a move on the full screen is saved by the time it shows', async () => {
  const home = tempFolder();
  const terminal = openTerminal('hangman --word walrus', { home });
  await terminal.waitFor('What shall we call you?');
  terminal.type('\r9\rz');
  await terminal.waitFor('Lives: 6');
  terminal.kill('SIGKILL');
  await openTerminal('resume', { home }).waitFor('Lives: 6');
});

test('two terminals on one game both keep their moves and their endings', async () => {
  const home = tempFolder();
  await run('hangman --word walrus', 'w\n', { home });
  const [one, two] = await Promise.all([
    openJson('resume', { home }),
    openJson('resume', { home }),
  ]);
  for (const [hit, miss] of ['ab', 'lc', 'rd', 'ue'])
    await Promise.all([one.send(hit), two.send(miss)]);
  await Promise.all([one.send('s'), two.send('/resign')]);
  const endings = recordsIn(home).map(({ moves, ending }) => [moves.length, ending?.won]);
  expect(endings.sort()).toEqual([
    [6, false],
    [6, true],
  ]);
});

test('four terminals that finish games at once lose none of them', async () => {
  const home = tempFolder();
  const input = '1 1\n/resign\n/again\n'.repeat(10);
  const runs = await Promise.all([1, 2, 3, 4].map(() => run('garden', input, { home })));
  expect(runs.map(({ stderr }) => stderr).join('')).toBe('');
  expect((await runJson('stats', [], { home }))[0].garden.played).toBe(40);
});

test('a damaged record is set aside and named, and the others open', async () => {
  const home = await playedHome();
  await run('garden', '1 1\n', { home });
  const { path } = recordsIn(home).find(({ game, ending }) => game === 'garden' && !ending);
  truncateSync(path, 50);
  const remains = readFileSync(path, 'utf8');
  const { status, stdout, stderr } = await run('resume', '', { home });
  expect([status, stdout.split('\n')[0]]).toEqual([0, 'Hangman']);
  expect(readFileSync(/set aside: (.*)/.exec(stderr)![1], 'utf8')).toBe(remains);
});

test('a record from a newer version is refused and left untouched', async () => {
  const home = await playedHome();
  const { path, ...record } = recordsIn(home).find(({ ending }) => !ending);
  writeFileSync(path, JSON.stringify({ ...record, format: 99 }));
  const before = readFileSync(path, 'utf8');
  const { status, stderr } = await run('resume', '', { home });
  expect([status, readFileSync(path, 'utf8')]).toEqual([1, before]);
  expect(stderr).toContain('newer Parlour');
});

test.each([
  ['is a file', (home) => (rmSync(home, { recursive: true }), writeFileSync(home, ''))],
  [
    'has a game that cannot be read',
    (home) => {
      const [{ path }] = recordsIn(home);
      rmSync(path);
      symlinkSync(path, path);
    },
  ],
])('when the data folder %s, export fails and keeps the earlier backup', async (_, spoil) => {
  const [home, cwd] = [await playedHome(), tempFolder()];
  await run('export backup.json', '', { home, cwd });
  const backup = filesIn(cwd);
  spoil(home);
  const { status, stderr } = await run('export backup.json', '', { home, cwd });
  expect([status, filesIn(cwd)]).toEqual([1, backup]);
  expect(stderr).toContain('cannot be read');
});

test('an export to the standard output is nothing but the export', async () => {
  const { stdout } = await run('export /dev/stdout', '', { home: await playedHome() });
  expect(JSON.parse(stdout).players[0].records).toHaveLength(2);
});

test('where the data folder cannot be made, play goes on with one warning', async () => {
  const file = join(tempFolder(), 'file');
  writeFileSync(file, '');
  const { status, stdout, stderr } = await run('hangman --word cat --json', 'c\na\nt\n', {
    home: join(file, 'home'),
  });
  expect([status, stderr.match(/cannot save/g)?.length]).toEqual([0, 1]);
  expect(stdout).toContain('"status":"won"');
});

test('where no more can be written, play goes on and the earlier save stays whole', async () => {
  const home = await playedHome();
  const before = filesIn(home);
  const script = 'ulimit -f 0; exec "$0" "$1" resume';
  const terminal = openTerminal(['-c', script, process.execPath, PROGRAM], {
    program: '/bin/sh',
    home,
  });
  await terminal.waitFor('What shall we call you?');
  terminal.type('\r9\r');
  await terminal.waitFor('cannot save');
  terminal.type('alrus');
  await terminal.waitFor('You win');
  expect(filesIn(home)).toEqual(before);
});

test('a bad code or file is refused by its cause, and nothing changes', async () => {
  const [home, cwd] = [await playedHome(), tempFolder()];
  const [, { code }] = await runJson('garden --guest', ['/share']);
  await run('export whole.json', '', { home, cwd });
  writeFileSync(join(cwd, 'cut.json'), readFileSync(join(cwd, 'whole.json')).subarray(0, 200));
  writeFileSync(join(cwd, 'other.json'), '{"name":"shopping"}');
  writeFileSync(join(cwd, 'huge.json'), '');
  truncateSync(join(cwd, 'huge.json'), 101 * 2 ** 20);
  const before = filesIn(home);
  const cases = {
    [`open ${code.slice(0, -9)}`]: 'cut off',
    [`open ${code.slice(0, 30)}${code[30] === 'A' ? 'B' : 'A'}${code.slice(31)}`]: 'altered',
    [`open ${code.replace('P1', 'P2')}`]: 'newer Parlour',
    'open hello': 'not a Parlour code',
    'import cut.json': 'cut off',
    'import other.json': 'not a file exported',
    'import huge.json': 'limit is 100 MB',
    'words check huge.json': 'limit is 32 MB',
    'words check /dev/zero': 'limit is 32 MB',
  };
  for (const [args, cause] of Object.entries(cases)) {
    expect(await run(args, '', { home, cwd }), args).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  }
  expect(filesIn(home)).toEqual(before);
});

test('escapes in a name stay text, and an id picks no path', async () => {
  const [cwd, parent] = [tempFolder(), tempFolder()];
  const home = join(parent, 'a/b/home');
  await run('export backup.json', '', { home: await playedHome(), cwd });
  const backup = JSON.parse(readFileSync(join(cwd, 'backup.json'), 'utf8'));
  const [player] = backup.players;
  Object.assign(player.profile, { name: '\x1b]0;x\x07\x1b[2J<b>../', welcomed: true });
  for (const record of player.records) record.id = `../../../../${record.game}`;
  writeFileSync(join(cwd, 'backup.json'), JSON.stringify(backup));

  const { stdout } = await run('import backup.json', '', { home, cwd });
  expect(stdout).toContain('2 new games');
  expect(stdout).not.toContain('\x1b');
  expect(readdirSync(join(parent, 'a/b'))).toEqual(['home']);
  expect(Object.keys(filesIn(home)).join()).not.toContain('garden');
  const terminal = openTerminal('', { home });
  await terminal.waitFor('[2J<b>../');
  expect(terminal.output()).not.toContain('\x1b]0');
});

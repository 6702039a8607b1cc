import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openJson, tempFolder } from './program.ts';
import { synthesiser } from './synthesiser.ts';
import { openTerminal } from './terminal.ts';

const ISLAND = 'island,We rowed to the island.';

function listOf(...rows: string[]): string {
  const file = join(tempFolder(), 'week.csv');
  writeFileSync(file, ['word,clue', ...rows].join('\n'));
  return file;
}

function changeProfile(home: string, changes: object): void {
  const [player] = readdirSync(join(home, 'profiles'));
  const file = join(home, 'profiles', player, 'profile.json');
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), ...changes }));
}

const SAID = '-v en -s 140 -b 1 --stdin < island.\nWe rowed to the island.\nisland.\n';
const SEEN = 'Seen before writing';
const SHOWN = /i +s +l +a +n +d/;

test('a program spells the whole list from the cues, and a slip comes back', async () => {
  const game = await openJson(['spell', '--words', listOf(ISLAND, 'café,Cake', 'don’t,No')]);
  expect(game.first).toMatchObject({ moves: ['/pass'], view: { done: 0, total: 3 } });
  let answer = await game.send('/pass');
  const asked = [];
  while (answer.status === 'playing') {
    asked.push(answer.view.cue.word);
    answer = await game.send(answer.view.cue.word.toUpperCase());
  }
  expect(asked.at(-1)).toBe(game.first.view.cue.word);
  expect(answer).toMatchObject({ status: 'won', view: { done: 3 } });
  expect(answer.text).toContain('Right first time: 2 of 3.');
  expect(answer.view.results.map(({ cue }) => cue)).toEqual(['seen', 'seen', 'seen']);
});

test.each([
  [80, 24],
  [40, 12],
])(
  'at %i×%i with no voice, a word is shown, covered, jumbled and marked',
  async (columns, rows) => {
    const args = ['spell', '--words', listOf(ISLAND), '--level', 'jumble', '--guest'];
    const terminal = openTerminal(args, { columns, rows });
    expect(await terminal.waitFor(SHOWN)).toContain('We rowed to the ____.');
    terminal.type('iland');
    const writing = await terminal.waitFor('› iland');
    expect(writing).not.toMatch(SHOWN);
    expect(writing.match(/│[ ·]*s[ ·]*│/)?.[0].match(/·/g)).toHaveLength(5);
    terminal.press('enter');
    expect(await terminal.waitFor('Add “s”.')).toMatch(/i {7}l.*\n.*i {3}s {3}l.*\n.* \^ /);
    terminal.press('enter');
    await terminal.waitFor('Another go');
    terminal.type('island');
    terminal.press('enter');
    expect(await terminal.waitFor('play again')).toContain('island (iland)');
  },
);

test('a terminal without UTF-8 keeps the accents that have to be spelt', async () => {
  const args = ['spell', '--words', listOf('café,Cake'), '--guest'];
  await openTerminal(args, { env: { LANG: 'C' } }).waitFor(/c +a +f +é/);
});

describe.skipIf(process.platform === 'win32')('with a synthesiser', () => {
  const play = (env, ...flags) =>
    openTerminal(['spell', '--words', listOf(ISLAND), '--guest', ...flags], { env });

  test('the word goes to its input and stays off the screen, even with the sound off', async () => {
    const { env, heard } = synthesiser();
    const terminal = play(env);
    await expect.poll(heard, { timeout: 10_000 }).toBe(SAID);
    terminal.press('up');
    await expect.poll(heard, { timeout: 10_000 }).toBe(SAID + SAID);
    expect(await terminal.waitFor('↑ hear')).not.toMatch(/island|i +s +l/);
    terminal.type('*');
    expect(await terminal.waitFor('Enter hear')).not.toMatch(/island|i +s +l/);
    terminal.press('enter');
    await expect.poll(heard, { timeout: 10_000 }).toBe(SAID.repeat(3));
    terminal.type('island');
    terminal.press('enter');
    expect(await terminal.waitFor('play again')).not.toContain(SEEN);
  });

  test('a list is said in its own language', async () => {
    const { env, heard } = synthesiser();
    play(env, '--word-lang', 'pt');
    await expect.poll(heard, { timeout: 10_000 }).toMatch(/^-v pt-br /);
  });

  test.each(['exit 1', 'echo "error: No such device" >&2'])(
    'one that ends with `%s` leaves the word to be shown',
    async (ending) => {
      await play(synthesiser(ending).env).waitFor(SHOWN);
    },
  );

  test('nothing is said to someone who asked to be shown', async () => {
    const { env, heard } = synthesiser();
    const terminal = play(env, '--no-voice');
    await terminal.waitFor(SHOWN);
    terminal.type('island');
    terminal.press('enter');
    await terminal.waitFor('play again');
    expect(heard()).toBe('');
  });

  test('line mode says the word, and again for /repeat', async () => {
    const { env, heard } = synthesiser();
    const terminal = play(env, '--plain');
    expect(await terminal.waitFor('Spell the word.')).not.toContain('island');
    terminal.type('/repeat');
    terminal.press('enter');
    await expect.poll(heard, { timeout: 10_000 }).toBe(SAID + SAID);
    terminal.type('island');
    terminal.press('enter');
    expect(await terminal.waitFor('A star for every word')).not.toContain(SEEN);
  });

  test('line mode with the sound off shows nothing, and says the word for /repeat', async () => {
    const { env, heard } = synthesiser();
    const home = tempFolder();
    const args = ['spell', '--words', listOf(ISLAND)];
    await openJson(args, { home }).then((game) => game.send('/resign'));
    changeProfile(home, { muted: true, welcomed: true });
    const terminal = openTerminal([...args, '--plain'], { env, home });
    expect(await terminal.waitFor('Sound is off. /repeat')).not.toContain('island');
    expect(heard()).toBe('');
    terminal.type('/repeat');
    terminal.press('enter');
    await expect.poll(heard, { timeout: 10_000 }).toBe(SAID);
  });

  test('a word that JSON gave away is still seen when it is heard later', async () => {
    const home = tempFolder();
    const game = await openJson(['spell', '--words', listOf(ISLAND)], { home });
    expect((await game.send('/quit')).view.cue.seen).toBe(true);
    changeProfile(home, { welcomed: true });
    const terminal = openTerminal(['resume', '--plain'], { env: synthesiser().env, home });
    expect(await terminal.waitFor('Spell the word.')).not.toContain('island');
    terminal.type('island');
    terminal.press('enter');
    await terminal.waitFor(`${SEEN}: 1 of 1`);
  });
});

test('line mode with no voice shows the word and erases it', async () => {
  const terminal = openTerminal(['spell', '--words', listOf(ISLAND), '--guest', '--plain']);
  await terminal.waitFor('Your word: island');
  terminal.press('enter');
  expect(await terminal.waitFor('Spell the word.')).not.toContain('island');
});

test('line mode announces a new sticker', async () => {
  const home = tempFolder();
  await openJson('spell', { home }).then((game) => game.send('/resign'));
  changeProfile(home, { welcomed: true });
  const terminal = openTerminal(['spell', '--words', listOf('otter,It swims'), '--plain'], {
    home,
  });
  await terminal.waitFor('Your word: otter');
  terminal.press('enter');
  await terminal.waitFor('Spell the word.');
  terminal.type('otter');
  terminal.press('enter');
  expect(await terminal.waitFor('A new sticker!')).toContain('A new sticker! otter');
});

test('line mode with no voice asks for a word that was met by its sentence, and shows it for /repeat', async () => {
  const home = tempFolder();
  // Parlour has no Welsh words of its own, so this path has only the one.
  const args = ['spell', '--path', '--words', listOf('ynys,Dyma ynys fach.'), '--word-lang', 'cy'];
  await openJson(args, { home }).then((game) => game.send('ynys'));
  changeProfile(home, { welcomed: true });
  const play = () => openTerminal([...args, '--plain'], { home });

  const first = play();
  expect(await first.waitFor('y _ _ _. /repeat')).not.toContain('ynys');
  first.type('ynys');
  first.press('enter');
  expect(await first.waitFor('A star for every word')).not.toContain(SEEN);

  const second = play();
  await second.waitFor('y _ _ _. /repeat');
  second.type('/repeat');
  second.press('enter');
  await second.waitFor('Your word: ynys');
});

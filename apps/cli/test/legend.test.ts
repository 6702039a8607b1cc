import { describe, expect, test } from 'vitest';
import { UNHURRIED } from './clock.ts';
import { openJson, run, runJson } from './program.ts';
import { openTerminal } from './terminal.ts';

const KNIGHT = 'legend --guest --seed 1 --hero knight';
const SMALL = { columns: 40, rows: 12 };
// The number keys of a winning run with that seed.
const FIRST_FIGHT = '1151321';
const TO_THE_CASTLE = `${FIRST_FIGHT}1111212211112122111511315211151111`;
const THE_DRAGON = '321513215114221151';

async function start(args: string, window = {}, ready = 'Fight') {
  const terminal = openTerminal(args, { env: UNHURRIED, ...window });
  await terminal.waitFor(ready);
  return terminal;
}

describe('on the full screen', () => {
  test('a run is won with the number keys, and summed up', { timeout: 60_000 }, async () => {
    const terminal = await start(KNIGHT);
    terminal.type(TO_THE_CASTLE);
    expect(await terminal.waitFor('To the castle!')).toMatch(/🔑 Goblin +🔑 Skeleton +🔑 Vampire/);
    terminal.type(THE_DRAGON);
    expect(await terminal.waitFor('Javanest is free!')).toMatch(/Minions beaten +5/);
  });

  test.each([{}, SMALL])('the spot with the most roads shows every choice %j', async (window) => {
    const terminal = await start('legend --guest --seed 25 --hero knight', window);
    expect(await terminal.waitFor('Night falls')).toMatch(/6.*Castle/);
  });

  test('a small window shows a whole fight, and a death', { timeout: 60_000 }, async () => {
    const terminal = await start(KNIGHT, SMALL);
    terminal.press('enter');
    const screen = await terminal.waitFor('Next: ');
    expect(screen).toMatch(/HP \S+ 68\/68 MP 6\/6[^]*Goblin HP \S+ 50\/50/);
    expect(screen).toMatch(/5 Shield Bash +−5 MP +deal \d+–\d+, stun/);
    terminal.type('3'.repeat(40));
    expect(await terminal.waitFor('Your legend ends here')).toContain(' 0/68');
  });

  test('a held Enter starts a fight, and does not play it', async () => {
    const terminal = await start(KNIGHT, { env: {} });
    terminal.hammer(`${'\r'.repeat(30)}\t`);
    await terminal.waitFor('Give up');
    terminal.press('escape');
    expect(await terminal.waitFor('Next: ')).toMatch(/68\/68[^]*50\/50/);
  });

  test('a person is asked for a hero', async () => {
    const terminal = await start('legend --guest --seed 1', {}, 'Who will save Javanest?');
    terminal.type('3');
    await terminal.waitFor(/Wizard +HP/);
  });

  test('the cursor walks the map, and the castle is locked at no cost', async () => {
    const terminal = await start(KNIGHT);
    terminal.press('up', 'enter');
    expect(await terminal.waitFor('Locked!')).toContain('Hour 0');
    terminal.press('up', 'enter');
    expect(await terminal.waitFor('@ Bridge')).toContain('Hour 1');
  });

  test('an action that costs too much is marked, and refused with the reason', async () => {
    const terminal = await start(KNIGHT);
    terminal.type('152');
    expect(await terminal.waitFor('That needs 3 MP, and you have 1.')).toContain('2✗Heavy Attack');
  });

  test('a long name gives way to the weapon’s damage', async () => {
    const terminal = await start('legend --guest --seed 1 --hero assassin --lang de', {}, 'Tab');
    terminal.type('1');
    expect(await terminal.waitFor('(4–8)')).toContain('… (4–8)');
  });

  test('a victory offers three rewards', async () => {
    const terminal = await start(KNIGHT, SMALL);
    terminal.type(FIRST_FIGHT);
    expect(await terminal.waitFor('Choose a reward.')).toMatch(/1 \w[^]*2 \w[^]*3 \w/);
  });

  test('a hint marks its move, with no need for colour', async () => {
    const terminal = openTerminal(KNIGHT, { env: { NO_COLOR: '1' } });
    await terminal.waitFor('Fight');
    terminal.type('!');
    expect(await terminal.waitFor('may drop a key')).toMatch(/1\?.*Fight/);
  });
});

describe('in lines', () => {
  test('a round explains its numbers and names the next move', async () => {
    const { stdout } = await run(KNIGHT, 'fight\nheavy\n');
    expect(stdout).toMatch(/Heavy Attack: you deal \d+ \(roll \d+, power \+\d+.*Next: /);
  });

  test('the view has the hero, the enemy and the keys', async () => {
    const [first, locked] = await runJson(KNIGHT, ['castle']);
    expect(first.view).toMatchObject({
      hero: { hp: 68, mp: 6 },
      enemy: { kind: 'goblin', hp: 50 },
      keys: [],
    });
    expect(first.moves).toEqual(['fight', 'move library', 'move bridge']);
    expect(locked).toMatchObject({ refused: 'locked', view: first.view });
  });

  test('moves can be typed by their names in the player’s language', async () => {
    const answers = await runJson(`${KNIGHT} --lang de`, ['brucke', 'KÄMPFEN', 'Schildstoß']);
    expect(answers.at(-1).view).toMatchObject({ spot: 'bridge', hero: { mp: 1 } });
  });

  test.each(['assassin', 'wizard'])(
    'hints lead the %s to victory',
    { timeout: 120_000 },
    async (hero) => {
      const game = await openJson(`legend --guest --seed 1 --hero ${hero}`);
      let answer = game.first;
      while (answer.status === 'playing') answer = await game.send((await game.send('/hint')).hint);
      expect(answer.status).toBe('won');
    },
  );
});

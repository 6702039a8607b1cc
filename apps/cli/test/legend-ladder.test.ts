import { expect, test } from 'vitest';
import { UNHURRIED } from './clock.ts';
import { openJson } from './program.ts';
import { openTerminal } from './terminal.ts';

const ASSASSIN = 'legend --guest --seed 1 --hero assassin --rank 5';
// The number keys of that seed's first fight, and of its first reward.
const FIRST_VICTORY = '11523211';

async function start(columns: number, rows: number) {
  const terminal = openTerminal(ASSASSIN, { env: UNHURRIED, columns, rows });
  await terminal.waitFor('Mocha the Jittery');
  return terminal;
}

test('a large window shows the fight, the map, the bag and the log together', async () => {
  const terminal = await start(160, 50);
  terminal.type('11');
  const screen = await terminal.waitFor('Light Attack: you deal');
  for (const part of ['Next: ', '@ Theatre', 'Against you', 'Mine, mine, mine!']) {
    expect(screen).toContain(part);
  }
  expect(screen.match(/Light Attack: you deal/g)).toHaveLength(1);
});

test.each([
  [40, 12],
  [80, 24],
  [160, 50],
])('at %i×%i the mouse walks, trades and meets an elite', async (columns, rows) => {
  const terminal = await start(columns, rows);
  terminal.type(FIRST_VICTORY);
  await terminal.waitFor('Your reward');
  terminal.click('Vampire, an');
  await terminal.waitFor('The goat knows a shortcut');
  terminal.click('Let it nibble');
  expect(await terminal.waitFor('an elite!')).toContain('It regains 4 HP every round.');
});

test('the bag says what the Dragon does, in a fight in a small window', async () => {
  const terminal = await start(40, 12);
  terminal.type('1b');
  expect(await terminal.waitFor('Against you')).toContain('Mocha the Jittery');
});

test('a review marks the played and the better move', { timeout: 60_000 }, async () => {
  const terminal = await start(80, 24);
  terminal.type(`1${'3'.repeat(40)}`);
  await terminal.waitFor('Your legend ends here');
  terminal.press('tab');
  await terminal.waitFor('Replay');
  terminal.click('Replay');
  await terminal.waitFor('Move 0 of');
  terminal.type('c');
  const [, move] = /turning point was move (\d+)/.exec(await terminal.waitFor('The verdict'))!;
  terminal.type('t');
  const screen = await terminal.waitFor(`Move ${move} of`);
  expect(screen).toContain('›3 Defend');
  expect(screen).toMatch(/★\d /);
});

test('hints lead up a rank of the ladder, to a score', { timeout: 120_000 }, async () => {
  const game = await openJson('legend --guest --seed 1 --hero knight --rank 1 --difficulty easy');
  let answer = game.first;
  while (answer.status === 'playing') answer = await game.send((await game.send('/hint')).hint);
  expect(answer).toMatchObject({ status: 'won', view: { rank: 1 } });
  expect(answer.text).toContain(`${answer.view.score}`);
});

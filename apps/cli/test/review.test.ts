import { expect, test } from 'vitest';
import { UNHURRIED } from './clock.ts';
import { run } from './program.ts';
import { openTerminal, type Window } from './terminal.ts';

const SNIFF = 'garden --mode sniff --seed 7 --guest';

/** Plays to the end without colour, and opens the turning point of the review. */
async function turningPoint(args: string, keys: string, window: Window = {}) {
  const terminal = openTerminal(args, { env: { ...UNHURRIED, NO_COLOR: '1' }, ...window });
  await terminal.waitFor('Tab menu');
  terminal.type(`${keys}\t`);
  await terminal.waitFor('Replay');
  terminal.click('Replay');
  await terminal.waitFor('C coach');
  terminal.type('c');
  const verdict = await terminal.waitFor('Skill');
  terminal.type('t');
  return { verdict, screen: await terminal.waitFor('This is the turning point') };
}

test('the verdict, the title, the message and the marks on the lawn are about one move', async () => {
  const { verdict, screen } = await turningPoint(SNIFF, '4611');
  expect(verdict).toMatch(/The verdict[^]*The turning point was move 2\./);
  expect(screen).toMatch(/Move 2 of 2[^]*Row 1, column 1: 60%[^]*Poo at row 1, column 1/);
  expect(screen).toMatch(/1 ╫ ›60%/);
  expect(screen).toMatch(/4 ╫ .* 2 ★ 0%/);
  expect(screen).toContain('› played  ★ better');
});

test.each([
  [80, 24],
  [40, 12],
])('at %i×%i Hangman marks the played and the better letter', async (columns, rows) => {
  const args = 'hangman --category animals --seed 7 --guest';
  const { screen } = await turningPoint(args, 'qxzjvwkf', { columns, rows });
  expect(screen).toMatch(/›[A-Z]✗/);
  expect(screen).toMatch(/★[A-Z] /);
});

test('line mode opens the move that the verdict names, and says that it was luck', async () => {
  const input = '1 7\n2 1\n3 3\n/resign\n/replay\n/review\n/turning-point\n';
  const { stdout } = await run('garden --seed 7 --guest', input);
  expect(stdout).toMatch(
    /turning point was move 3\.\nIt turned on bad luck[^]*Move 3 of 4\n.*row 3, column 3[^]*This is the turning point/,
  );
});

test('a hint in Sniff stays on the screen, with its tiles lit, until it is used', async () => {
  const terminal = openTerminal(SNIFF);
  await terminal.waitFor('Tab menu');
  terminal.type('!');
  await terminal.waitFor('Try row 4, column 6');
  terminal.click('!?', 'right');
  terminal.press('up', 'up');
  await terminal.waitFor(/\*1 +\*🚩[^]*⭐[^]*Flag planted[^]*Try row 4[^]*neighbours are clean/);
  terminal.click('⭐');
  await terminal.waitFor((now) => !/Try row|⭐|\*1/.test(now));
});

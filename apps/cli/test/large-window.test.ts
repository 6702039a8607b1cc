import { expect, test } from 'vitest';
import { openTerminal } from './terminal.ts';

const GAMES = [
  ['hangman --category countries --lang ru', 22],
  ['garden --mode sniff', 27],
  ['simon', 29],
  ['simon --players 2', 25],
  ['simon --players 4', 18],
  ['spell --category countries', 21],
] as const;

test.each(GAMES.flatMap((game) => [[...game, 110, 36] as const, [...game, 160, 50] as const]))(
  '“%s” has a whole board of %i rows or more at %i×%i, with its message right under it',
  async (args, least, columns, rows) => {
    const terminal = openTerminal(`${args} --seed 7 --guest`, { columns, rows });
    await terminal.waitFor('Tab ');
    const lines = terminal.lines();
    const [top, bottom] = [/╭─+╮/, /╰─+╯/].map((edge) =>
      lines.findIndex((line) => edge.test(line)),
    );
    expect(top).toBeGreaterThan(0);
    expect(bottom - top + 1).toBeGreaterThanOrEqual(least);
    expect(lines[bottom + 1]).toMatch(/^ +› \S/);
  },
);

import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gameIds, loadGame } from '@parlour/core';
import { expect, test } from 'vitest';
import { PROGRAM, run } from './program.ts';

// tests/release/shells.test.ts tries these files in bash, zsh, fish and man themselves.
const SHIPPED = [
  ['parlour.1', 'manual'],
  ['completions/parlour.bash', 'completion bash'],
  ['completions/_parlour', 'completion zsh'],
  ['completions/parlour.fish', 'completion fish'],
];

test.each(SHIPPED)(
  '%s is what “parlour %s” prints, and has every game’s options',
  async (file, args) => {
    const { stdout, status } = await run(args);
    expect([status, stdout]).toEqual([0, readFileSync(join(dirname(PROGRAM), file), 'utf8')]);
    const games = await Promise.all(gameIds().map(loadGame));
    const words = games.flatMap(({ id, options }) => [
      id,
      ...options.flatMap((spec) => [spec.name, ...(spec.values ?? [])]),
    ]);
    expect(words.filter((word) => !stdout.replaceAll('\\-', '-').includes(word))).toEqual([]);
    expect(stdout).not.toMatch(/\b(cli|games)\.[a-z]|\.option\./);
  },
);

test.each(['completion', 'completion tcsh', 'completion constructor'])(
  '“parlour %s” is wrong usage, and names the shells',
  async (args) => {
    const { stdout, stderr, status } = await run(args);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(/bash.*zsh.*fish/);
  },
);

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UNHURRIED } from './clock.ts';
import { tempFolder } from './program.ts';
import { KEYS, openTerminal } from './terminal.ts';

const { ctrlC: _quit, ctrlZ: _suspend, escape: _alone, ...named } = KEYS;
// No Y, which could end the visit. Esc is sent whole, so that it makes no chord with the next key.
const KEYBOARD = [
  ...Object.values(named),
  ...'1234567890\r\r\taiqwfcж小 ?!*+/',
  '\x1b[27u',
  ...['0;12;4', '0;19;5', '2;9;3', '64;1;1', '65;1;1'].map((report) => `\x1b[<${report}M`),
  '\x1b[200~a 💩\nb\x1b[201~',
];

test.each([
  ['--lang de', 20, 6],
  ['--lang ru', 33, 10],
  ['--lang fr', 200, 60],
  ['hangman --lang de', 24, 8],
  ['garden --mode sniff --difficulty hard --lang fr', 21, 7],
  ['simon --players 4 --lang tr', 27, 9],
  ['legend --hero assassin --lang es', 40, 12],
  ['legend --hero wizard --lang ru', 22, 9],
])('keys at random do not break “parlour %s” at %i×%i', async (args, columns, rows) => {
  const terminal = openTerminal(`${args} --guest`, {
    columns,
    rows,
    cwd: tempFolder(),
    env: UNHURRIED,
  });
  await terminal.waitFor((screen) => screen.trim() !== '');
  const keys = fc.sample(fc.constantFrom(...KEYBOARD), { seed: columns, numRuns: 200 });
  // Then back to the menu from wherever that led, and out through Exit.
  const wayOut = `${'\x1b[27u'.repeat(12)}${KEYS.end}\ry`;
  terminal.type(keys.join('') + wayOut);
  await terminal.waitFor(() => terminal.emulator.buffer.active.type === 'normal');
  expect(await terminal.exited, terminal.screen()).toBe(0);
});

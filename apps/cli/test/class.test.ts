import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openJson, run, runJson, tempFolder } from './program.ts';
import { openTerminal } from './terminal.ts';

function folderWithList() {
  const cwd = tempFolder();
  writeFileSync(join(cwd, 'week.csv'), 'Lp,Przekład,Hasło\n1,kot,cat\n2,żaba,frog\n3,koń,horse\n');
  return cwd;
}

async function spellingCode() {
  const args = 'class link week.csv --columns 3,2 --activity spell --level type';
  return (await runJson(args, [], { cwd: folderWithList() }))[0].code;
}

async function handIn(code, name, home, count, slips = {}) {
  const game = await openJson(['open', code, '--name', name], { home });
  let answer = game.first;
  for (let turn = 0; turn < count; turn++) {
    const { word, attempt } = answer.view.cue;
    answer = await game.send((attempt === 1 && slips[word]) || word);
  }
  const handed = await game.send('/handin');
  await game.end();
  return handed.code;
}

test('a list is set, played by two pupils in one folder, handed in and read as a grid', async () => {
  const [code, tablet, home] = [await spellingCode(), tempFolder(), tempFolder()];
  const ana = await handIn(code, 'Ana', tablet, 4, { frog: 'frogg' });
  const ben = await handIn(code, '=Ben', tablet, 1);

  const [{ pupils, problems }] = await runJson(
    ['class', 'results', ana, ben.slice(0, -9), ben, ana],
    [],
    { home },
  );
  expect(pupils.map(({ name, words }) => [name, words.length])).toEqual([
    ['=Ben', 1],
    ['Ana', 3],
  ]);
  expect(pupils[1].words[1]).toEqual({ word: 'frog', right: false, typed: 'frogg' });
  expect(problems).toEqual([expect.stringMatching(/^Number 2 .*cut off/)]);

  const csv = (await run('class results --csv', '', { home })).stdout;
  expect(csv).toContain('"Ana",2,3,"✓","frogg","✓"\r\n');
  expect(csv).toContain(`"'=Ben",1,1`);
  expect((await run('class results', '', { home })).stdout).toContain('frog (frogg)');
});

test.each([
  ['class', 2, 'class link|results'],
  ['class link week.csv --activity chess', 2, 'hangman, spell'],
  ['class link week.csv --level look', 2, '--level'],
  ['class link week.csv --columns 2,2', 2, 'does not name columns'],
  ['class link week.csv --columns 9', 1, 'nothing in column 9'],
  ['words check week.csv --sheet One', 1, 'has sheets'],
  ['class results hello', 1, 'not a Parlour code'],
])('“parlour %s” ends with %i and its reason', async (args, status, reason) => {
  const result = await run(args, '', { cwd: folderWithList() });
  expect(result).toMatchObject({ status, stderr: expect.stringContaining(reason) });
});

test('only a class link’s game can be handed in', async () => {
  const [, answer] = await runJson('garden --guest', ['/handin']);
  expect(answer.refused).toBe('no-hand-in');
});

test('on the full screen, a class link asks who is playing and offers the next pupil', async () => {
  const terminal = openTerminal(['open', await spellingCode()]);
  await terminal.waitFor('Your first name or your number');
  terminal.type('Ana\r');
  await terminal.waitFor('Tab menu');
  terminal.press('tab');
  expect(await terminal.waitFor('Next pupil')).toContain('Hand in');
});

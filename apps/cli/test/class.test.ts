import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { handInCode } from '@parlour/core/tasks';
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
  expect(pupils[1].words[1]).toEqual({ word: 'frog', right: false, typed: 'frogg', cue: 'seen' });
  expect(problems).toEqual([expect.stringMatching(/^Number 2 .*cut off/)]);

  const csv = (await run('class results --csv', '', { home })).stdout;
  expect(csv).toContain('"Ana",2,3,"✓","frogg","✓",3,"seen","seen","seen"\r\n');
  expect(csv).toContain(`"'=Ben",1,1`);
  expect((await run('class results', '', { home })).stdout).toMatch(
    /^Ana: 2 of 3\. Not right: frog$[^]*Every word was on[^]*frog \(frogg\)/m,
  );

  const german = { LC_ALL: '', LANG: 'en_GB.UTF-8', LC_NUMERIC: 'de_DE.UTF-8' };
  expect((await run('class results --csv', '', { home, env: german })).stdout).toContain(
    '"Pupil";',
  );
  expect((await run('class results --csv --lang de', '', { home })).stdout).toContain('"Kind",');
});

test('each link is an assignment, which can be listed and has a grid of its own', async () => {
  const setting = { cwd: folderWithList(), home: tempFolder() };
  const args = 'class link week.csv --columns 3,2 --activity spell';
  const [first] = await runJson(args, [], setting);
  const [second] = await runJson(`${args} --for 3B`, [], setting);
  const tablet = tempFolder();
  const codes = [
    await handIn(first.code, 'Ana', tablet, 3),
    await handIn(second.code, 'Ana', tablet, 1),
  ];
  await run(['class', 'results', ...codes], '', setting);

  const [{ assignments }] = await runJson('class list', [], setting);
  expect(assignments).toHaveLength(2);
  expect(assignments).toContainEqual(
    expect.objectContaining({ code: second.code, label: '3B', pupils: 1 }),
  );
  const [grid] = await runJson(`class results --assignment ${second.assignment}`, [], setting);
  expect(grid).toMatchObject({ assignment: second.assignment, pupils: [{ words: { length: 1 } }] });
});

test('a test is given up, finished later, and then handed in by a program or a person', async () => {
  const [code, home] = [await spellingCode(), tempFolder()];
  const open = ['open', code, '--name', 'Ana'];
  await runJson(open, ['/pass', '/resign'], { home });
  await handIn(code, 'Ana', home, 2);
  const [opened, handed] = await runJson(open, ['/handin'], { home });
  expect(opened.status).toBe('won');
  const [{ pupils }] = await runJson(['class', 'results', handed.code]);
  expect(pupils[0].words.map(({ right }) => right).sort()).toEqual([false, true, true]);
  for (const lines of ['/handin\n', '/again\n/handin\n']) {
    expect((await run(open, lines, { home })).stdout).toContain(handed.code);
  }
});

test('a link sets one section of a file, in the language that was named', async () => {
  const cwd = tempFolder();
  writeFileSync(join(cwd, 'term.txt'), 'Week 1\nchat\nchien\nlapin\n\nWeek 2\npain\nlait\npomme\n');
  const args = ['class', 'link', 'term.txt', '--activity', 'spell', '--section', 'Week 2'];
  const [{ code }] = await runJson([...args, '--word-lang', 'fr-CA'], [], { cwd });
  const [{ view }] = await runJson(['open', code, '--guest']);
  expect(view).toMatchObject({ lang: 'fr-CA', total: 3 });
  expect(['pain', 'lait', 'pomme']).toContain(view.cue.word);
});

test('a link to this computer says that nobody else can open it', async () => {
  // No server answers on this port, so none offers a better address.
  const setting = { cwd: folderWithList(), env: { PARLOUR_URL: 'http://localhost:1' } };
  const { stdout, stderr } = await run('class link week.csv --columns 3,2', '', setting);
  expect(stdout).toMatch(/^http:\/\/localhost:1\/#P1\.\S+\n$/);
  expect(stderr).toMatch(/Nobody else can open this link[^]*PARLOUR_URL/);
});

test.each([
  ['class', 2, 'link|results'],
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

test('the grid is sorted by a flag, and on the full screen it scrolls and sorts', async () => {
  const words = Array.from('abcdefghijklmnopqrst', (letter) => `${letter}at`);
  const questions = { lesson: 'one', list: 'Week 1', game: 'spell', words };
  const codes = Array.from({ length: 30 }, (_, pupil) => {
    const tries = words.map((word) =>
      pupil === 7 && word === 'tat' ? { right: false, typed: 'tut' } : { right: true },
    );
    return handInCode({ ...questions, id: `p${pupil}`, pupil: `Kid ${pupil}`, tries });
  });
  const home = tempFolder();
  const [{ pupils }] = await runJson(['class', 'results', '--sort', 'tat', ...codes], [], { home });
  expect(pupils[0].name).toBe('Kid 7');
  expect(await run('class results --sort dog', '', { home })).toMatchObject({ status: 2 });

  const terminal = openTerminal(['open', codes[0]], { home, columns: 40, rows: 12 });
  expect(await terminal.waitFor(/Pupil↑ +Right +│ aat/)).not.toContain('Kid 7');
  terminal.press('end', 'enter');
  await terminal.waitFor(/tat↑ *\n Kid 7 +19\/20 .*✗ tut/);
  terminal.press('pageDown', 'pageDown', 'pageDown', 'pageDown');
  expect(await terminal.waitFor('Kid 29')).toContain('tat↑');
  terminal.press('tab');
  await terminal.waitFor('Sort by');
  terminal.press('escape');
  await terminal.waitFor('tat↑');
});

import { expect, test } from 'vitest';
import { run, runJson } from './program.ts';

const json = async (args) => JSON.parse((await run(`${args} --json`)).stdout);

test('the schemes are listed with the sections that a check of each has', async () => {
  const [{ schemes }, checked] = await Promise.all([
    json('words schemes'),
    json('words check --scheme dolch'),
  ]);
  expect(schemes.at(-1)).toMatchObject({ id: 'dolch', words: 220, sections: checked.sections });
  expect(checked.words).toHaveLength(220);
});

test('a week of a scheme goes out as a link, and its slips are named', async () => {
  const { code } = await json('class link --scheme england-2 --section 21');
  const [{ view }] = await runJson(`open ${code} --name Ada`);
  expect(view).toMatchObject({ total: 10, lang: 'en-GB' });

  const week = 'spell --scheme england-2 --section 21 --seed 1';
  const lines = await runJson(week, ['bear']);
  expect(lines[1].view.last).toMatchObject({ word: 'bare', kinds: ['sound-alike'] });
});

test.each([
  ['spell --scheme narnia', /england-1/],
  ['words check', /--scheme/],
  ['words check words.txt --scheme dolch', /--scheme/],
  ['spell --daily --scheme dolch', /--scheme/],
  ['hangman --clue Swims', /--word/],
])('“%s” is refused with advice', async (args, advice) => {
  const { status, stderr } = await run(args);
  expect(status).not.toBe(0);
  expect(stderr).toMatch(advice);
});

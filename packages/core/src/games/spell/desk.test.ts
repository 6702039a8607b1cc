import { expect, test } from 'vitest';
import { matchOf } from '../../../test/host.ts';
import { createDesk } from './desk.ts';
import { spelling } from './test/table.ts';

async function sit(words, { outcome = 'said', isQuiet = false, ...options } = {}) {
  const match = matchOf(await spelling(words, options));
  const heard = [];
  const say = async ({ parts }) => (heard.push(parts), outcome);
  const desk = createDesk(match, { say, stop() {} }, isQuiet);
  desk.open({ isQuiet });
  const state = () => match.settled().then(desk.getSnapshot);
  return { match, desk, heard, state, view: () => match.getSnapshot().view };
}

test('the word is said, then its sentence, then the word, and it is never shown', async () => {
  const { desk, heard, state } = await sit(['cat: The cat sat.']);
  desk.look();
  expect(await state()).toMatchObject({ step: 'write', canHear: true, canLook: false });
  expect(heard).toEqual([['cat', 'The cat sat.', 'cat']]);
});

test.each([{ outcome: 'failed' }, { isQuiet: true }, { level: 'look' }])(
  'with %j the word is shown until writing begins, and a second look rubs the writing out',
  async (setting) => {
    const { desk, state, heard } = await sit(['cat'], setting);
    expect((await state()).step).toBe('look');
    desk.write('c');
    expect(await state()).toMatchObject({ step: 'write', text: 'c' });
    desk.look();
    expect(await state()).toMatchObject({ step: 'look', text: '' });
    expect(heard).toHaveLength(setting.isQuiet ? 0 : 1);
  },
);

test('a voice that waits for a press gives the word away only if it stays silent after one', async () => {
  const { desk, state } = await sit(['cat'], { outcome: 'blocked' });
  expect((await state()).step).toBe('write');
  desk.hear();
  expect((await state()).step).toBe('look');
});

test('the next word waits until a slip has been looked at', async () => {
  const { desk, heard, state, view } = await sit(['cat', 'dog']);
  const first = view().cue.word;
  desk.write('x');
  desk.proceed();
  await state();
  desk.write('y');
  desk.pass();
  expect(await state()).toMatchObject({ step: 'review', text: '' });
  desk.proceed();
  expect(heard.flat()).toEqual([first, first, view().cue.word]);
  expect(view().turn).toBe(1);
});

test('handing in twice before the move is saved is one try', async () => {
  const { desk, state, view } = await sit(['cat', 'dog']);
  desk.write(view().cue.word);
  desk.proceed();
  desk.proceed();
  await state();
  expect(view().standings).toEqual(['star', 'waiting']);
});

test('of two like tiles, the one that was picked is used, and rubbing out frees it', async () => {
  const { desk, state, view } = await sit(['noon'], { level: 'jumble' });
  const { tiles } = view().cue;
  desk.write('n', tiles.lastIndexOf('n'));
  desk.write('nO');
  expect((await state()).used).toEqual([tiles.lastIndexOf('n'), tiles.indexOf('o')]);
  desk.write('n');
  expect((await state()).used).toEqual([tiles.lastIndexOf('n')]);
});

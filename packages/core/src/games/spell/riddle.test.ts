import { expect, test } from 'vitest';
import { arrive, choose, DAY, matchOf, screenOf, start, testHost } from '../../../test/host.ts';
import { createDesk } from './desk.ts';
import { game } from './game.ts';
import { outlineOf } from './riddle.ts';
import { viewOf } from './test/table.ts';

/** A game on the path at a desk with no voice. Gives how the desk first set out each word. */
async function silentDay(host, looks = false) {
  const flow = await start(host, 'spell', { options: { path: true } });
  const match = matchOf(flow);
  const settings = { muted: false, noVoice: false };
  const desk = createDesk(match, { say: async () => 'failed', stop() {} }, settings);
  const state = () => match.settled().then(match.settled).then(desk.getSnapshot);
  desk.open(settings);
  const asked = {};
  for (let { cue } = viewOf(flow); cue; { cue } = viewOf(flow)) {
    asked[cue.word] = await state();
    if (looks) desk.look();
    await state();
    desk.write(cue.word);
    desk.proceed();
    await state();
  }
  host.clock.advance(DAY);
  return { asked, view: viewOf(flow) };
}

async function stageOfKnock(host) {
  const flow = await arrive(host);
  await choose(flow, 'meadow');
  return screenOf(flow).blocks[0].plants.find(({ word }) => word === 'knock').stage;
}

test('with no voice a word is shown when new, then asked by its sentence, and so flowers', async () => {
  const host = testHost();
  const days = [];
  for (let day = 0; day < 6; day++) days.push(await silentDay(host));
  const [first, second] = days.filter(({ asked }) => asked.knock);
  expect(first.asked.knock).toMatchObject({ step: 'look', shown: 'knock' });
  expect(second.asked.knock).toMatchObject({ step: 'write', shown: undefined, canLook: true });
  expect(second.asked.knock.outline).toBe('k _ _ _ _');
  expect(second.view.results).toContainEqual(
    expect.objectContaining({ word: 'knock', cue: 'clued' }),
  );
  expect(game.wordResults(second.view).map(({ cue }) => cue)).not.toContain('heard');
  expect(await stageOfKnock(host)).toBe('flower');
});

test('a look costs no star, but the word is then seen and does not flower', async () => {
  const host = testHost();
  for (let day = 0; day < 6; day++) {
    const { view } = await silentDay(host, true);
    expect(new Set(view.standings)).toEqual(new Set(['star']));
  }
  expect(await stageOfKnock(host)).toBe('bud');
});

test('only a word that has been met can be answered as clued', async () => {
  const flow = await start(testHost(), 'spell', { options: { path: true } });
  await matchOf(flow).play({ type: 'spell', word: viewOf(flow).cue.word, clued: true });
  expect(viewOf(flow).last.cue).toBe('seen');
});

test('the outline of a tiny word gives no letter away', () => {
  const outlines = ['I', 'to', 'ice cream'].map((word) => outlineOf({ word }));
  expect(outlines).toEqual(['_', '_ _', 'i _ _ / _ _ _ _ _']);
});

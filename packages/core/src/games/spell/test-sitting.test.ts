import { expect, test } from 'vitest';
import { frameOf, matchOf, type } from '../../../test/host.ts';
import { createDesk } from './desk.ts';
import { spelling, viewOf } from './test/table.ts';

const sit = () => spelling(['cat', 'frog', 'horse'], { test: true });

test('until the end of a test, a slip looks and sounds like a right answer', async () => {
  const flow = await sit();
  const seen = [];
  for (const typed of ['zzz', undefined]) {
    await type(flow, typed ?? viewOf(flow).cue.word);
    const { said, mood, tones, events, view } = frameOf(flow);
    seen.push({ said: said[0], mood, tones, events, last: view.last });
  }
  expect(seen[0]).toEqual(seen[1]);
  expect(viewOf(flow).standings).toEqual(['written', 'written', 'waiting']);
  expect(JSON.stringify(viewOf(flow))).not.toContain('right');
});

test('no word of a test comes back, and all are marked at the end', async () => {
  const flow = await sit();
  await type(flow, 'zzz', '/pass');
  await type(flow, viewOf(flow).cue.word);
  expect(viewOf(flow)).toMatchObject({ status: 'lost', standings: ['missed', 'missed', 'star'] });
});

test('giving up a test leaves no word to be tried later', async () => {
  const flow = await sit();
  await type(flow, viewOf(flow).cue.word);
  await matchOf(flow).resign();
  expect(viewOf(flow).results.map(({ right }) => right)).toEqual([true, false, false]);
});

test('asking for a test’s word again and again does not show it', async () => {
  const flow = await sit();
  const settings = { noVoice: false, muted: false };
  const desk = createDesk(matchOf(flow), { say: async () => 'said', stop() {} }, settings);
  desk.open(settings);
  for (let ask = 0; ask < 5; ask++) desk.hear();
  desk.look();
  expect(desk.getSnapshot()).toMatchObject({ step: 'write', canLook: false });
  await matchOf(flow).play({ type: 'spell', word: 'zzz', dictated: true });
  expect(desk.getSnapshot().step).toBe('write');
});

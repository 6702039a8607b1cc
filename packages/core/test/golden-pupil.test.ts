// A pupil who took a test at school, and then did a second list at home with no network.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { unpackRecording } from '../src/school/voice/recording.ts';
import { choicesOf, choose, screenOf, testHost } from './host.ts';
import { reopen, workOn } from './pupils.ts';

const golden = JSON.parse(readFileSync(new URL('golden/pupil-1.json', import.meta.url), 'utf8'));

test('their device still has the work, the tick and the other device’s answers', async () => {
  const host = testHost({ medium: 'web' });
  for (const [key, text] of Object.entries(golden.home)) await host.store.update(key, () => text);
  const flow = await reopen(host);
  expect(workOn(flow)).toEqual({ 'Week 1': 'handed-in', 'Week 2': 'waiting' });
  await choose(flow, `work:${golden.test}`);
  expect(screenOf(flow).blocks.find(({ rows }) => rows).rows).toMatchObject([
    [{ values: { text: 'cat' } }],
  ]);
});

test('their export still brings their card', async () => {
  const host = testHost({ medium: 'web' });
  const flow = await reopen(host);
  await choose(flow, 'import');
  await flow.give({ name: 'parlour.json', data: golden.export });
  expect(choicesOf(await reopen(host)).join()).toContain('my-class:');
});

test('a recording still has its clips', () => {
  const clips = unpackRecording(Buffer.from(golden.recording, 'base64'));
  expect([...clips].map(([text, clip]) => [text, ...clip])).toEqual([
    ['żółw', 255, 243, 1],
    ['A sentence.', 255, 243, 2, 3],
  ]);
});

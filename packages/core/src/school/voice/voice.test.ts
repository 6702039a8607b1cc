import { describe, expect, test } from 'vitest';
import { listOf } from '../../../test/classes.ts';
import {
  arrive,
  choicesOf,
  choose,
  frameOf,
  matchOf,
  reload,
  screenOf,
} from '../../../test/host.ts';
import { begin, classroom, join, wait } from '../../../test/pupils.ts';
import { blockOn } from '../../../test/school.ts';
import { createDesk } from '../../games/spell/desk.ts';
import { packRecording, unpackRecording } from './recording.ts';
import { trimmed } from './trim.ts';
import { voiceOver } from './voice-over.ts';

const clipOf = (text) => new TextEncoder().encode(`clip of ${text}`);
const list = { ...listOf('Week 1'), words: [{ word: 'cat', hint: 'The cat sat.' }] };

function ears(outcome = 'said') {
  const heard = [];
  const player = {
    play: async (clips) => (
      heard.push(clips.map((clip) => new TextDecoder().decode(clip))),
      outcome
    ),
    stop() {},
  };
  return { heard, player };
}

async function recordPage() {
  const room = await classroom('Ana');
  const work = await room.set('Week 1', { list, kind: 'test' });
  const trail = [{ page: 'menu' }, { page: 'record', id: room.id, assignment: work.id }];
  return { ...room, work, flow: await arrive(room.teacher.host, { to: 'trail', trail }) };
}

test('a pupil who is offline and has no voice hears the teacher, and it counts as heard', async () => {
  const { flow: recording, work, sync, tablet, link, server } = await recordPage();
  for (const [at, { text }] of blockOn(recording, 'recorder').lines.entries())
    await recording.give({ name: `${at}`, data: clipOf(text) });
  await choose(recording, 'give-recording');
  await sync();
  const { heard, player } = ears();
  const host = tablet({ clipPlayer: async () => player });
  const flow = await join(host, await link('Ana'));
  host.isOffline = true;
  await begin(flow, work);

  const settings = { noVoice: false, muted: false };
  const mute = { say: async () => 'failed', stop() {} };
  const desk = createDesk(matchOf(flow), screenOf(flow).voiceOver(mute), settings);
  desk.open(settings);
  await wait(host);
  desk.write('cat');
  desk.proceed();
  await wait(host);
  expect(heard).toEqual([['clip of cat', 'clip of The cat sat.', 'clip of cat']]);
  expect(frameOf(flow).view.results).toMatchObject([{ right: true, cue: 'heard' }]);
  expect(server.traffic.join()).not.toMatch(/clip of|Y2xpcCBvZi|NsaXAgb2Yg|jbGlwIG9m/);
});

test('a clip outlasts a reload, and one past the limit costs none of the others', async () => {
  const { flow, teacher } = await recordPage();
  await flow.give({ name: '0', data: clipOf('cat') });
  await flow.give({ name: '1', data: new Uint8Array(3_000_000) });
  expect(screenOf(flow).error.id).toBe('recording.refused.long');
  const again = await reload(teacher.host, flow);
  expect(blockOn(again, 'recorder').lines.map(({ clip }) => clip)).toEqual([
    clipOf('cat'),
    undefined,
  ]);
  expect(choicesOf(again)).toContain('give-recording');
});

test.each([
  ['a word that was not recorded', 'dog', 'said'],
  ['clips that cannot be played', 'cat', 'failed'],
])('the device speaks for %s', async (_, word, outcome) => {
  const device = { say: async () => 'unsure', stop() {} };
  const voice = voiceOver(new Map([['cat', clipOf('cat')]]), ears(outcome).player)(device);
  expect(await voice.say({ parts: [word], lang: 'en' })).toBe('unsure');
});

test('a recording is read back whole, or not at all', () => {
  const recording = new Map(['cat', 'żółw'].map((text) => [text, clipOf(text)]));
  const bytes = packRecording(recording);
  expect(unpackRecording(bytes)).toEqual(recording);
  for (let length = 0; length < bytes.length; length++)
    expect(unpackRecording(bytes.subarray(0, length))).toBeUndefined();
});

describe('trimming', () => {
  const RATE = 8000;
  const sound = (...parts) =>
    Float32Array.from(
      parts.flatMap(([seconds, level]) =>
        Array.from({ length: seconds * RATE }, (_, at) => level * Math.sin(at / 3)),
      ),
    );
  const [ROOM, KEY] = [
    [1, 0.001],
    [0.03, 0.9],
  ];

  test('keeps a quiet word, made louder, without the waits and the keys around it', () => {
    const speech = trimmed(sound(KEY, ROOM, [0.5, 0.05], ROOM, KEY), RATE);
    expect(speech.length / RATE).toBeCloseTo(1, 1);
    expect(Math.max(...speech)).toBeCloseTo(0.9);
  });

  test('finds nothing where nobody spoke', () => {
    expect(trimmed(sound(KEY, ROOM, KEY), RATE)).toBeUndefined();
    expect(trimmed(sound(), RATE)).toBeUndefined();
  });
});

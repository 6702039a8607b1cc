import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { synthesise } from '../../apps/cli/src/platform/sound/wav.ts';
import { runJson, tempFolder } from '../../apps/cli/test/program.ts';
import { openTerminal } from '../../apps/cli/test/terminal.ts';
import { axeFindings } from '../../apps/web/test/axe.ts';
import { at, choose, shows, startSite, useDevices } from '../rooms/devices.ts';
import { LAPTOP, makeClass, printCards, scanCard, startTest, tab, takeList } from './school.ts';
import { upToDate, welcome, workOn, write } from './school.ts';

// The microphone hears a tune, over and over.
const folder = mkdtempSync(join(tmpdir(), 'parlour-'));
afterAll(() => rmSync(folder, { recursive: true }));
const tune = [220, 330, 262, 392].map((hz, note) => ({ hz, at: note * 220, ms: 200 }));
writeFileSync(join(folder, 'voice.wav'), synthesise(tune));
const newDevice = useDevices(
  '--use-fake-device-for-media-stream',
  `--use-file-for-fake-audio-capture=${join(folder, 'voice.wav')}`,
);

const isAccessible = async (page) => expect(await axeFindings(page)).toEqual([]);

/** A teacher at the recorder, with a test of one word and its sentence set for Ana and Ben. */
async function atRecorder(url, options = {}) {
  const teacher = await tab(
    await newDevice({ ...LAPTOP, reducedMotion: 'reduce', ...options }),
    url,
  );
  await welcome(teacher, 'Ms Hill');
  await makeClass(teacher, '3B', 'Ana\nBen');
  const cards = await printCards(teacher);
  await takeList(teacher, 'Week 1', 'otter\tThe otter swam away.');
  await choose(teacher, 'class-link', 'set-test');
  await upToDate(teacher);
  await teacher.getByRole('button', { name: 'Week 1' }).click();
  await choose(teacher, 'record');
  await teacher.getByRole('button', { name: 'Start recording' }).click();
  return { teacher, cards };
}

test('pupils with no voice hear their teacher: offline in a browser, and in a terminal', async () => {
  const { url } = await startSite();
  const { teacher, cards } = await atRecorder(url, { permissions: ['microphone'] });
  for (const line of [/Say the word/, /Say the sentence/]) {
    await shows(teacher, line);
    await teacher.waitForTimeout(900);
    await teacher.keyboard.press('Space');
  }
  await shows(teacher, 'Recorded: 2 of 2');
  await isAccessible(teacher);
  await choose(teacher, 'give-recording');
  await at(teacher, 'class-work');
  await choose(teacher, 'back');
  await upToDate(teacher);

  const phone = await newDevice({ serviceWorkers: 'allow', reducedMotion: 'reduce' });
  await phone.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.played = [];
    AudioBufferSourceNode.prototype.start = function (when) {
      window.played.push(this.buffer.getChannelData(0).some((sample) => sample > 0.3));
      start.call(this, when);
    };
  });
  const ana = await tab(phone, cards.Ana);
  await isAccessible(ana);
  await scanCard(ana, cards.Ana);
  await isAccessible(ana);
  const kept = () =>
    ana.evaluate(async () => {
      const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      return (await Promise.all(all.map((cache) => cache.keys())))
        .flat()
        .map(({ url }) => url)
        .join();
    });
  for (const file of ['/spell.json', '/later-classes']) await expect.poll(kept).toContain(file);
  expect(await kept()).not.toMatch(/recorder|\.wasm/);

  await phone.setOffline(true);
  await ana.reload();
  await startTest(ana, 'Week 1');
  await expect.poll(() => ana.evaluate(() => window.played)).toEqual([true, true, true]);
  expect(await ana.locator('body').innerText()).not.toContain('otter');
  await write(ana, 'oter');
  await choose(ana, 'again', 'finish');
  await workOn(ana, 'Week 1', 'waiting').waitFor();
  await phone.setOffline(false);
  await workOn(ana, 'Week 1', 'handed-in').waitFor();

  const programs = tempFolder();
  const player = `#!/bin/sh\ncase "$1" in *.mp3) /bin/cat "$1" >> '${programs}/played';; esac\n`;
  writeFileSync(join(programs, 'paplay'), player, { mode: 0o755 });
  writeFileSync(join(programs, 'played'), '');
  const home = tempFolder();
  const ben = openTerminal(['open', cards.Ben], { home, env: { PATH: programs } });
  for (const page of ['Are you Ben?', 'Week 1', 'Ready, Ben?']) {
    await ben.waitFor(page);
    ben.press('enter');
  }
  await ben.waitFor('swam away');
  await expect.poll(() => readFileSync(join(programs, 'played')).length).toBeGreaterThan(1000);
  ben.type('otter');
  await ben.waitFor('otter');
  ben.press('enter');
  await ben.waitFor('1 star');
  ben.press('ctrlC');
  await ben.exited;
  expect(readFileSync(join(programs, 'played')).toString('hex', 0, 2)).toBe('fff3');
  const [again] = await runJson(['open', cards.Ben], [], { home });
  expect(again.view.results).toMatchObject([{ right: true, cue: 'heard' }]);

  await teacher.getByRole('button', { name: 'Week 1' }).click();
  await shows(teacher, /oter[^]*only heard|only heard[^]*oter/);
});

test.each([
  ['127.0.0.1', /microphone is not allowed/],
  ['school.test', /begins with https/],
])('a teacher at %s who cannot have the microphone is told why', async (name, reason) => {
  const { port } = await startSite();
  const { teacher } = await atRecorder(`http://${name}:${port}/`, { permissions: [] });
  await shows(teacher, reason);
});

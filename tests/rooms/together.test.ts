import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { openJson } from '../../apps/cli/test/program.ts';
import { openTerminal } from '../../apps/cli/test/terminal.ts';
import { listOf, openRoom } from '../../apps/server/test/players.ts';
import { answer, at, choose, codeOn, shows, startProxy, startSite, usePhones } from './devices.ts';

const phone = usePhones();
const pattern = (page, letters: string) => page.locator(`[data-pattern="${letters}"]`).waitFor();

test('a terminal and two browsers play through a reload, a lost network and a killed server', async () => {
  const server = await startSite();
  const terminal = openTerminal('room host hangman --word owl --no-speed', {
    env: { PARLOUR_URL: server.url },
  });
  const [link, code] = /http\S+#(\d{8})/.exec(await terminal.waitFor('/rooms/#'))!;

  const ann = await phone(link);
  const ben = await phone(`${(await startProxy(server)).url}rooms/`, { locale: 'de' });
  expect(await ben.evaluate(() => isSecureContext)).toBe(false);
  await answer(ben, `${code.slice(0, 4)} ${code.slice(4)}`);
  await shows(ben, 'Du bist');
  const [, name] = /You are (.+)/.exec(await ann.locator('h1').innerText())!;
  await terminal.waitFor('3 players');
  terminal.press('enter');

  for (const page of [ann, ben]) {
    await pattern(page, '___');
    await page.keyboard.press('o');
    await pattern(page, 'o__');
  }
  await terminal.waitFor(`${name} 33%`);
  await ann.reload();
  await pattern(ann, 'o__');

  await ben.context().setOffline(true);
  await ben.keyboard.type('zw');
  await shows(ben, 'Verbinde neu');
  await ben.context().setOffline(false);
  await pattern(ben, 'ow_');

  await server.stop();
  await terminal.waitFor('Reconnecting');
  terminal.type('qxowl');
  await ann.keyboard.type('wl');
  await server.start();
  await shows(ann, 'You did it! The others are still playing.');
  await terminal.waitFor('The others are still playing');
  await ben.keyboard.press('l');

  await shows(ann, 'See the results');
  await choose(ann, 'again');
  await at(ann, 'room-podium');
  await shows(ann, new RegExp(`1\\s+${name} \\(you\\)\\s+did it\\s+100`));
  await choose(ann, 'replay');
  await at(ann, 'replay');
  await terminal.waitFor('Round over');
  // Enter is turned away for half a second after a game has ended.
  await sleep(500);
  terminal.press('enter');
  await terminal.waitFor(/The podium[^]*3\. .*\(you\)/);
  await terminal.waitFor('Replay');
});

test('a teacher’s grid fills as a pupil spells, and the room outlives the teacher’s tab', async () => {
  const server = await startSite();
  const teacher = await phone(server.url, { viewport: { width: 1280, height: 720 } });
  await answer(teacher, 'Ada');
  await at(teacher, 'welcome-age');
  await answer(teacher, '40');
  await choose(teacher, 'lists');
  await teacher.getByRole('textbox').fill('friend\nisland');
  await teacher.getByRole('button', { name: 'Read these words' }).click();
  await choose(teacher, 'list-room');
  await at(teacher, 'room-plan');
  await teacher.getByRole('radio', { name: 'Spelling' }).click();
  await shows(teacher, 'Jumbled letters');
  await choose(teacher, 'room-names', 'open-room');
  const code = await codeOn(teacher);

  const pupil = await openJson(['room', 'join', code, '--name', 'Mia'], {
    env: { PARLOUR_URL: server.url },
  });
  await shows(teacher, 'Mia');
  await choose(teacher, 'start');
  await pupil.send('/wait');
  await pupil.send('frend');
  await choose(teacher, 'room-grid');
  await shows(teacher, /Mia[^]*frend/);
  await pupil.send('iland');
  await shows(teacher, 'iland');

  const context = teacher.context();
  await teacher.close();
  expect((await pupil.send('friend')).refused).toBeUndefined();
  const again = await context.newPage();
  await again.goto(`${server.url}rooms/`);
  await choose(again, `room:${code}`, 'end');
  await at(again, 'confirm');
  await choose(again, 'end');
  await at(again, 'room-podium');
  expect((await pupil.send('/look')).room.stage).toBe('results');
});

test('markup and escapes in a name, a list and a clue stay text for everyone else', async () => {
  const server = await startSite();
  const [markup, escape] = ['<img src=x>{a}', '\x1b[2J\x1b]0;X\x07'];
  const list = {
    ...listOf(),
    name: markup + escape,
    words: [{ word: 'owl', hint: escape + markup }],
  };
  const { code, host, players } = await openRoom(server.url, 1, { list }, { names: true });
  await players[0].send({ type: 'name', name: `${markup}\x1b[2J` });
  const page = await phone(`${server.url}rooms/#${code}`);
  const terminals = ['', '--plain'].map((flag) =>
    openTerminal(`room join ${server.url}rooms/#${code} ${flag}`, { columns: 120 }),
  );
  await choose(page, 'skip-name');
  for (const terminal of terminals) {
    await terminal.waitFor('First name');
    terminal.press('enter');
  }
  await shows(page, /<img src=x>{a}[^]*<img src=x>{a}/);
  for (const terminal of terminals) await terminal.waitFor(/<img src=x>{a}[^]*<img.src=x>{a}/);
  await host.send({ type: 'start', round: 1 });
  await page.getByRole('button', { name: 'Clue' }).click();
  await shows(page, markup);
  expect(await page.locator('img[src="x"]').count()).toBe(0);
  for (const [at, terminal] of terminals.entries()) {
    await terminal.waitFor('Lives');
    terminal.type(['+', '/clue\r'][at]);
    await terminal.waitFor(/Clue.*<img src=x>/);
    expect(terminal.output()).not.toContain('\x1b]0;X');
  }
});

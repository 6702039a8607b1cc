import { expect, test } from 'vitest';
import { openTerminal } from '../../apps/cli/test/terminal.ts';
import { connect, openRoom } from '../../apps/server/test/players.ts';
import { axeFindings } from '../../apps/web/test/axe.ts';
import { findFlaws } from '../../apps/web/test/release/flaws.ts';
import { gather, openBigScreen, TELEVISION } from './crowd.ts';
import { at, choose, startSite, useDevices } from './devices.ts';

const device = useDevices();
const LYNX = { game: 'hangman', options: { word: 'lynx' }, rounds: 1 };
const UNHURRIED = { clock: 0 };

const textOf = (page, selector: string) =>
  expect.poll(() => page.locator(selector).first().innerText());

test('the big screen follows a round of Hangman, spoils nothing, and reveals the word letter by letter', async () => {
  const server = await startSite();
  const tv = await device({ viewport: TELEVISION });
  const { page, code } = await openBigScreen(tv, server.url, LYNX, { names: true });
  const { players } = await gather(server, code, 2, ['Ana', '<b>Bo</b>']);
  const [ana, bo] = players;
  await textOf(page, '[data-stage="lobby"]').toMatch(/Ana[^]*<b>Bo<\/b>/);
  const phone = await (await device()).newPage();
  await phone.goto(`${server.url}rooms/#${code}`);
  await choose(phone, 'skip-name');
  await at(phone, 'room-lobby');
  await choose(page, 'start');
  await at(phone, 'play');
  for (const player of players) await player.look();

  await ana.guess('lq');
  const balloons = (seat) => page.locator(`[data-seat="${seat}"] [data-balloons]`);
  const whole = Number(await balloons(bo.seat).getAttribute('data-balloons'));
  await expect.poll(() => balloons(ana.seat).getAttribute('data-balloons')).toBe(`${whole - 1}`);
  await ana.guess('ynx');
  await textOf(page, '[data-call]').toBe('Ana is first!');
  expect(await page.locator('[data-gallows]').count()).toBe(3);
  expect((await page.locator('[data-word]').innerText()).trim()).toBe('');
  expect(await page.content()).not.toMatch(/lynx/i);

  // A player who has finished watches on their phone, and a reload loses nothing of the show.
  await phone.keyboard.type('lynx');
  await choose(phone, 'again');
  await phone.locator(`[data-stage="playing"] [data-seat="${bo.seat}"]`).waitFor();
  await phone.reload();
  await choose(phone, 'again');
  await phone.locator(`[data-seat="${ana.seat}"][data-status="won"]`).waitFor();

  expect(await phone.evaluate(findFlaws)).toEqual([]);

  await page.evaluate(() => {
    const seen = (window.seen = new Set());
    const look = () => seen.add(document.querySelector('[data-act] [data-word]')?.textContent);
    new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
  });
  await bo.play({ type: 'resign' });
  await textOf(page, '[data-podium] [data-place="1"]').toMatch(/\S/);
  const seen = await page.evaluate(() => [...window.seen].filter(Boolean));
  expect(seen).toEqual(['L', 'LY', 'LYN', 'LYNX']);
});

test('with reduced motion the ending is there at once, and gentle art has no gallows', async () => {
  const server = await startSite();
  const tv = await device({ viewport: TELEVISION, reducedMotion: 'reduce' });
  const plan = { ...LYNX, options: { word: 'lynx', gentle: true } };
  const { page, code } = await openBigScreen(tv, server.url, plan);
  const { players } = await gather(server, code, 2);
  await choose(page, 'start');
  await page.locator('[data-balloons]').first().waitFor();
  expect(await page.locator('[data-gallows]').count()).toBe(0);
  for (const player of players) await player.look();
  for (const player of players) await player.play({ type: 'word', word: 'lynx' });
  await page.locator('[data-act] [data-word]').waitFor();
  expect(await page.locator('[data-word]').textContent()).toBe('LYNX');
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  expect(await axeFindings(page)).toEqual([]);
});

test.each(['hangman', 'garden', 'simon', 'spell', 'legend'])(
  'the stage of %s has room on a television for 60 players',
  async (game) => {
    const server = await startSite();
    const tv = await device({ viewport: TELEVISION, reducedMotion: 'reduce' });
    const { page, code } = await openBigScreen(tv, server.url, { game });
    const { play } = await gather(server, code, 60);
    await choose(page, 'start');
    await at(page, 'room-standings');
    await play(2);
    const names = page.locator('[data-stage="playing"] [data-seat] [translate]');
    await expect.poll(() => names.count()).toBe(30);
    const faults = await names.evaluateAll((all) => {
      const boxes = all.map((name) => name.getBoundingClientRect());
      return all.flatMap((name, at) => {
        const { left, top, right, bottom } = boxes[at];
        const isOff = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
        const isCovered = boxes
          .slice(0, at)
          .some((it) => it.left < right && left < it.right && it.top < bottom && top < it.bottom);
        const isSmall = parseFloat(getComputedStyle(name).fontSize) < 19;
        const isCut = name.scrollWidth > name.clientWidth;
        return isOff || isCovered || isSmall || isCut
          ? [{ name: name.textContent, isOff, isCovered, isSmall, isCut }]
          : [];
      });
    });
    expect(faults.slice(0, 3)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(1080);
    // An animal whose picture is not shipped falls back to an emoji, which a television may lack.
    await page.waitForFunction(() => [...document.images].every(({ complete }) => complete));
    expect(await page.locator('[data-seat] [data-word-picture] img').count()).toBe(30);
    // The other half take their turn.
    const seatsInSight = () =>
      page.locator('[data-seat]').evaluateAll((all) => all.map(({ dataset }) => dataset.seat));
    const seen = new Set();
    if (game === 'hangman')
      await expect
        .poll(async () => (await seatsInSight()).reduce((all, seat) => all.add(seat), seen).size)
        .toBe(60);
  },
);

test('a television names the setter in full, and its settings can be read from across the room', async () => {
  const server = await startSite();
  const tv = await device({ viewport: TELEVISION });
  const { page, code } = await openBigScreen(
    tv,
    server.url,
    { game: 'hangman', mode: 'turns' },
    { names: true, ...UNHURRIED },
  );
  const { players } = await gather(
    server,
    code,
    2,
    ['Wilhelmina Montgomery', 'Maximilian Wordsworth'].map((name) => name.slice(0, 20)),
  );
  await choose(page, 'start');
  await at(page, 'room-standings');
  for (const player of players) await player.look();
  const { task, send } = players.find((player) => player.task);
  await send({ type: 'set', round: 1, level: 1, text: task.task.words[0].word });
  const setBy = page.getByText(/^Set by/);
  expect(await setBy.evaluate((text) => text.scrollWidth - text.clientWidth)).toBe(0);
  await choose(page, 'room-settings');
  const size = () =>
    page.getByText('First names').evaluate((row) => parseFloat(getComputedStyle(row).fontSize));
  await expect.poll(size).toBeGreaterThan(24);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(1080);
});

test('a setter’s phone shows their word beside those who are guessing it', async () => {
  const server = await startSite();
  const { code, host } = await openRoom(
    server.url,
    0,
    { game: 'hangman', mode: 'turns' },
    UNHURRIED,
  );
  const phone = await (await device()).newPage();
  await phone.goto(`${server.url}rooms/?guest=1#${code}`);
  await at(phone, 'room-lobby');
  await gather(server, code, 1);
  // One of the first two turns is the phone's.
  if ((await host.send({ type: 'start', round: 1 })).room.setter.seat !== 1) {
    await host.send({ type: 'end', round: 1 });
    await host.send({ type: 'start', round: 2 });
  }
  await choose(phone, 'offer-1');
  await phone.locator('[data-own="true"] [data-balloons]').waitFor();
  await textOf(phone, '[data-whole] [data-word]').toMatch(/\p{L}/u);
});

test('a terminal’s setter has a key for a lawn that will do, and then sees it', async () => {
  const server = await startSite();
  const { code, host } = await openRoom(
    server.url,
    0,
    { game: 'garden', mode: 'turns' },
    UNHURRIED,
  );
  const terminals = [];
  while (terminals.length < 2) {
    terminals.push(openTerminal(`room join ${code}`, { env: { PARLOUR_URL: server.url } }));
    await terminals.at(-1).waitFor('You are');
  }
  const { room } = await host.send({ type: 'start', round: 1 });
  const setter = terminals[room.setter.seat - 1];
  await setter.waitFor('N Hide them for me');
  setter.type('11223344556677');
  await setter.waitFor('N That will do');
  setter.type('n');
  await setter.waitFor('Watch them struggle');
  await expect.poll(async () => (await setter.screen()).match(/💩|xx/g)?.length).toBe(7);
});

test.each([
  [40, 12],
  [80, 24],
  [160, 48],
])('a terminal of %i×%i has a stage of its own', async (columns, rows) => {
  const { url } = await startSite();
  const terminal = openTerminal('room host hangman --word lynx --watch --names', {
    ...{ columns, rows },
    env: { PARLOUR_URL: url },
  });
  const [, code] = /(\d{4} \d{4})/.exec(await terminal.waitFor(/\d{4} \d{4}/))!;
  const [ana, bo] = [0, 1].map(() => connect(url, code.replace(' ', '')));
  for (const [at, player] of [ana, bo].entries()) {
    await player.hello();
    await player.send({ type: 'name', name: ['Ana', 'Bo'][at] });
  }
  terminal.press('enter');
  await terminal.waitFor('Every miss pops a balloon!');
  await ana.look();
  await ana.guess('lq');
  expect(await terminal.waitFor('■□□□')).toContain('_ _ _ _');
  await ana.guess('ynx');
  expect(await terminal.waitFor('Ana is first!')).not.toMatch(/l ?y ?n ?x/i);
  await bo.look();
  await bo.play({ type: 'resign' });
  await terminal.waitFor('L Y _ _');
  await terminal.waitFor(/1\. .*Ana/);
});

import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { openTerminal } from '../../apps/cli/test/terminal.ts';
import { databaseOf } from '../../apps/server/test/server.ts';
import { TELEVISION } from './crowd.ts';
import { at, choose, codeOn, shows, startSite, usePhones } from './devices.ts';

const phone = usePhones();

/** A phone and a terminal take the same keys. */
const onPhone = (page) => ({
  text: () => page.locator('body').innerText(),
  type: (keys: string) => page.keyboard.type(keys),
});
const inTerminal = (terminal) => ({
  text: () => terminal.screen(),
  type: (keys: string) => terminal.type(keys.replaceAll('\n', '\r')),
});

/** Row and then column, for 13 poos that leave the last row clean. */
const LAWN = '11 22 33 44 55 66 77 18 27 36 45 54 63'.split(' ');
const SETTING = {
  hangman: ['Pick a word', ['2']],
  garden: ['Hide the poos', LAWN],
  simon: ['Add step 1', ['w']],
};

test('a stage, two browsers and a terminal play a whole party', async () => {
  const server = await startSite();
  const stage = await phone(`${server.url}rooms/?guest=1`, { viewport: TELEVISION });
  await choose(stage, 'party', 'host-plays');
  await shows(stage, 'Nobody has joined');
  const code = await codeOn(stage);
  const link = `${server.url}rooms/?guest=1#${code}`;
  const players = [];
  for (let seat = 1; seat <= 3; seat++) {
    const player =
      seat < 3
        ? onPhone(await phone(link))
        : inTerminal(openTerminal(`room join ${code}`, { env: { PARLOUR_URL: server.url } }));
    await expect.poll(player.text).toContain('You are');
    players.push({ ...player, seat });
  }

  // The secrets, and whether a move has arrived, can be had only from the log.
  const rows = databaseOf(server).prepare('select entries from room_log order by seq');
  const log = () => rows.all().flatMap(({ entries }) => JSON.parse(entries));
  const rounds = () => log().filter(({ type }) => type === 'dealt');
  const inRound = () => log().slice(log().findLastIndex(({ type }) => type === 'dealt'));
  const movesOf = ({ seat }, type: string) =>
    inRound()
      .flatMap((entry) => (entry.seat === seat && entry.moves) || [])
      .filter((move) => move.type === type);

  /** Like a person, this presses again if a key came too soon to be taken. */
  async function until(player, keys: string, isDone) {
    while (!(await isDone())) {
      await player.type(keys);
      for (let look = 0; look < 8 && !(await isDone()); look++) await sleep(100);
    }
  }

  async function set(game: string, setter) {
    const [title, presses] = SETTING[game];
    await expect.poll(setter.text).toContain(title);
    await shows(stage, 'is setting');
    await sleep(600);
    for (const keys of presses) await setter.type(keys);
    await expect.poll(() => inRound().some(({ type }) => type === 'set')).toBe(true);
    const { setup, offer } = inRound().find(({ type }) => type === 'set');
    return setup ?? rounds().at(-1).casting.offers[offer].setup;
  }

  const PLAYING = {
    hangman: (player, { word }) =>
      player.type([...new Set(word.toLowerCase().normalize('NFD').match(/[a-z]/g))].join('')),
    async garden(player, { layout }) {
      const row = layout.findIndex((tiles) => !tiles.includes('x')) + 1;
      for (let column = 1; column <= 8; column++) await player.type(`${row}${column}`);
    },
    async spell(player, { words }) {
      for (const [done, { word }] of words.entries()) {
        await until(player, `${word}\n`, () => movesOf(player, 'spell').length > done);
        await sleep(400);
      }
    },
    // Only the first seat has the red that was set, and so outlasts the others.
    simon: (player) =>
      until(player, player.seat === 1 ? 'w' : 'q', () => movesOf(player, 'press').length > 0),
    async legend(player) {
      const isOver = async () => /still playing|Round over|Champion/.test(await player.text());
      for (let blows = 0; !(await isOver()); blows = movesOf(player, 'light').length) {
        await until(player, '1', async () => movesOf(player, 'light').length > blows || isOver());
      }
    },
  };

  await choose(stage, 'start');
  for (let number = 1; number <= 12; number++) {
    // The second round begins by itself. For the rest, the host saves the test the wait.
    if (number > 2) {
      await at(stage, 'room-results');
      await choose(stage, 'start');
    }
    await expect.poll(() => rounds().length).toBe(number);
    const { deal, casting } = rounds().at(-1);
    const setter = players.find(({ seat }) => seat === casting?.order[0]);
    const setup = setter ? await set(deal.game, setter) : deal.setup;
    const guessers = players.filter((player) => player !== setter || deal.game === 'simon');
    await Promise.all(
      guessers.map(async (player) => {
        await expect.poll(player.text).toMatch(new RegExp(`Round ${number} of 12`));
        await sleep(600);
        await PLAYING[deal.game](player, setup);
      }),
    );
  }

  await at(stage, 'room-podium');
  await shows(stage, /champion/i);
  // These are the stage's own words, and not those of the page under it.
  for (const player of players.slice(0, 2))
    await expect.poll(player.text).toContain('Tonight’s champion');
  expect(log().filter(({ type }) => type === 'timed-out')).toEqual([]);
  const puzzles = rounds().filter(({ deal, casting }) => casting && deal.game !== 'simon');
  expect(puzzles.map(({ casting }) => casting.order[0]).sort()).toEqual([1, 1, 2, 2, 3, 3]);
});

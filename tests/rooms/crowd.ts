// A big screen, and a crowd of players of mixed skill for it to show.
import type { BrowserContext } from '@playwright/test';
import { connect } from '../../apps/server/test/players.ts';
import { dealIn } from '../../apps/server/test/server.ts';
import { seeded } from '../../packages/core/src/base/random.ts';
import { loadGame } from '../../packages/core/src/engine/catalogue.ts';
import { at, choose, codeOn } from './devices.ts';

export const TELEVISION = { width: 1920, height: 1080 };

/** Opens a room on this plan, whatever the form says, on a screen that only shows it. */
export async function openBigScreen(device: BrowserContext, url: string, plan, switches = {}) {
  const page = await device.newPage();
  await page.route('**/api/rooms', (route) => {
    const asked = route.request().postDataJSON();
    const own = { ...asked.plan, options: {}, hostPlays: false, seed: 'games night', ...plan };
    return route.continue({ postData: { ...asked, plan: own, switches } });
  });
  await page.goto(`${url}rooms/?guest=1`);
  await choose(page, 'host-room', 'garden', 'open-room');
  await at(page, 'room-lobby');
  return { page, code: await codeOn(page) };
}

const pick = (some, dice) => some[Math.floor(dice() * some.length)];

/** Each knows the secret, and uses it if `isRight`. */
const MOVES = {
  hangman({ view }, { word }, isRight, dice) {
    const letters = [...view.alphabet.letters].filter(
      (letter) =>
        word.toLowerCase().includes(letter) === isRight &&
        !view.guesses.some(({ text }) => text === letter),
    );
    return { type: 'letter', letter: pick(letters, dice) };
  },
  garden({ view }, { layout }, isRight, dice) {
    const grass = view.tiles.flatMap((tiles, row) =>
      Array.from(tiles.matchAll(/\./g), ({ index }) => ({ row: row + 1, column: index + 1 })),
    );
    const way = grass.find(({ row }) => !layout[row - 1].includes('x'));
    return { type: 'step', ...(isRight && dice() < 0.8 ? way : pick(grass, dice)) };
  },
  simon({ view }, _, isRight, dice) {
    if (view.phase === 'ready') return { type: 'spell' };
    const pad = view.sequence[view.seats[0].progress];
    return { type: 'press', seat: 0, pad: isRight || dice() < 0.85 ? pad : 'red' };
  },
  spell: ({ view }, _, isRight) => ({ type: 'spell', word: isRight ? view.cue.word : 'zz' }),
  async legend({ view }, _, isRight, dice) {
    const game = await loadGame('legend');
    const bot = await (await game.simulation()).policies[isRight ? 'best' : 'sensible']({});
    return bot(view, seeded(`${dice()}`));
  },
};

export async function gather(server, code: string, count: number, names: string[] = []) {
  const players = Array.from({ length: count }, () => connect(server.url, code));
  for (const [seat, player] of players.entries()) {
    await player.hello();
    if (names[seat]) await player.send({ type: 'name', name: names[seat] });
  }
  let state = 12_345;
  const dice = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;

  /** Each player makes up to this many moves. Some are quicker, and some slip more. */
  async function play(moves: number) {
    await Promise.all(players.map((player) => player.look()));
    const { setup } = dealIn(server, code);
    for (let turn = 0; turn < moves; turn++) {
      const busy = players.filter(({ board }) => board && !board.winners);
      if (busy.length === 0) return;
      const chosen = [];
      for (const player of busy) {
        const { board, seat } = player;
        if (board.waitsFor || dice() < ((seat * 3) % 5) / 9) continue;
        const isRight = dice() > 0.12 + ((seat * 7) % 4) * 0.17;
        chosen.push([player, await MOVES[board.game](board, setup, isRight, dice)]);
      }
      await Promise.all(chosen.map(([player, move]) => player.insist(player.playing(move))));
    }
  }
  return { players, play };
}

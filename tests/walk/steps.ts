// What can happen next. Each step says how likely it is on the screen that a child has before them.
import { expect } from 'vitest';
import { answer, choose } from '../rooms/devices.ts';
import { gameOf, press, sayWho } from './child.ts';

const keptBy = (tab): Promise<string> =>
  tab.evaluate(async () => {
    const kept = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const files = await Promise.all(kept.map((cache) => cache.keys()));
    return files
      .flat()
      .map(({ url }) => url)
      .join();
  });

/** Whatever leads about or into a game. The choices that rename, delete or translate are left out. */
const TAPS = `hangman simon garden spell legend continue play rules options animals knight again
  back stats history dailies share hand-in replay resign finish-lesson`.split(/\s+/);
const LEADS_INTO_GAMES = ['hangman', 'continue', 'play', 'animals', 'again', 'rules'];

const tapsOn = ({ choices, address }) =>
  // The room is left by other ways than its own Back, which gives up the seat.
  choices.filter((id) => TAPS.includes(id) && !(address.room && /back|resign/.test(id)));

const otherThan = ({ children }, child) => children.find((one) => one !== child);

function note({ ledger }, child, seen, given: string): void {
  const game = gameOf(seen, child);
  const { answers = [] } = ledger.get(game) ?? {};
  ledger.set(game, { owner: child.name, answers: [...answers, given] });
}

/** Opens the plain address. A child who is greeted as the other goes to Players. */
export async function goHome(walk, child): Promise<void> {
  await child.tab.goto('about:blank');
  await child.tab.goto(walk.url);
  const { title } = await sayWho(walk, child);
  if (title.includes(child.name)) return;
  await press(walk, child, 'Players', () => choose(child.tab, 'players'));
  await sayWho(walk, child);
}

export async function openLesson(walk, child): Promise<void> {
  await child.tab.goto('about:blank');
  await child.tab.goto(walk.random.pick(walk.lessons));
}

export async function newTab(walk, child): Promise<void> {
  await child.tab?.close();
  child.tab = await walk.tablet.context.newPage();
  await walk.random.pick([goHome, openLesson])(walk, child);
}

/** Goes through the history, and comes back if that has left the site. */
const travel = (there: string, home: string) => async (walk, child) => {
  await child.tab[there]();
  if (!child.tab.url().startsWith(walk.url)) await child.tab[home]();
};

export const STEPS = {
  tap: {
    weight: (seen) => (tapsOn(seen).length === 0 ? 0 : seen.isPlaying ? 4 : 12),
    async run(walk, child, seen) {
      const taps = tapsOn(seen);
      const id = walk.random.pick([
        ...taps,
        ...taps.filter((one) => LEADS_INTO_GAMES.includes(one)),
      ]);
      walk.log(id);
      await press(walk, child, `A tap on ${id}`, () => choose(child.tab, id));
    },
  },
  guess: {
    weight: (seen, { tablet }) =>
      seen.isHangman && seen.isPlaying && !(seen.address.room && tablet.isOffline) ? 8 : 0,
    async run(walk, child, seen) {
      const untried = [...'etaoinsrlcdhmpubgfywkvxzjq'].filter(
        (one) => !seen.guessed.includes(one),
      );
      const letter = walk.random.pick(untried.slice(0, 5));
      await child.tab.locator(`[data-letter="${letter}"]`).click();
      const isTaken = async () => {
        const { guessed, isPlaying } = await walk.tablet.look(child.tab);
        return guessed.includes(letter) || !isPlaying;
      };
      await expect.poll(isTaken, { timeout: 20_000, message: 'a guess did nothing' }).toBe(true);
      note(walk, child, seen, letter);
    },
  },
  spell: {
    weight: ({ step, isPlaying }) => (step && isPlaying ? 8 : 0),
    async run(walk, child, seen) {
      const typed =
        seen.step === 'write' && `${child.name.toLowerCase()}${walk.random.pick([...'xyz'])}`;
      if (typed) await child.tab.getByRole('textbox').fill(typed);
      await press(walk, child, 'Enter', () => child.tab.locator('[data-step] .primary').click());
      if (typed) note(walk, child, seen, typed);
    },
  },
  reload: {
    weight: () => 4,
    async run(walk, child, seen) {
      await child.tab.reload();
      const { screen, address } = await walk.tablet.look(child.tab);
      // A room may have moved on, or be out of reach.
      if (seen.address.room) return;
      expect([screen, address], 'a reload lost the place').toEqual([seen.screen, seen.address]);
    },
  },
  back: { weight: () => 3, run: travel('goBack', 'goForward') },
  forward: { weight: () => 2, run: travel('goForward', 'goBack') },
  home: { weight: () => 1, run: goHome },
  lesson: { weight: () => 1, run: openLesson },
  newTab: { weight: () => 1, run: newTab },
  nextPupil: {
    weight: ({ choices }) => (choices.includes('next-pupil') ? 2 : 0),
    async run(walk, child) {
      const next = otherThan(walk, child);
      await press(walk, child, 'Next pupil', () => choose(child.tab, 'next-pupil'));
      await next.tab?.close();
      [next.tab, child.tab] = [child.tab, undefined];
      await sayWho(walk, next);
    },
  },
  joinRoom: {
    weight: ({ screen }, { tablet }) => (screen === 'menu' && !tablet.isOffline ? 8 : 0),
    async run(walk, child) {
      await press(walk, child, 'Rooms', () => choose(child.tab, 'rooms'));
      await press(walk, child, 'The room’s code', () => answer(child.tab, walk.room.code));
    },
  },
  hostMovesOn: {
    weight: ({ address }, { tablet, room }) =>
      address.room && !tablet.isOffline && room.host.room.round < 20 ? 5 : 0,
    async run(walk, child, seen) {
      const isOn = (await walk.room.host.look()).stage === 'playing';
      const moveOn = isOn ? walk.room.end : walk.room.start;
      // A page that is not about the round need not change.
      const follows = seen.address.page === 'room' || seen.isPlaying;
      await (follows ? press(walk, child, 'The host’s word', moveOn) : moveOn());
    },
  },
  network: {
    weight: (_, { tablet }) => (tablet.isOffline ? 3 : 1),
    async run({ tablet, log }, { tab }) {
      await tab.waitForFunction(() => navigator.serviceWorker.controller);
      // A second visit completes the offline copy.
      if (!tablet.isOffline) {
        const visit = await tablet.context.newPage();
        await visit.goto(`${new URL(tab.url()).origin}/?guest=1`);
        await expect.poll(() => keptBy(tab), { timeout: 20_000 }).toContain('later-classes');
        await visit.close();
      }
      await expect.poll(() => keptBy(tab)).toContain('en/words/foods');
      tablet.isOffline = !tablet.isOffline;
      log(tablet.isOffline ? 'offline' : 'online');
      await tablet.context.setOffline(tablet.isOffline);
    },
  },
};

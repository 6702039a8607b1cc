// The site's scenes, as somebody plays them on the terminal's full screen.
import { PROGRAM, runNode } from '../program.ts';
import { welcomedHome } from '../start-up.ts';
import { openScreen } from './in-terminal.ts';
import { handIns, listFile, yearOfGames } from './inputs.ts';
import { withFullRoom } from './room.ts';
import type { Waits } from './wait.ts';

const ESCAPE = '\x1b';
const MENU = /What shall we play/;
const MORE = /Export everything/;
const PLAYING = /Tab menu/;
const ANY = /./;

async function year(): Promise<Waits> {
  const { backup } = await yearOfGames();
  const screen = await openScreen([], await welcomedHome(), MENU);
  const waits: Waits = {};
  await screen.click('More', MORE);
  await screen.click('Import a file', /Import/);
  await screen.press(backup, ANY);
  waits.import = await screen.press('\r', /Imported/);
  waits.stats = await screen.click('Statistics', /Spelling +200/);
  await screen.press(ESCAPE, MENU);
  waits.menu = await screen.click('Hangman', /Countries/);
  waits.deal = await screen.click('Countries', PLAYING);
  waits.move = await screen.press('e', ANY);
  await screen.press(ESCAPE, MENU);
  waits.continue = await screen.click('Continue', PLAYING);
  await screen.press(ESCAPE, MENU);
  await screen.click('More', MORE);
  waits.album = await screen.click('Stickers', /Animals/);
  await screen.press(ESCAPE, MORE);
  waits.history = await screen.click('My games', /Legend/);
  waits.replay = await screen.click('Legend', /C coach/);
  waits.review = await screen.press('c', /[Tt]urning/);
  await screen.close();
  return waits;
}

async function language(): Promise<Waits> {
  const screen = await openScreen([], await welcomedHome(), MENU);
  await screen.click('More', MORE);
  await screen.click('Language', /Deutsch/);
  const change = await screen.click('Deutsch', /Sprache/);
  await screen.close();
  return { language: change };
}

async function list(): Promise<Waits> {
  const screen = await openScreen([], await welcomedHome(), MENU);
  await screen.click('More', MORE);
  await screen.click('Word lists', /Add a/);
  await screen.press(await listFile(500), ANY);
  const waits: Waits = { 'list-import': await screen.press('\r', /500 words/) };
  waits['list-key'] = await screen.press('\x1b[B', ANY);
  await screen.close();
  return waits;
}

async function grid(): Promise<Waits> {
  const home = await welcomedHome();
  await runNode([PROGRAM, 'class', 'results', ...(await handIns(200, 100))], { home });
  const screen = await openScreen([], home, MENU);
  await screen.click('More', MORE);
  await screen.click('Classes', /Hand-ins/);
  await screen.click('Hand-ins', /Week 9/);
  const waits: Waits = { grid: await screen.click('Week 9', /Pupil 1/) };
  waits['grid-scroll'] = await screen.press('\x1b[C', ANY);
  await screen.close();
  return waits;
}

const room = (): Promise<Waits> =>
  withFullRoom(async (link, start) => {
    const screen = await openScreen(
      ['room', 'join', link, '--name', 'Ada'],
      await welcomedHome(),
      /60/,
    );
    start();
    await screen.press('', PLAYING);
    const move = await screen.press('q', /Q/);
    await screen.close();
    return { 'room-move': move };
  });

export async function terminalScenes(): Promise<Waits> {
  const waits: Waits = {};
  for (const scene of [year, language, list, grid, room]) Object.assign(waits, await scene());
  return waits;
}

import { onTestFinished } from 'vitest';
import { screenOf } from '../host.ts';
import { connect } from './players.ts';
import { startServer } from './server.ts';
import { device, t } from './windows.ts';

export const watch = async (player, isOn = true) =>
  (await player.send({ type: 'watch', isOn })).onStage;

/** A host who only shows the room, with the stage on screen, and some players. */
export async function show(guests: number, request = {}) {
  const server = startServer();
  const flow = await device(server)({
    ...{ to: 'new-room', game: 'hangman', options: { word: 'lynx' } },
    ...{ rounds: 2, hostPlays: false, switches: {}, ...request },
  });
  await server.settle();

  // As a front end does, this follows whichever stage is on the page.
  const shown = { block: undefined, stop: undefined };
  function follow() {
    const block = screenOf(flow).blocks?.find(({ kind }) => kind === 'stage');
    if (block === shown.block) return;
    shown.block = block;
    shown.stop?.();
    shown.stop = block?.stage.subscribe(() => undefined);
  }
  onTestFinished(flow.subscribe(follow));
  follow();

  const players = [];
  for (let count = 0; count < guests; count++) {
    players.push(connect(server, screenOf(flow).room.getSnapshot().code));
    await players.at(-1).hello();
  }
  const start = () => flow.choose('start').then(() => server.wait(1000));
  const now = () => shown.block.stage.getSnapshot();
  const call = () => t(now().call.text);
  return { server, flow, players, start, now, call, block: () => shown.block };
}

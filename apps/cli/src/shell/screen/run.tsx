import chalk from 'chalk';
import { render } from 'ink';
import type { Flow, Match } from '@parlour/core';
import { dispatchClick } from '../../kit/clicks.ts';
import { aliasOf, type Click, type Key } from '../../kit/key.ts';
import { dispatch } from '../../kit/keys.ts';
import { clock } from '../../platform/host.ts';
import { startReading } from '../../platform/sound/start-reading.ts';
import { startSound } from '../../platform/sound/start-sound.ts';
import windowSize from '../../platform/window-size.ts';
import { loadDrawers } from '../manifests.ts';
import { App } from './app.tsx';
import { ErrorBoundary } from './error-boundary.tsx';
import { inOrder, listen } from './keyboard.ts';
import { loadBoard } from './looks.ts';
import { mouse } from './mouse.ts';
import { restoreAtExit, suspender } from './signals.ts';
import { openTerminal, type Terminal } from './terminal.ts';

/** Stands in for standard output. In its `debug` mode Ink hands over every frame whole, at once. */
function canvasFor(terminal: Terminal): NodeJS.WriteStream {
  const canvas = {
    get columns() {
      return windowSize().columns;
    },
    get rows() {
      return windowSize().rows;
    },
    write: (frame: string) => terminal.paint(frame),
  };
  return canvas as unknown as NodeJS.WriteStream;
}

/** A key's name as the flow knows it, which is as browsers name it. */
const nameOf = ({ name, text }: Key): string =>
  name === 'character' ? text : name.charAt(0).toUpperCase() + name.slice(1);

/** About the size of a cell in CSS pixels, in which the flow measures whether two taps are one. */
const CELL = { width: 10, height: 21 };

function pressOf(input: Key | Click): Parameters<Flow['admits']>[0] {
  if (input.name === 'click') return { x: input.column * CELL.width, y: input.row * CELL.height };
  // A held `j` repeats, as a held arrow does.
  const alias = aliasOf(input);
  return { key: nameOf(alias && alias.name !== 'escape' ? alias : input), held: input.repeat };
}

/** The same flow, and a way to wait for whatever was last asked of it. */
function tracked(flow: Flow): { flow: Flow; lastAction: () => Promise<void> } {
  let last = Promise.resolve();
  return {
    lastAction: () => last,
    flow: {
      ...flow,
      choose: (id) => (last = flow.choose(id)),
      set: (id, value) => (last = flow.set(id, value)),
      answer: (text) => (last = flow.answer(text)),
      give: (file) => (last = flow.give(file)),
      back: () => (last = flow.back()),
    },
  };
}

/** Shows the flow on the whole screen until it closes. */
export async function runScreen(untracked: Flow): Promise<void> {
  const { flow, lastAction } = tracked(untracked);
  // The theme has dealt with NO_COLOR, and bold and inverse must survive it.
  chalk.level = /truecolor|24bit/.test(process.env.COLORTERM ?? '') ? 3 : 2;
  const terminal = openTerminal();
  restoreAtExit(terminal);
  const ink = render(null, {
    stdout: canvasFor(terminal),
    debug: true,
    interactive: false,
    patchConsole: false,
    isScreenReaderEnabled: false,
  });

  function matchOnScreen(): Match | undefined {
    const { screen } = flow.getSnapshot();
    return screen.kind === 'play' ? screen.match : undefined;
  }

  let isRealTime = false;
  let close = (): void => undefined;
  const closed = new Promise<void>((resolve) => (close = resolve));

  async function draw(): Promise<void> {
    const snapshot = flow.getSnapshot();
    const { screen } = snapshot;
    if (screen.kind === 'closed') {
      close();
      return;
    }
    const board = await loadBoard(screen.kind === 'page' ? '' : screen.game);
    const drawers = await loadDrawers(screen.kind === 'page' ? screen.blocks : []);
    if (snapshot !== flow.getSnapshot()) return;
    isRealTime = screen.kind === 'play' && board.marksRepeats === true;
    terminal.markRepeats(isRealTime);
    ink.rerender(
      <ErrorBoundary>
        <App {...{ flow, snapshot, board, drawers }} size={windowSize()} />
      </ErrorBoundary>,
    );
  }

  await draw();
  terminal.enter();
  startSound(flow);
  startReading(flow);
  flow.subscribe(() => void draw());
  process.stdout.on('resize', () => void draw().then(() => terminal.enter()));

  const suspend = suspender(terminal, (isAway) => matchOnScreen()?.pause('suspended', isAway));
  const press = inOrder(async ({ key, at }: { key: Key | Click; at: number }) => {
    if (!flow.admits({ ...pressOf(key), at })) return;
    if (key.name === 'click') dispatchClick(key);
    else dispatch(key);
    await terminal.showBusy(lastAction());
    // While a room's server is away, a key that waited here would be lost with the window.
    const { screen } = flow.getSnapshot();
    if (screen.kind === 'play' && !screen.room?.getSnapshot().trouble) await screen.match.settled();
  });
  function onKey(key: Key | Click): void {
    if (/^(click|wheel)/.test(key.name)) mouse.noteUse();
    if (key.name === 'interrupt') process.exit(130);
    else if (key.name === 'suspend') suspend();
    else if (key.name === 'redraw') terminal.enter();
    else press({ key, at: clock.now() });
  }
  listen(onKey, () => isRealTime);

  await closed;
  terminal.leave();
}

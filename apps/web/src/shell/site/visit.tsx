import { openFlow, type Flow } from '@parlour/core';
import type { ReactNode } from 'react';
import { reclaimEntry, visitAtAddress } from '../../platform/address.ts';
import { showBusy } from '../../platform/busy.ts';
import { catchUpOnReturn } from '../../platform/catch-up.ts';
import { followFlow } from '../../platform/history.ts';
import { browserHost } from '../../platform/host.ts';
import { keepOfflineCopy } from '../../platform/offline.ts';
import { showPresses } from '../../platform/pressed-look.ts';
import { guardPresses } from '../../platform/presses.ts';
import { startSound } from '../../platform/sound/start-sound.ts';
import { keepTyping } from '../../platform/typing.ts';
import { holdPlayer } from '../../platform/window-player.ts';
import { live } from '../looks.ts';
import { Backdrop } from './backdrop.tsx';
import { draw, drawAtOnce, fetchAhead } from './draw.tsx';

type Fail = (error: unknown, back?: () => void) => void;

/** An action may take a while, or fail as its code or content cannot be fetched. Neither passes in silence. */
function reporting(flow: Flow, fail: Fail): Flow {
  const report = (action: Promise<void>): Promise<void> => showBusy(action).catch(fail);
  return {
    ...flow,
    choose: (id) => report(flow.choose(id)),
    set: (id, value) => report(flow.set(id, value)),
    answer: (text) => report(flow.answer(text)),
    give: (file) => report(flow.give(file)),
    draft: (...given) => report(flow.draft(...given)),
    edit: (...given) => report(flow.edit(...given)),
    back: () => report(flow.back()),
    go: (destination) => report(flow.go(destination)),
  };
}

/** Opens the flow at the page's address, and shows each of its screens from then on. */
export async function visit(show: (screen: ReactNode) => void, fail: Fail): Promise<void> {
  reclaimEntry();
  const asked = visitAtAddress();
  fetchAhead(asked.destination).catch(fail);
  const opened = await openFlow(browserHost(), asked, live?.connect);
  // An action that fails leaves the flow where it was, and a screen that fails has to be left.
  const flow = await keepTyping(reporting(opened, (error) => fail(error, update)));

  async function redraw(): Promise<void> {
    const snapshot = flow.getSnapshot();
    const view = drawAtOnce(flow, snapshot) ?? (await showBusy(draw(flow, snapshot)));
    if (snapshot === flow.getSnapshot()) show(<Backdrop {...{ flow, snapshot }}>{view}</Backdrop>);
  }

  function update(): void {
    redraw().catch((error: unknown) => fail(error, () => void flow.back()));
  }

  followFlow(flow, asked);
  if (!asked.guest) holdPlayer(flow);
  catchUpOnReturn(flow);
  guardPresses(flow);
  startSound(flow);
  showPresses();
  flow.subscribe(update);
  await redraw();
  // Copying the site is a burst of work, which can wait until the first screen is up.
  setTimeout(keepOfflineCopy, 500);
}

import { openFlow } from '@parlour/core';
import type { ReactNode } from 'react';
import { visitAtAddress } from '../browser/address.ts';
import { followFlow } from '../browser/history.ts';
import { browserHost } from '../browser/host.ts';
import { keepOfflineCopy } from '../browser/offline.ts';
import { startSound } from '../sound/start-sound.ts';
import { draw } from './draw.tsx';
import { Room } from './room.tsx';
import { loadBoard } from './views.ts';

/** Opens the flow at the page's address, and shows each of its screens from then on. */
export async function visit(
  show: (screen: ReactNode) => void,
  fail: (error: unknown) => void,
): Promise<void> {
  // The flow's actions reject only when some of its code or content cannot be fetched.
  addEventListener('unhandledrejection', ({ reason }) => {
    if (reason instanceof Error && reason.name === 'ChunkLoadError') fail(reason);
  });
  const asked = visitAtAddress();
  if (asked.destination.to === 'game') loadBoard(asked.destination.game).catch(fail);
  const flow = await openFlow(browserHost(), asked);

  async function redraw(): Promise<void> {
    const snapshot = flow.getSnapshot();
    const view = await draw(flow, snapshot);
    if (snapshot === flow.getSnapshot()) show(<Room {...snapshot}>{view}</Room>);
  }

  followFlow(flow, asked);
  startSound(flow);
  flow.subscribe(() => void redraw().catch(fail));
  await redraw();
  keepOfflineCopy();
}

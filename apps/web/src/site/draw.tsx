import type { Flow, FlowSnapshot } from '@parlour/core';
import type { ReactNode } from 'react';
import { Play } from '../play/play.tsx';
import { loadBoard } from './views.ts';

/** Fetches whatever a screen needs before drawing it, so that nothing pops in afterwards. */
export async function draw(flow: Flow, snapshot: FlowSnapshot): Promise<ReactNode> {
  const { screen } = snapshot;
  const props = { ...snapshot, flow };
  switch (screen.kind) {
    case 'play':
      return <Play {...props} screen={screen} Board={await loadBoard(screen.game)} />;
    case 'replay': {
      const [{ Replay }, Board] = await Promise.all([
        import('../play/replay.tsx'),
        loadBoard(screen.game),
      ]);
      return <Replay {...props} screen={screen} Board={Board} />;
    }
    default:
      return (await import('../menus/draw-page.tsx')).drawPage({ ...props, screen });
  }
}

import type { Page } from '@parlour/core';
import { useSyncExternalStore } from 'react';
import type { Moving } from '../../kit/text/drawer.ts';
import type { Scene } from './scene.ts';

const STILL = { subscribe: () => () => undefined, getSnapshot: () => undefined };

/** A page's moving block, if it has one. The page is drawn again whenever that moves. */
export function useMoving(page: Page, { drawers, t }: Scene): Moving | undefined {
  const [moving] = page.blocks.flatMap(
    (block) => drawers.get(block.kind)?.moving?.(block, t, page.id) ?? [],
  );
  const { subscribe, getSnapshot } = moving ?? STILL;
  useSyncExternalStore(subscribe, getSnapshot);
  return moving;
}

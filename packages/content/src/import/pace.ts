import type { OnProgress } from '@parlour/core';

const SLICE_MS = 30;
const STEPS_BETWEEN_LOOKS = 64;

/** Cuts long work into slices, so that a page can paint and take clicks between them. */
export interface Pace {
  /** Whether the slice is used up. A step that does the work of many says how many. */
  due(steps?: number): boolean;
  /** Reports the share of this stage that is done, and lets the event loop turn. */
  rest(done: number): Promise<void>;
  /** Begins a stage that will take the whole import up to this share. */
  stage(end: number): void;
}

/** A message, not a timer: browsers hold timers back for a second or more in a hidden tab. */
function nextTurn(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener('message', () => {
      port1.close();
      resolve();
    });
    port1.start();
    port2.postMessage(0);
  });
}

export function paceFor(onProgress?: OnProgress): Pace {
  let [from, to, reported, steps] = [0, 0, 0, 0];
  let began = performance.now();
  return {
    due(count = 1) {
      steps += count;
      if (steps < STEPS_BETWEEN_LOOKS) return false;
      steps = 0;
      return performance.now() - began > SLICE_MS;
    },
    async rest(done) {
      reported = Math.max(reported, from + (to - from) * Math.min(done, 1));
      onProgress?.(reported);
      await nextTurn();
      began = performance.now();
    },
    stage(end) {
      [from, to] = [to, end];
    },
  };
}

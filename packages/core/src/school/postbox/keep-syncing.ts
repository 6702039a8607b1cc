import type { Clock } from '../../base/clock.ts';
import type { Status } from './status.ts';

const FIRST_RETRY_MS = 2000;

export interface Syncing {
  /** Syncs without waiting for the next time. */
  now(): Promise<Status>;
  stop(): void;
}

/** Syncs at once and then every so often. After a failure that may pass, it tries sooner. */
export function keepSyncing(clock: Clock, sync: () => Promise<Status>, everyMs: number): Syncing {
  let cancel: (() => void) | undefined;
  let isStopped = false;
  let failures = 0;

  async function now(): Promise<Status> {
    cancel?.();
    const status = await sync();
    failures = status === 'away' || status === 'busy' ? failures + 1 : 0;
    const wait = failures > 0 ? Math.min(everyMs, FIRST_RETRY_MS * 2 ** (failures - 1)) : everyMs;
    cancel?.();
    const isOver = isStopped || status === 'deleted' || status === 'no-server';
    if (!isOver) cancel = clock.after(wait, () => void now());
    return status;
  }

  void now();
  return {
    now,
    stop() {
      isStopped = true;
      cancel?.();
    },
  };
}

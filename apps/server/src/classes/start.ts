import { randomBytes } from 'node:crypto';
import { servePostbox, type Postbox } from '@parlour/core/postbox-server';
import type { Connection } from '../db/connection.ts';
import type { Place } from '../db/database.ts';
import { erasingIn, sweep } from './erasing.ts';
import { storeIn } from './store.ts';

const SWEEP_MS = 3_600_000;

interface RunningClasses {
  readonly postbox: Postbox;
  /** Resolves when the classes that expired while no server ran have been deleted. */
  readonly ready: Promise<void>;
  close(): void;
}

export function startClasses(connection: Connection, place: Place): RunningClasses {
  const store = storeIn(connection, erasingIn(connection, place));
  // A database that is away has been reported, and is swept the next time.
  const sweepNow = (): Promise<void> => sweep(connection, place, Date.now()).catch(() => undefined);
  const timer = setInterval(() => void sweepNow(), SWEEP_MS);
  return {
    postbox: servePostbox(store, Date.now, randomBytes),
    ready: sweepNow(),
    close: () => clearInterval(timer),
  };
}

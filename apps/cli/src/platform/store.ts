import { mkdirSync, readFileSync, readdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Store } from '@parlour/core';
import { codeOf } from './error-code.ts';
import { toBytes, toText } from './exact-text.ts';
import { lock } from './lock.ts';

const KEY = /^[a-z0-9-]+(\/[a-z0-9-]+)*$/;
const ENDING = '.json';

function ifPresent<T>(path: string, read: (path: string) => T): T | undefined {
  try {
    // Looking first is far quicker than the error for a missing file, and many are missing at first.
    return statSync(path, { throwIfNoEntry: false }) && read(path);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}

/** A long run of reads and writes lets keys and timers in after this many. */
const AT_A_STRETCH = 50;
let calls = 0;

/** Runs work that blocks. For files this small, that is quicker than a trip to the thread pool. */
async function now<T>(work: () => T): Promise<T> {
  await (++calls % AT_A_STRETCH === 0
    ? new Promise((resolve) => setImmediate(resolve))
    : undefined);
  return work();
}

function stampOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats ? `${stats.size}-${Math.round(stats.mtimeMs)}` : '';
}

/** Each key is a JSON file under `home`. */
export function fileStore(home: string): Store {
  function pathOf(key: string): string {
    if (key !== '' && !KEY.test(key)) throw new RangeError(`${key} is not a key.`);
    return join(home, key);
  }
  const fileOf = (key: string): string => pathOf(key) + ENDING;
  const read = (key: string): string | undefined =>
    ifPresent(fileOf(key), (file) => toText(readFileSync(file)));

  const update: Store['update'] = async (key, change) => {
    const file = fileOf(key);
    for (;;) {
      const ticket = await lock(join(home, '.lock'));
      try {
        const before = read(key);
        const after = change(before);
        if (after === before) return;
        if (before === undefined) mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
        if (await ticket.commit(file, after === undefined ? after : toBytes(after))) return;
      } finally {
        ticket.release();
      }
    }
  };

  // A process would otherwise queue behind its own tickets, and its saves could change places.
  let lastUpdate = Promise.resolve();

  return {
    read: (key) => now(() => read(key)),
    update(key, change) {
      const done = lastUpdate.then(() => update(key, change));
      lastUpdate = done.catch(() => undefined);
      return done;
    },
    list: (folder) =>
      now(() => {
        const path = pathOf(folder);
        return (ifPresent(path, () => readdirSync(path, { withFileTypes: true })) ?? []).flatMap(
          (entry) => {
            const isKey = entry.name.endsWith(ENDING);
            const name = isKey ? entry.name.slice(0, -ENDING.length) : entry.name;
            if (!KEY.test(name) || (!isKey && entry.isFile())) return [];
            return [{ name, stamp: stampOf(`${path}/${entry.name}`) }];
          },
        );
      }),
    clear: (folder) =>
      now(() => {
        if (folder === '') throw new RangeError('The data folder itself is never removed.');
        rmSync(pathOf(folder), { recursive: true, force: true });
      }),
    locate: fileOf,
  };
}

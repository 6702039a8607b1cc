import { queue } from '../../base/signal.ts';

type Turn = ReturnType<typeof queue>;

/** Runs tasks that have the same key one after another, and remembers no key that is idle. */
export function turns(): <T>(key: string, task: () => Promise<T>) => Promise<T> {
  const busy = new Map<string, { turn: Turn; waiting: number }>();
  return (key, task) => {
    const line = busy.get(key) ?? { turn: queue(), waiting: 0 };
    busy.set(key, line);
    line.waiting++;
    return line.turn(task).finally(() => {
      if (--line.waiting === 0) busy.delete(key);
    });
  };
}

const byOwner = new WeakMap<object, ReturnType<typeof turns>>();

/** The same, for everything that shares an owner, such as a window's journal. */
export function inTurn<T>(owner: object, key: string, task: () => Promise<T>): Promise<T> {
  const own = byOwner.get(owner) ?? turns();
  byOwner.set(owner, own);
  return own(key, task);
}

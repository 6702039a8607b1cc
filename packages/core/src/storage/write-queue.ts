import { queue } from '../base/signal.ts';
import { memoryStore } from './memory-store.ts';
import type { Store } from './store.ts';

/** Work on a store. It may be run more than once, so a second run must change nothing. */
export interface Write<T = unknown> {
  /** Writes on one topic keep their order. One that fails holds up no other topic. */
  readonly topic: string;
  /** Set if it does all that the earlier writes on its topic would. */
  readonly supersedes?: boolean;
  readonly run: (store: Store) => Promise<T>;
}

interface WriteQueue {
  /** Runs a write on the store or, failing that, in memory until the store takes it. */
  readonly write: <T>(write: Write<T>) => Promise<T>;
  /** Tries again whatever is waiting. */
  readonly flush: () => Promise<void>;
  readonly waiting: () => readonly Write[];
  /** What the store will hold once nothing is waiting. */
  readonly view: () => Pick<Store, 'read' | 'list'>;
}

/** `reader` reads the same store, and never rejects. */
export function writeQueue(store: Store, reader: Pick<Store, 'read' | 'list'>): WriteQueue {
  const inOrder = queue();
  let waiting: Write[] = [];
  let unsaved = memoryStore(reader);

  /** Runs writes on the store, and gives those that are left. */
  async function drain(writes: readonly Write[]): Promise<Write[]> {
    const left: Write[] = [];
    const stuck = new Set<string>();
    for (const write of writes) {
      if (!stuck.has(write.topic)) await write.run(store).catch(() => stuck.add(write.topic));
      if (stuck.has(write.topic)) left.push(write);
    }
    return left;
  }

  async function flush(): Promise<void> {
    waiting = await drain(waiting);
    const rebuilt = memoryStore(reader);
    for (const { run } of waiting) await run(rebuilt);
    unsaved = rebuilt;
  }

  async function attempt<T>(write: Write<T>): Promise<T> {
    const hadBacklog = waiting.length > 0;
    const earlier = waiting.filter(({ topic }) => topic === write.topic);
    const left = write.supersedes ? [] : await drain(earlier);
    const saved =
      left.length === 0 &&
      (await write.run(store).then(
        (result) => ({ result }),
        () => undefined,
      ));
    const result = saved ? saved.result : await write.run(unsaved);
    waiting = waiting.filter((other) => other.topic !== write.topic || left.includes(other));
    if (!saved) waiting.push(write);
    else if (hadBacklog) await flush();
    return result;
  }

  return {
    write: (write) => inOrder(() => attempt(write)),
    flush: () => inOrder(flush),
    waiting: () => waiting,
    view: () => unsaved,
  };
}

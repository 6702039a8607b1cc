/** A value that can be watched, in the shape that `useSyncExternalStore` wants. */
interface Signal<T> {
  readonly subscribe: (listener: () => void) => () => void;
  readonly getSnapshot: () => T;
  readonly publish: (value: T) => void;
}

export function signal<T>(initial: T): Signal<T> {
  const listeners = new Set<() => void>();
  let current = initial;
  return {
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    getSnapshot: () => current,
    publish(value) {
      current = value;
      for (const listener of [...listeners]) listener();
    },
  };
}

/** Runs tasks one after another. A task that fails rejects for its caller and holds up no other. */
export function queue(): <T>(task: () => Promise<T> | T) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = last.then(task);
    last = result.catch(() => undefined);
    return result;
  };
}

import type { Store } from '../host.ts';

/** A store that forgets: a guest's, and the fallback when the real one fails. */
export function memoryStore(): Store {
  const texts = new Map<string, string>();
  const within = (folder: string): string[] =>
    [...texts.keys()].filter((key) => key.startsWith(`${folder}/`));
  return {
    read: (key) => Promise.resolve(texts.get(key)),
    update(key, change) {
      const text = change(texts.get(key));
      if (text === undefined) texts.delete(key);
      else texts.set(key, text);
      return Promise.resolve();
    },
    list(folder) {
      const names = within(folder).map((key) => key.slice(folder.length + 1).replace(/\/.*/, ''));
      return Promise.resolve([...new Set(names)].map((name) => ({ name, stamp: '' })));
    },
    clear(folder) {
      for (const key of within(folder)) texts.delete(key);
      return Promise.resolve();
    },
    locate: (key) => key,
  };
}

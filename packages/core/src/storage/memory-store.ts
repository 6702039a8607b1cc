import type { Store } from './store.ts';

type Reader = Pick<Store, 'read' | 'list'>;

const EMPTY: Reader = { read: () => Promise.resolve(undefined), list: () => Promise.resolve([]) };

/** A store that forgets: a guest's, or one that holds unsaved changes on top of another. */
export function memoryStore(below: Reader = EMPTY): Store {
  /** `undefined` hides a text below. */
  const texts = new Map<string, string | undefined>();
  const cleared: string[] = [];
  const isHidden = (key: string): boolean =>
    texts.has(key) || cleared.some((folder) => `${key}/`.startsWith(`${folder}/`));
  const within = (folder: string): string[] =>
    [...texts.keys()].filter((key) => key.startsWith(`${folder}/`));

  return {
    read: (key) => (isHidden(key) ? Promise.resolve(texts.get(key)) : below.read(key)),
    async update(key, change) {
      const beneath = isHidden(key) ? undefined : await below.read(key);
      texts.set(key, change(isHidden(key) ? texts.get(key) : beneath));
    },
    async list(folder) {
      const beneath = await below.list(folder);
      const names = new Set(
        within(folder)
          .filter((key) => texts.get(key) !== undefined)
          .map((key) => key.slice(folder.length + 1).replace(/\/.*/, '')),
      );
      return [
        ...beneath.filter(({ name }) => !names.has(name) && !isHidden(`${folder}/${name}`)),
        ...[...names].map((name) => ({ name, stamp: '' })),
      ];
    },
    clear(folder) {
      for (const key of within(folder)) texts.delete(key);
      cleared.push(folder);
      return Promise.resolve();
    },
    locate: (key) => key,
  };
}

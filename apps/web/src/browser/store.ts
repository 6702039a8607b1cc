import type { Store } from '@parlour/core';
import { openDB, type IDBPDatabase } from 'idb';

const TEXTS = 'texts';

/** Some browsers never answer when storage is blocked, and a game must not wait on them. */
const PATIENCE_MS = 4000;

function inTime<Result>(work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('Storage did not answer.')), PATIENCE_MS);
    work.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}

const prefixOf = (folder: string): string => folder && `${folder}/`;
const within = (folder: string): IDBKeyRange =>
  IDBKeyRange.bound(prefixOf(folder), `${prefixOf(folder)}\uffff`);

async function askToKeep(): Promise<void> {
  // `storage` is missing on plain HTTP.
  if ('storage' in navigator) await navigator.storage.persist();
}

export function openStore(): Store {
  let opened: Promise<IDBPDatabase> | undefined;
  let asked: Promise<void> | undefined;

  // The database opens at first use, so that a guest's visit never touches it.
  async function database(): Promise<IDBPDatabase> {
    opened ??= inTime(
      openDB('parlour', 1, {
        upgrade: (db) => void db.createObjectStore(TEXTS),
        terminated: () => (opened = undefined),
      }),
    );
    return opened;
  }

  return {
    read: async (key) => inTime<string | undefined>((await database()).get(TEXTS, key)),

    async update(key, change) {
      const { store, done } = (await database()).transaction(TEXTS, 'readwrite');
      const write = async (): Promise<void> => {
        const before = (await store.get(key)) as string | undefined;
        const after = change(before);
        if (after !== before)
          await (after === undefined ? store.delete(key) : store.put(after, key));
      };
      await inTime(Promise.all([write(), done]));
      asked ??= askToKeep().catch(() => undefined);
    },

    async list(folder) {
      const keys = (await inTime((await database()).getAllKeys(TEXTS, within(folder)))) as string[];
      const names = keys.map((key) => key.slice(prefixOf(folder).length).replace(/\/.*/, ''));
      // Nothing but Parlour writes here, so a stamp never has to change.
      return [...new Set(names)].map((name) => ({ name, stamp: '' }));
    },

    clear: async (folder) => inTime((await database()).delete(TEXTS, within(folder))),
    locate: (key) => `IndexedDB: parlour/${key}`,
  };
}

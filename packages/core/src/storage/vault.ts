import * as v from 'valibot';
import { digest } from '../base/hash.ts';
import type { Store } from '../host.ts';
import { isNewer, parseJson } from '../engine/record.ts';
import { msg, type Message } from '../base/message.ts';
import { isRefusal, refuse, type Refusal } from '../base/refusal.ts';
import { memoryStore } from './memory-store.ts';

type Change = Parameters<Store['update']>[1];

/** A store that never fails and never throws anything away. */
export interface Vault extends Pick<Store, 'read' | 'list' | 'clear'> {
  /** Gives false when the text got no further than memory. */
  update(key: string, change: Change): Promise<boolean>;
  /** Reads and checks a document. A damaged one is set aside, and a newer one is left alone. */
  open<T>(
    key: string,
    check: (data: unknown) => Promise<T | Refusal> | T | Refusal,
  ): Promise<T | undefined>;
  /** Changes a document in one step, unless what is there cannot be read. */
  amend<T>(
    key: string,
    schema: v.GenericSchema<unknown, T>,
    change: (kept?: T) => T,
  ): Promise<void>;
  hasFailed(): boolean;
}

export function checkWith<T>(schema: v.GenericSchema<unknown, T>): (data: unknown) => T | Refusal {
  return (data) => {
    if (isNewer(data)) return refuse('record', 'newer');
    const parsed = v.safeParse(schema, data, { abortEarly: true });
    return parsed.success ? parsed.output : refuse('record', 'damaged');
  };
}

/** Ids come from files and codes, so one that is not plainly harmless never picks a path. */
export const keyFor = (id: string): string => (/^[a-z0-9-]{12,40}$/.test(id) ? id : digest(id));

export function openVault(store: Store, warn: (message: Message) => void): Vault {
  const memory = memoryStore();
  const warned = new Set<string>();

  function warnOnce(topic: string, message: Message): void {
    if (!warned.has(topic)) warn(message);
    warned.add(topic);
  }

  async function attempt<T>(action: () => Promise<T>, fallback: T): Promise<T> {
    try {
      return await action();
    } catch {
      warnOnce('failed', msg('store.failed'));
      return fallback;
    }
  }

  const read = async (key: string): Promise<string | undefined> =>
    (await memory.read(key)) ?? attempt(() => store.read(key), undefined);

  // Every write tries the real store first, so saving picks up again once there is room.
  async function update(key: string, change: Change): Promise<boolean> {
    const stored = await attempt(() => store.update(key, change).then(() => true), false);
    const text = stored ? undefined : await read(key);
    await memory.update(key, () => (stored ? undefined : change(text)));
    return stored;
  }

  async function setAside(key: string, text: string): Promise<void> {
    const shelf = `damaged/${key.replaceAll('/', '-')}-${digest(text)}`;
    const moved =
      (await update(shelf, () => text)) &&
      (await update(key, (now) => (now === text ? undefined : now)));
    warnOnce(
      key,
      msg(moved ? 'store.set-aside' : 'store.damaged', {
        place: store.locate(moved ? shelf : key),
      }),
    );
  }

  const vault: Vault = {
    read,
    update,
    async list(folder) {
      const stored = await attempt(() => store.list(folder), []);
      const held = await memory.list(folder);
      const names = new Set(held.map(({ name }) => name));
      return [...stored.filter(({ name }) => !names.has(name)), ...held];
    },
    async clear(folder) {
      await memory.clear(folder);
      await attempt(() => store.clear(folder), undefined);
    },
    async open(key, check) {
      const text = await read(key);
      if (text === undefined) return undefined;
      const result = await check(parseJson(text));
      if (!isRefusal(result)) return result;
      if (result.refused === 'newer')
        warnOnce(key, msg('store.newer', { place: store.locate(key) }));
      else await setAside(key, text);
      return undefined;
    },
    async amend(key, schema, change) {
      const check = checkWith(schema);
      await vault.open(key, check);
      await update(key, (text) => {
        const kept = text === undefined ? undefined : check(parseJson(text));
        return isRefusal(kept) ? text : JSON.stringify(change(kept));
      });
    },
    hasFailed: () => warned.has('failed'),
  };
  return vault;
}

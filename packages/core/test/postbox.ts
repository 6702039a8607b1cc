// A class's server in this process: the real one, on a database of arrays.
import { BATCH } from '../src/school/postbox/limits.ts';
import { servePostbox } from '../src/school/postbox/server/index.ts';
import type { PostStore } from '../src/school/postbox/server/store.ts';
import type { Host } from '../src/shell/host.ts';
import { testHost } from './host.ts';

export const SITE = 'https://school.example/';

const noTables = () => ({ classes: [], entries: [], desks: [], parcels: [] });

function arrayStore(tables: () => ReturnType<typeof noTables>): PostStore {
  const rows = (table, id) => tables()[table].filter((row) => row.class === id);
  const put = (table, row, old) => (old ? Object.assign(old, row) : tables()[table].push(row));
  return {
    findClass: async (id) => rows('classes', id)[0],
    async putClass(id, row) {
      const [old] = rows('classes', id);
      if (!old?.isDeleted) put('classes', { class: id, ...row }, old);
    },
    async erase(id) {
      for (const table of ['entries', 'desks', 'parcels'])
        tables()[table] = tables()[table].filter((row) => row.class !== id);
    },
    async usage(id, card) {
      const own = rows('entries', id).filter((row) => row.card === card);
      const all = card ? own : [...own, ...rows('parcels', id)];
      const bytes = all.reduce((sum, { body, note = '' }) => sum + body.length + note.length, 0);
      return { bytes, count: all.length };
    },
    async append(id, entries) {
      for (const entry of entries) {
        const log = rows('entries', id);
        if (!log.some((row) => row.card === entry.card && row.id === entry.id))
          tables().entries.push({ class: id, seq: (log.at(-1)?.seq ?? 0) + 1, ...entry });
      }
    },
    async drop(id, entries) {
      for (const row of rows('entries', id)) {
        if (entries.some((entry) => entry.card === row.card && entry.id === row.id))
          Object.assign(row, { id: row.stamp, body: '', note: '' });
      }
    },
    stampAt: async (id, seq) => rows('entries', id).find((row) => row.seq === seq)?.stamp,
    async read(id, after, card) {
      const later = rows('entries', id).filter((row) => row.seq > after);
      const own = card
        ? later.filter((row) => row.card === card).map((row) => ({ ...row, body: '' }))
        : later.map((row) => ({ ...row, note: '' }));
      return { entries: own.slice(0, BATCH), hasMore: own.length > BATCH };
    },
    tags: async (id) => rows('desks', id).map(({ card, tag }) => ({ card, tag })),
    desk: async (id, card) => rows('desks', id).find((row) => row.card === card),
    async putDesks(id, version, desks) {
      for (const desk of desks) {
        const old = rows('desks', id).find((row) => row.card === desk.card);
        if (!(old?.version > version)) put('desks', { class: id, version, ...desk }, old);
      }
    },
    parcelIds: async (id) => rows('parcels', id).map((row) => row.id),
    parcels: async (id, ids) => rows('parcels', id).filter((row) => ids.includes(row.id)),
    async putParcels(id, parcels) {
      for (const parcel of parcels) {
        const old = rows('parcels', id).find((row) => row.id === parcel.id);
        put('parcels', { class: id, ...parcel }, old);
      }
    },
  };
}

export function testPostbox() {
  const store = arrayStore(() => server.tables);
  const random = (length) => crypto.getRandomValues(new Uint8Array(length));
  const postbox = servePostbox(store, () => server.now, random);
  const yes = async () => true;
  const visitor = {
    async checkHost(pass) {
      if (server.passphrase === undefined || pass?.key === server.passphrase) return undefined;
      return pass ? 'wrong-key' : 'key-needed';
    },
    mayAddClass: yes,
    mayAsk: yes,
    recognise: yes,
    mayWrite: yes,
  };

  async function post(url: string, body: string) {
    if (server.isAway) throw new Error('No answer.');
    const name = url.replace(`${SITE}api/classes/`, '');
    const text = JSON.stringify(await postbox(name, JSON.parse(body), visitor));
    server.traffic.push(body, text);
    if (server.losesAnswer?.(name, JSON.parse(body))) throw new Error('No answer.');
    return { status: 200, text };
  }

  const server = {
    tables: noTables(),
    now: 0,
    isAway: false,
    passphrase: undefined as string | undefined,
    /** Says of a request that has been carried out whether its answer never arrives. */
    losesAnswer: undefined as ((name: string, request) => boolean) | undefined,
    traffic: [] as string[],
    reach: { siteUrl: SITE, post },
    /** The log's entries. Those with a `card` are hand-ins. */
    rows: () => server.tables.entries,
    wipe: () => void (server.tables = noTables()),
    /** A device, which reaches this server unless its `isOffline` is set. */
    host(changes: Partial<Host> = {}) {
      const send = (url, body) =>
        host.isOffline ? Promise.reject(new Error('Offline.')) : post(url, body);
      const host = Object.assign(testHost({ siteUrl: SITE, post: send, ...changes }), {
        isOffline: false,
      });
      return host;
    },
  };
  return server;
}

/** A device whose site is only files. */
export const staticHost = (changes: Partial<Host> = {}) =>
  testHost({
    siteUrl: SITE,
    post: async () => ({ status: 405, text: '<h1>405 Not Allowed</h1>' }),
    ...changes,
  });

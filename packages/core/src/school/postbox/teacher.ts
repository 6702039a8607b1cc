// A class's postbox, as its teacher uses it.
import { bytesToHex } from '@noble/hashes/utils.js';
import { isRefusal, type Refusal } from '../../base/refusal.ts';
import type { Host } from '../../shell/host.ts';
import { withHostKey } from '../../storage/host-keys.ts';
import type { Journal } from '../../storage/journal.ts';
import { asker, siteFor, statusOf, type Ask } from './ask.ts';
import { keysOfClass } from './codes.ts';
import { idOf } from './keys.ts';
import type { Ledger } from './ledger.ts';
import { LIFETIME_MS } from './limits.ts';
import { dropRecordings, keepRecording, loadRecording } from './parcels.ts';
import { isRemoved, removeClass } from './removals.ts';
import { statusRefusal, type Status, type Trouble } from './status.ts';
import { knownCard, type KnownCard } from './teacher-log.ts';
import { loadState, saveState, type TeacherState } from './teacher-state.ts';
import { syncTeacher, unsentChanges } from './teacher-sync.ts';
import { inTurn } from './turns.ts';

export type { Arrival, CardPost, Ledger } from './ledger.ts';
export { finishRemovals } from './removals.ts';

interface SyncOptions {
  /** For a server that lets only hosts make a class. It is kept once it has worked. */
  readonly passphrase?: string;
  /** This device has only the key, so a class that the server lacks is not made. */
  readonly isRecovery?: boolean;
}

export interface TeacherPost {
  /** Sends and collects everything, and refills a server that has lost its database. */
  sync(ledger: Ledger, options?: SyncOptions): Promise<Status>;
  standing(ledger: Ledger): Promise<{ syncedAt?: number; unsent: number; site?: string }>;
  /** Gives a handle. The recording is sent once the ledger names that. */
  keepRecording(bytes: Uint8Array): Promise<string | Refusal>;
  recording(handle: string): Promise<Uint8Array | undefined>;
  /** Deletes the class from the server, now or through `finishRemovals`. */
  remove(): Promise<Status>;
}

/** Without a `site`, it is the one that has answered before, or else the host's. */
export function teacherPost(host: Host, journal: Journal, key: string, site?: string): TeacherPost {
  const keys = keysOfClass(key);
  const { token } = keys;
  const classId = idOf(token);
  const cards = new Map<string, KnownCard>();

  function cardNamed(name: string): KnownCard {
    const card = cards.get(name) ?? knownCard(keys, name);
    cards.set(name, card);
    return card;
  }

  const siteOf = (state: TeacherState): string | undefined => siteFor(host, site ?? state.site);
  const askerFor = (state: TeacherState): Ask =>
    asker(host, { site: siteOf(state), classId, token, hasAnswered: state.site !== undefined });

  async function open(state: TeacherState, typed?: string): Promise<Status> {
    const newSecret = (): string => bytesToHex(host.random(16));
    const asking = { site: siteOf(state) ?? '', typed, given: host.hostKey, newSecret };
    const result = await withHostKey(journal, asking, async (pass) => {
      const status = await statusOf(() => askerFor(state)('open', { pass }));
      return status === 'ok' ? status : statusRefusal(status);
    });
    return isRefusal(result) ? (result.refused as Trouble) : result;
  }

  async function exchange(ledger: Ledger, options: SyncOptions): Promise<Status> {
    const attempt = (state: TeacherState): Promise<Status> => {
      const given = { host, journal, classId, keys, cardNamed, ledger, ask: askerFor(state) };
      return statusOf(() => syncTeacher(given, { ...state, site: siteOf(state) }));
    };
    const before = await loadState(journal, classId);
    if (before.isDeleted === true || (await isRemoved(journal, classId))) return 'deleted';
    // A device that has lost the class, or never had it, reads the log from its start.
    const isEmpty = (await ledger.changes()).length === 0;
    const status = await attempt(isEmpty ? { ...before, cursor: undefined, marks: [] } : before);
    if (status !== 'unknown' || options.isRecovery) return status;

    const state = await loadState(journal, classId);
    const now = host.clock.date().getTime();
    // Looking at an old book must not put the class back on the server.
    const isOld = now - (state.syncedAt ?? now) >= LIFETIME_MS;
    if (isOld && (await unsentChanges(keys, ledger, state)).length === 0) return 'expired';
    const opened = await open(state, options.passphrase);
    // A device whose class came from a file has results to give, though it has never read the log.
    return opened === 'ok' ? attempt({ ...state, isRefilling: true }) : opened;
  }

  return {
    sync: (ledger, options = {}) =>
      inTurn(journal, classId, async () => {
        const status = await exchange(ledger, options);
        if (status === 'deleted' && !options.isRecovery) {
          const state = await loadState(journal, classId);
          await saveState(journal, classId, { ...state, isDeleted: true });
        }
        return status;
      }),
    async standing(ledger) {
      const state = await loadState(journal, classId);
      const unsent = (await unsentChanges(keys, ledger, state)).length;
      return { syncedAt: state.syncedAt, unsent, site: siteOf(state) };
    },
    keepRecording: (bytes) => keepRecording({ journal, classId, keys }, bytes),
    async recording(handle) {
      const ask = askerFor(await loadState(journal, classId));
      return loadRecording({ journal, classId, ask }, handle);
    },
    remove: () =>
      inTurn(journal, classId, async () => {
        const kept = site ?? (await loadState(journal, classId)).site;
        const status = await removeClass(host, journal, { token, site: kept });
        await dropRecordings(journal, classId);
        await saveState(journal, classId);
        return status;
      }),
  };
}

// A parcel is what a whole class may be given: an assignment, or a piece of a recording. Its handle is
// its id and its key. The id is its hash, so a pupil who knows the key cannot forge one.
import { bytesToHex, concatBytes, hexToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import type { Refusal } from '../../base/refusal.ts';
import { FORMAT } from '../../engine/record.ts';
import { checkWith, type Journal } from '../../storage/journal.ts';
import { statusOf, type Ask } from './ask.ts';
import { openBody, toBody } from './envelope.ts';
import { decrypt, hashOf, wrapParcel, type TeacherKeys } from './keys.ts';
import { BATCH, MAX_RECORDING, PIECE } from './limits.ts';
import { statusRefusal } from './status.ts';

export interface Parcel {
  readonly id: string;
  readonly body: string;
}

const ID_LENGTH = 32;
export const handleSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{96}$/));
const keptSchema = v.object({ format: v.literal(FORMAT), body: v.string() });

export const idIn = (handle: string): string => handle.slice(0, ID_LENGTH);
const recordingsFolder = (classId: string): string => `recordings/${classId}`;

/** A recording's handle is those of its pieces. */
export const piecesOf = (handle: string): string[] =>
  handle.split('-').filter((piece) => v.is(handleSchema, piece));

export function wrap(keys: TeacherKeys, plain: Uint8Array): { handle: string; sealed: Uint8Array } {
  const { key, sealed } = wrapParcel(keys, plain);
  return { handle: hashOf(sealed) + bytesToHex(key), sealed };
}

export function unwrap(handle: string, body = ''): Uint8Array | undefined {
  const opened = openBody(body, (sealed) =>
    hashOf(sealed) === idIn(handle)
      ? decrypt(hexToBytes(handle.slice(ID_LENGTH)), sealed)
      : undefined,
  );
  return 'data' in opened ? opened.data : undefined;
}

/** The bodies of those that the server has, by id. */
export async function fetchParcels(ask: Ask, ids: string[]): Promise<Map<string, string>> {
  const found = new Map<string, string>();
  for (let left = ids; left.length > 0;) {
    const asked = left.slice(0, BATCH);
    const { parcels } = await ask('fetch', { ids: asked });
    for (const { id, body } of parcels) found.set(id, body);
    const isEnd = !asked.some((id) => found.has(id));
    left = isEnd ? left.slice(BATCH) : left.filter((id) => !found.has(id));
  }
  return found;
}

// Recordings stay encrypted on a device, where all who share it use one copy.
const placeOf = (classId: string, piece: string): string =>
  `${recordingsFolder(classId)}/${idIn(piece)}`;

function keepPiece(journal: Journal, topic: string, body: string): Promise<void> {
  const text = JSON.stringify({ format: FORMAT, body });
  return journal.write({ topic, supersedes: true, run: (to) => to.update(topic, () => text) });
}

export function dropRecordings(journal: Journal, classId: string): Promise<void> {
  const topic = recordingsFolder(classId);
  return journal.write({ topic, run: (store) => store.clear(topic) });
}

export const keptPiece = async (
  journal: Journal,
  classId: string,
  piece: string,
): Promise<string | undefined> =>
  (await journal.open(placeOf(classId, piece), checkWith(keptSchema)))?.body;

export async function keepRecording(
  { journal, classId, keys }: { journal: Journal; classId: string; keys: TeacherKeys },
  bytes: Uint8Array,
): Promise<string | Refusal> {
  if (bytes.length > MAX_RECORDING) return statusRefusal('too-large');
  const handles: string[] = [];
  for (let from = 0; from < Math.max(1, bytes.length); from += PIECE) {
    const { handle, sealed } = wrap(keys, bytes.subarray(from, from + PIECE));
    await keepPiece(journal, placeOf(classId, handle), toBody(sealed));
    handles.push(handle);
  }
  return handles.join('-');
}

/** From the device, or else from the server. */
export async function loadRecording(
  { journal, classId, ask }: { journal: Journal; classId: string; ask: Ask },
  handle: string,
): Promise<Uint8Array | undefined> {
  const parts: Uint8Array[] = [];
  for (const piece of piecesOf(handle)) {
    let part = unwrap(piece, await keptPiece(journal, classId, piece));
    if (!part) {
      await statusOf(async () => {
        const body = (await fetchParcels(ask, [idIn(piece)])).get(idIn(piece));
        part = unwrap(piece, body);
        if (part && body) await keepPiece(journal, placeOf(classId, piece), body);
      });
    }
    if (!part) return undefined;
    parts.push(part);
  }
  return parts.length > 0 ? concatBytes(...parts) : undefined;
}

// A teacher's recording of a list: the length of a JSON index (four bytes), the index, and then
// each clip that it names, as an MP3 file.
import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { parseJson } from '../../base/json.ts';
import { FORMAT } from '../../engine/record.ts';

/** The clip of each word and sentence that has been said. */
export type Recording = ReadonlyMap<string, Uint8Array>;

const HEADER = 4;

const indexSchema = v.object({
  format: v.literal(FORMAT),
  clips: v.array(
    v.object({ text: v.string(), size: v.pipe(v.number(), v.safeInteger(), v.minValue(1)) }),
  ),
});

export function packRecording(recording: Recording): Uint8Array {
  const clips = [...recording].map(([text, { length }]) => ({ text, size: length }));
  const index = strToU8(JSON.stringify({ format: FORMAT, clips }));
  const parts = [index, ...recording.values()];
  const bytes = new Uint8Array(parts.reduce((sum, { length }) => sum + length, HEADER));
  new DataView(bytes.buffer).setUint32(0, index.length);
  let at = HEADER;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}

/** Gives nothing for one that is damaged or too new. */
export function unpackRecording(bytes: Uint8Array): Recording | undefined {
  if (bytes.length < HEADER) return undefined;
  let at = HEADER + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0);
  const index = parseJson(strFromU8(bytes.subarray(HEADER, at)));
  if (!v.is(indexSchema, index)) return undefined;
  const clips = index.clips.map(
    ({ text, size }) => [text, bytes.subarray(at, (at += size))] as const,
  );
  return at === bytes.length ? new Map(clips) : undefined;
}

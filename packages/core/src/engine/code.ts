import { base64urlnopad } from '@scure/base';
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { hash } from '../base/hash.ts';
import { parseJson } from '../base/json.ts';
import { isRefusal, refuse, type Refusal } from '../base/refusal.ts';
import { FORMAT } from './record.ts';

// A code is "P1." and then, in base64url: the length and checksum of the body (four bytes each)
// and the body, which is deflated JSON. The length tells a cut-off code from an altered one.
const HEADER = 8;
const MAX_UNPACKED = 1_000_000;
const MAX_CODE = 2_000_000;
/** Deflate expands about a thousandfold at most, so the limit is noticed within a megabyte. */
const SLICE = 1024;

/** Gives nothing for data that `unpack` would refuse as too large. */
export function pack(data: unknown): string | undefined {
  const unpacked = strToU8(JSON.stringify(data));
  if (unpacked.length > MAX_UNPACKED) return undefined;
  const body = deflateSync(unpacked, { level: 9 });
  const bytes = new Uint8Array(HEADER + body.length);
  const header = new DataView(bytes.buffer);
  header.setUint32(0, body.length);
  header.setUint32(4, hash(body));
  bytes.set(body, HEADER);
  return `P${FORMAT}.${base64urlnopad.encode(bytes)}`;
}

function decode(text: string): Uint8Array | undefined {
  try {
    return base64urlnopad.decode(text);
  } catch {
    return undefined;
  }
}

function inflate(body: Uint8Array): { data: unknown } | Refusal {
  const bytes = new Uint8Array(MAX_UNPACKED);
  let size = 0;
  const stream = new Inflate((part) => {
    if (size + part.length <= MAX_UNPACKED) bytes.set(part, size);
    size += part.length;
  });
  try {
    for (let from = 0; from < body.length && size <= MAX_UNPACKED; from += SLICE) {
      stream.push(body.subarray(from, from + SLICE), from + SLICE >= body.length);
    }
  } catch {
    return refuse('code', 'altered');
  }
  if (size > MAX_UNPACKED) return refuse('code', 'too-large');
  return { data: parseJson(strFromU8(bytes.subarray(0, size))) };
}

/** A code is a link's fragment, or begins the text, or stands somewhere in a sentence. */
const PLACES = [/#P(\d+)\.([\w-]*)(.?)/, /^P(\d+)\.([\w-]*)(.?)/, /P(1)\.([\w-]{12,})(.?)/];

/** Programs that turn text into links take these for punctuation, and leave them off the end. */
const DROPPED_ENDS = ['', '_', '-', '__', '_-', '-_', '--'];

/**
 * Takes a code or a link, however a mail or chat program has wrapped, padded or added to it. The
 * header says where the code ends, and the checksum says whether it is whole.
 */
export function unpack(given: string): { data: unknown; code: string } | Refusal {
  if (given.length > MAX_CODE) return refuse('code', 'too-large');
  const joined = given.replace(/[\s\p{Cf}<>"'`()]|%20|%0[AD]/giu, '');
  const [, format, text, next] = PLACES.map((place) => place.exec(joined)).find(Boolean) ?? [];
  if (format === undefined || text === undefined) return refuse('code', 'not-a-code');
  if (Number(format) > FORMAT) return refuse('code', 'newer');
  if (Number(format) < 1) return refuse('code', 'altered');

  const tooShort = refuse('code', /^[.,!?&]?$/.test(next ?? '') ? 'cut-off' : 'altered');
  if (text.length < 12) return tooShort;
  const header = new DataView(base64urlnopad.decode(text.slice(0, 12)).slice().buffer);
  const expected = Math.ceil(((HEADER + header.getUint32(0)) * 4) / 3);
  for (const end of DROPPED_ENDS) {
    const whole = text.slice(0, expected - end.length) + end;
    const body = whole.length === expected ? decode(whole)?.subarray(HEADER) : undefined;
    if (!body || hash(body) !== header.getUint32(4)) continue;
    const inflated = inflate(body);
    return isRefusal(inflated) ? inflated : { ...inflated, code: `P${format}.${whole}` };
  }
  return text.length < expected && expected <= MAX_CODE ? tooShort : refuse('code', 'altered');
}

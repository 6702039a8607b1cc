import { base64urlnopad } from '@scure/base';
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { hash } from '../base/hash.ts';
import { refuse, type Refusal } from '../base/refusal.ts';
import { FORMAT, parseJson } from './record.ts';

// A code is "P1." and then, in base64url: the length and checksum of the body (four bytes each)
// and the body, which is deflated JSON. The length tells a cut-off code from an altered one.
const HEADER = 8;
const MAX_UNPACKED = 1_000_000;
const MAX_CODE = 2_000_000;
/** Deflate expands about a thousandfold at most, so the limit is noticed within a megabyte. */
const SLICE = 1024;

export function pack(data: unknown): string {
  const body = deflateSync(strToU8(JSON.stringify(data)), { level: 9 });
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

/** Takes a code or a link, however a mail program has wrapped, padded or bracketed it. */
export function unpack(given: string): { data: unknown } | Refusal {
  if (given.length > MAX_CODE) return refuse('code', 'too-large');
  const fragment = given
    .slice(given.indexOf('#') + 1)
    .replace(/[\s\p{Cf}<>"'`()]|%20|%0[AD]/giu, '');
  const [, format, text] = /^P(\d+)\.(.*?)[.,!]?$/s.exec(fragment) ?? [];
  if (format === undefined || text === undefined) return refuse('code', 'not-a-code');
  if (Number(format) > FORMAT) return refuse('code', 'newer');
  if (Number(format) < 1 || /[^\w-]/.test(text)) return refuse('code', 'altered');

  if (text.length < 12) return refuse('code', 'cut-off');
  const header = new DataView(base64urlnopad.decode(text.slice(0, 12)).slice().buffer);
  const expected = Math.ceil(((HEADER + header.getUint32(0)) * 4) / 3);
  if (text.length < expected && expected <= MAX_CODE) return refuse('code', 'cut-off');
  const body = decode(text)?.subarray(HEADER);
  const sound = body && text.length === expected && hash(body) === header.getUint32(4);
  return sound ? inflate(body) : refuse('code', 'altered');
}

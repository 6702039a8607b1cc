// How data becomes bytes to encrypt, and encrypted bytes become text to send and keep.
import { base64 } from '@scure/base';
import { strFromU8, strToU8 } from 'fflate';
import { canonical, parseJson } from '../../base/json.ts';

const VERSION = 1;
/** A hand-in's length would otherwise say how many words were wrong. */
const PAD_TO = 512;
const SPACE = 32;

/** Equal data gives equal bytes. */
export function toPlain(data: unknown): Uint8Array {
  const bytes = strToU8(canonical(data));
  const padded = new Uint8Array(Math.ceil(bytes.length / PAD_TO) * PAD_TO).fill(SPACE);
  padded.set(bytes);
  return padded;
}

export const fromPlain = (plain: Uint8Array): unknown => parseJson(strFromU8(plain));

export const toBody = (sealed: Uint8Array): string => `${VERSION}.${base64.encode(sealed)}`;

export type Opened<T> = { readonly data: T } | { readonly problem: 'damaged' | 'newer' };

/** `open` throws if the bytes are not as they were sealed. */
export function openBody<T>(body: string, open: (sealed: Uint8Array) => T): Opened<T> {
  const [start = '', version] = /^(\d{1,4})\./.exec(body) ?? [];
  if (Number(version) > VERSION) return { problem: 'newer' };
  try {
    return { data: open(base64.decode(body.slice(start.length))) };
  } catch {
    return { problem: 'damaged' };
  }
}

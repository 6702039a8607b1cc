import type { Pace } from '../pace.ts';

const CHUNK = 1 << 16;

export interface Decoder {
  decode(bytes?: Uint8Array, options?: { stream: boolean }): string;
}

export async function decodeWith(decoder: Decoder, bytes: Uint8Array, pace: Pace): Promise<string> {
  let text = '';
  for (let at = 0; at < bytes.length; at += CHUNK) {
    if (pace.due(CHUNK)) await pace.rest(at / bytes.length);
    text += decoder.decode(bytes.subarray(at, at + CHUNK), { stream: true });
  }
  return text + decoder.decode();
}

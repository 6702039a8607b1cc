// Bytes to text: jschardet names the encoding, and iconv-lite reads it (TextDecoder has no UTF-32
// and no DOS 850). Both are large, so only ever import this file on demand.
import iconv from 'iconv-lite';
import { detect } from 'jschardet';
import type { Pace } from '../pace.ts';

const CHUNK = 1 << 16;

// prettier-ignore
const UNICODE = [
  'ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32', 'utf-32-le', 'utf-32-be',
];

/** What Windows, Excel and old Macs save, likeliest first. Each one more makes a guess less sure. */
// prettier-ignore
export const LEGACY: readonly string[] = [
  'windows-1252', 'windows-1250', 'windows-1251', 'windows-1254', 'windows-1253', 'windows-1257',
  'windows-1255', 'windows-1256', 'cp874', 'cp949', 'cp932', 'gb18030', 'big5', 'macroman', 'cp850',
  'iso-8859-2', 'iso-8859-15', 'koi8-r', 'koi8-u', 'ibm866', 'maccyrillic',
];

/** iconv-lite's decoders take any bytes, though their types ask for Node's Buffer. */
interface Decoder {
  write(bytes: Uint8Array): string;
  end(): string | undefined;
}

export const isEncoding = (name: string): boolean => iconv.encodingExists(name);

export function detectEncoding(bytes: Uint8Array): string {
  const { encoding } = detect(bytes, { detectEncodings: [...UNICODE, ...LEGACY] });
  // It names none for what it takes to be no text, such as a list that begins with BMW (a bitmap).
  return (encoding ?? 'utf-8').toLowerCase().replace(/^(?:ascii|utf-8-sig)$/, 'utf-8');
}

export const decodeWord = (bytes: Uint8Array, encoding: string): string =>
  iconv.decode(bytes, encoding);

export async function decode(bytes: Uint8Array, encoding: string, pace: Pace): Promise<string> {
  const decoder: Decoder = iconv.getDecoder(encoding);
  let text = '';
  for (let at = 0; at < bytes.length; at += CHUNK) {
    if (pace.due(CHUNK)) await pace.rest(at / bytes.length);
    text += decoder.write(bytes.subarray(at, at + CHUNK));
  }
  return text + (decoder.end() ?? '');
}

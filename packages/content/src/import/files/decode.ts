import { Unreadable } from '../limits.ts';
import type { Pace } from '../pace.ts';
import type { Report } from '../report.ts';
import { decodeWith, type Decoder } from './decoder.ts';

/** The platform has no UTF-32. Chunks always end on a whole character. */
function utf32(littleEndian: boolean): Decoder {
  return {
    decode(bytes = new Uint8Array()) {
      const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
      const points = Array.from({ length: Math.ceil(bytes.length / 4) }, (_, at) =>
        at * 4 + 4 > bytes.length ? 0xfffd : view.getUint32(at * 4, littleEndian),
      );
      return String.fromCodePoint(...points.map((point) => (point > 0x10ffff ? 0xfffd : point)));
    },
  };
}

/** Finds UTF-16 and UTF-32, by their mark or by the zeros and small numbers in every high byte. */
function wideDecoder(bytes: Uint8Array): Decoder | undefined {
  const start = bytes.subarray(0, 4096);
  const share = (width: number, place: number, test: (byte: number) => boolean): number =>
    start.filter((byte, at) => at % width === place && test(byte)).length /
    Math.ceil(start.length / width);
  const zero = (byte: number): boolean => byte === 0;
  // Tabs and line ends are small numbers too, and every other byte of a list of letters is one.
  const high = (byte: number): boolean => byte < 9;
  const wide = (low: number, top: number): boolean =>
    share(4, top, zero) === 1 &&
    share(4, top === 3 ? 2 : 1, high) === 1 &&
    share(4, low, zero) < 0.5;
  const half = (low: number, top: number): boolean =>
    share(2, top, high) > 0.6 &&
    share(2, low, high) < share(2, top, high) &&
    share(2, low, zero) < 0.2;

  // Scripts further up in Unicode have no small high bytes, but their line ends do.
  const endsLines = (low: number, top: number): boolean => {
    const ends = start.filter(
      (byte, at) => byte === 0x0a && at % 2 === low && start[at - low + top] === 0,
    );
    return ends.length > start.filter((byte) => byte === 0x0a).length / 2;
  };

  if (wide(0, 3)) return utf32(true);
  if (wide(3, 0)) return utf32(false);
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le');
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be');
  if (half(0, 1) || endsLines(0, 1)) return new TextDecoder('utf-16le');
  return half(1, 0) || endsLines(1, 0) ? new TextDecoder('utf-16be') : undefined;
}

function isBinary(text: string): boolean {
  const start = text.slice(0, 4096);
  const zeros = start.split('\0').length - 1;
  const controls = start.match(/[^\P{Cc}\s\x85]/gu)?.length ?? 0;
  return zeros > 2 + start.length / 100 || controls > 8 + start.length / 20;
}

/** Turns a text file into text, whichever encoding it was saved in. */
export async function decode(
  bytes: Uint8Array,
  lang: string,
  report: Report,
  pace: Pace,
): Promise<string> {
  const wide = wideDecoder(bytes);
  const text = await decodeWith(wide ?? new TextDecoder(), bytes, pace);
  if (isBinary(text)) throw new Unreadable('not-text');
  if (wide || !text.includes('\ufffd')) return text;
  return (await import('./old-text.ts')).decodeOldText(bytes, text, lang, report, pace);
}

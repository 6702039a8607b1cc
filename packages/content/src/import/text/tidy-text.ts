import type { Pace } from '../pace.ts';
import { oneLine, type Report } from '../report.ts';

const CHUNK = 1 << 16;
const LINE_END = /\r\r?\n|[\r\v\f\x85\u2028\u2029]/g;

// UTF-8 that a spreadsheet once opened as Windows-1252, so that café became cafÃ©.
const WINDOWS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const TAIL = `[\x80-\xbf${WINDOWS}]`;
const MANGLED = new RegExp(`[Â-ÅÎ-Ñ]${TAIL}|â€${TAIL}|ï»¿`, 'g');

function mend(mangled: string): string {
  const byte = (it: string): number =>
    WINDOWS.includes(it) ? 0x80 + WINDOWS.indexOf(it) : it.charCodeAt(0);
  return new TextDecoder().decode(Uint8Array.from(mangled, byte));
}

/** The first mangled word, if nothing beyond ASCII is left once such pairs are taken out. */
function findMangled(start: string): string | undefined {
  if (/[^\0-\x7f]/.test(start.replace(MANGLED, '').slice(0, -2))) return undefined;
  return start.split(/[\n\r\t ,;]/).find((word) => word.search(MANGLED) >= 0);
}

/** Gives every line the same ending, and undoes what the text's travels did to it. */
export async function tidyText(source: string, report: Report, pace: Pace): Promise<string> {
  // DOS ends a file with Ctrl-Z.
  const text = source.slice(
    source.startsWith('\ufeff') ? 1 : 0,
    source.endsWith('\x1a') ? -1 : undefined,
  );
  const mangled = findMangled(text.slice(0, CHUNK));
  if (mangled)
    report.doubt('mended', {
      found: oneLine(mangled),
      read: oneLine(mangled.replace(MANGLED, mend)),
    });

  const pieces: string[] = [];
  for (let start = 0, end: number; start < text.length; start = end) {
    if (pace.due(CHUNK)) await pace.rest(0);
    // A piece never ends inside a line end or a mangled letter.
    end = start + CHUNK;
    end += /^[\n\r\x80-\xbf\u0152-\u2122]{0,3}/.exec(text.slice(end, end + 3))?.[0].length ?? 0;
    if (text[end - 1] === '\r' && text[end] === '\n') end++;
    // Fixed-width exports pad their text with zeros.
    const piece = text.slice(start, end).replaceAll('\0', '');
    pieces.push((mangled ? piece.replace(MANGLED, mend) : piece).replace(LINE_END, '\n'));
  }
  return pieces.join('');
}

import { MAX_ROWS, tooMany } from '../limits.ts';
import type { Pace } from '../pace.ts';
import { oneLine, type Report } from '../report.ts';
import { decodeWith, type Decoder } from './decoder.ts';
import { decoderOf, rankEncodings } from './encodings.ts';

const SAMPLE_WORDS = 200;
/** About what one well-placed letter earns. */
const CLEAR_LEAD = 3;
const strict = new TextDecoder('utf-8', { fatal: true });

function asUtf8(bytes: Uint8Array): string | undefined {
  try {
    return strict.decode(bytes);
  } catch {
    return undefined;
  }
}

/** The runs of letters that hold a byte beyond ASCII, which are all the evidence there is. */
function telltales(bytes: Uint8Array): Uint8Array[] {
  const words: Uint8Array[] = [];
  let [start, telling] = [0, false];
  for (let at = 0; at <= bytes.length && words.length < SAMPLE_WORDS; at++) {
    const byte = bytes[at] ?? 0;
    if (byte > 0x7f) telling = true;
    else if ((byte | 0x20) < 0x61 || (byte | 0x20) > 0x7a) {
      if (telling) words.push(bytes.subarray(start, Math.min(at, start + 60)));
      [start, telling] = [at + 1, false];
    }
  }
  return words;
}

/** For a file that two programs have added to: each line is UTF-8 if it can be. */
async function decodeByLine(
  bytes: Uint8Array,
  text: string,
  old: Decoder,
  pace: Pace,
): Promise<string> {
  let [whole, lines] = ['', 0];
  for (let start = 0, from = 0; start < bytes.length;) {
    if (pace.due()) await pace.rest(start / bytes.length);
    const [end, to] = [
      bytes.indexOf(0x0a, start) + 1 || bytes.length,
      text.indexOf('\n', from) + 1 || text.length,
    ];
    const line = text.slice(from, to);
    if (line.includes('\ufffd')) whole += old.decode(bytes.subarray(start, end), { stream: true });
    else whole += line;
    if (++lines > MAX_ROWS * 2) throw tooMany();
    [start, from] = [end, to];
  }
  return whole;
}

/** Reads bytes that did not come through whole as UTF-8, which gave `text`. */
export async function decodeOldText(
  bytes: Uint8Array,
  text: string,
  lang: string,
  report: Report,
  pace: Pace,
): Promise<string> {
  const words = telltales(bytes);
  const old = words.filter((word) => asUtf8(word) === undefined);
  // A replacement character that was saved as such is damage done earlier, and is reported later.
  if (old.length === 0 && asUtf8(bytes) !== undefined) return text;

  const declared = /^<\?xml[^>]{0,80}encoding=["']([\w-]+)/.exec(text)?.[1];
  const isMac = text.includes('\r') && !text.includes('\n');
  const [first, ...others] = rankEncodings(old, { lang, declared, isMac });
  if (!first) return text;
  const rival = others.find(({ words }) => words.join() !== first.words.join());
  const differs = first.words.findIndex((word, at) => word !== rival?.words[at]);
  const mixed = old.length <= words.length / 2;
  if (rival && (mixed || first.score - rival.score < CLEAR_LEAD || first.score < 0)) {
    report.doubt('encoding', {
      read: oneLine(first.words[differs] ?? ''),
      other: oneLine(rival.words[differs] ?? ''),
    });
  }
  const decoder = decoderOf(first.encoding);
  return mixed ? decodeByLine(bytes, text, decoder, pace) : decodeWith(decoder, bytes, pace);
}

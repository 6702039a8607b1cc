import type { Report } from '../report.ts';
import { endOfLine } from './cells.ts';

/** What a file says about itself before its first word: Excel's `sep=;`, Anki's `#key:value`, front matter. */
interface Preamble {
  start: number;
  lines: number;
  between?: string;
  html?: boolean;
  isAnki: boolean;
  /** Anki's own columns, counted from 0. */
  readonly ignored: Set<number>;
}

// prettier-ignore
const NAMED: ReadonlyMap<string, string> = new Map([
  ['tab', '\t'], ['comma', ','], ['semicolon', ';'], ['pipe', '|'], ['colon', ':'], ['space', ' '],
]);
const SETTING =
  /^"?sep=(.)"?[,;\t]*$|^#(separator|html|tags|deck|notetype|columns|if matches|(?:guid|notetype|deck|tags) column):(.*)/i;
/** Settings between two rules at the top of a Markdown file, with the list still to come. */
const FRONT_MATTER = /^--- *\n[\w-]+:.*\n(?:(?:[\w-]+:|[ #]|- ).*\n|\n)*--- *\n(?=\s*\S)/;

export function readPreamble(text: string, report: Report): Preamble {
  const preamble: Preamble = { start: 0, lines: 0, isAnki: false, ignored: new Set() };
  const [frontMatter = ''] = FRONT_MATTER.exec(text.slice(0, 5000)) ?? [];
  for (const line of frontMatter.split('\n').slice(0, -1)) report.header(++preamble.lines, line);
  preamble.start = frontMatter.length;
  while (preamble.lines < 20) {
    const end = endOfLine(text, preamble.start);
    const line = text.slice(preamble.start, end).slice(0, 500);
    const [found, sep, name = '', value = ''] = SETTING.exec(line.replace(/^ +| +$/g, '')) ?? [];
    if (!found && (line.trim() || end === text.length)) break;
    preamble.start = end + 1;
    preamble.lines++;
    if (!found) continue;
    report.header(preamble.lines, line);

    const [key, setting] = [name.toLowerCase(), /\w*/.exec(value.trim().toLowerCase())?.[0] ?? ''];
    if (sep) preamble.between = sep;
    else preamble.isAnki = true;
    if (key === 'separator')
      preamble.between = NAMED.get(setting) ?? (setting ? undefined : value[0]);
    if (key === 'html') preamble.html = setting === 'true';
    if (key.endsWith(' column')) preamble.ignored.add(Number(setting) - 1);
  }
  // A file that was saved again may no longer use the separator that it names.
  if (preamble.between && !text.includes(preamble.between, preamble.start) && preamble.isAnki)
    delete preamble.between;
  return preamble;
}

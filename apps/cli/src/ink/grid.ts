import { graphemes, widthOf } from '../text/width.ts';

/*
 * Ink lays out a frame and writes its pieces onto a grid of cells. The bundle puts this grid in
 * place of Ink's own, which makes an object for every cell and parses every line anew each frame.
 */

interface Clip {
  readonly x1?: number;
  readonly x2?: number;
  readonly y1?: number;
  readonly y2?: number;
}

/** The second cell of a wide character has no text. A style is the sequence that turns it on. */
interface Cells {
  readonly texts: string[];
  readonly styles: string[];
}

/** The code that turns off a style, which also names the styles that replace one another. */
function offCode(code: number): number {
  if (code < 10) return code <= 2 ? 22 : 20 + code;
  if (code < 30) return code;
  return code < 40 || (code >= 90 && code < 100) ? 39 : 49;
}

function parse(line: string): Cells {
  const cells: Cells = { texts: [], styles: [] };
  const active = new Map<number, string>();
  for (const [index, part] of line.split('\x1b[').entries()) {
    const end = index > 0 && /^[\d;]*m/.test(part) ? part.indexOf('m') : -1;
    if (end >= 0) {
      const code = parseInt(part);
      if (!code) active.clear();
      else if (code === offCode(code)) active.delete(code);
      else active.set(offCode(code), `\x1b[${part.slice(0, end + 1)}`);
    }
    if (end + 1 === part.length) continue;
    const style = [...active.values()].join('');
    for (const grapheme of graphemes(part.slice(end + 1))) {
      for (let cell = 0, width = widthOf(grapheme); cell < width; cell++) {
        cells.texts.push(cell === 0 ? grapheme : '');
        cells.styles.push(style);
      }
    }
  }
  return cells;
}

function joined({ texts, styles }: Cells): string {
  let line = '';
  let style = '';
  for (let x = 0; x < texts.length; x++) {
    const wanted = styles[x] ?? '';
    if (wanted !== style) line += (style && '\x1b[0m') + wanted;
    style = wanted;
    line += texts[x] ?? '';
  }
  return style ? `${line}\x1b[0m` : line.trimEnd();
}

/** Most of a frame's lines were in the frame before it. */
let parsed = new Map<string, Cells>();

export default class Grid {
  private readonly rows: Cells[];
  private readonly clips: Required<Clip>[];
  private readonly earlier = parsed;

  constructor({ width, height }: { width: number; height: number }) {
    parsed = new Map();
    this.clips = [{ x1: 0, x2: width, y1: 0, y2: height }];
    this.rows = Array.from({ length: height }, () => ({
      texts: Array<string>(width).fill(' '),
      styles: Array<string>(width).fill(''),
    }));
  }

  private bounds(): Required<Clip> {
    return this.clips.at(-1) ?? { x1: 0, x2: 0, y1: 0, y2: 0 };
  }

  clip({ x1 = 0, x2 = Infinity, y1 = 0, y2 = Infinity }: Clip): void {
    const outer = this.bounds();
    this.clips.push({
      x1: Math.max(x1, outer.x1),
      x2: Math.min(x2, outer.x2),
      y1: Math.max(y1, outer.y1),
      y2: Math.min(y2, outer.y2),
    });
  }

  unclip(): void {
    this.clips.pop();
  }

  write(
    x: number,
    y: number,
    text: string,
    { transformers }: { transformers: ((line: string, index: number) => string)[] },
  ): void {
    const { x1, x2, y1, y2 } = this.bounds();
    for (const [index, plain] of text.split('\n').entries()) {
      const row = this.rows[y + index];
      if (!row || y + index < y1 || y + index >= y2) continue;
      const line = transformers.reduce((so, transform) => transform(so, index), plain);
      const cells = parsed.get(line) ?? this.earlier.get(line) ?? parse(line);
      parsed.set(line, cells);
      const [from, to] = [Math.max(x, x1), Math.min(x + cells.texts.length, x2)];
      if (from >= to) continue;

      // Half of a wide character, left by covering or by clipping, becomes a space.
      if (row.texts[from] === '') row.texts[from - 1] = ' ';
      if (row.texts[to] === '') row.texts[to] = ' ';
      for (let column = from; column < to; column++) {
        row.texts[column] = cells.texts[column - x] ?? ' ';
        row.styles[column] = cells.styles[column - x] ?? '';
      }
      if (row.texts[from] === '') row.texts[from] = ' ';
      if (cells.texts[to - x] === '') row.texts[to - 1] = ' ';
    }
  }

  get(): { output: string; height: number } {
    return { output: this.rows.map(joined).join('\n'), height: this.rows.length };
  }
}

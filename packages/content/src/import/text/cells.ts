// A CSV library would let one stray quote swallow the rest of a typed list, and would not say on
// which line a row began. Here a quote counts only if it closes where a cell ends.

/** The place after the quote that closes the one at `open`, or -1. */
function afterQuote(text: string, open: number): number {
  let at = text.indexOf('"', open + 1);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at < 0 ? -1 : at + 1;
}

function afterSpaces(text: string, from: number): number {
  let at = from;
  while (text[at] === ' ') at++;
  return at;
}

export function endOfLine(text: string, from: number): number {
  const end = text.indexOf('\n', from);
  return end < 0 ? text.length : end;
}

interface Cells {
  readonly cells: string[];
  /** Where the row ends: after more than one line, if a quoted cell has several. */
  readonly end: number;
}

/** Reads the row that begins at `start`, or as much of it as shows that it has over `most` cells. */
export function readCells(text: string, start: number, between: string, most: number): Cells {
  let end = endOfLine(text, start);
  const line = text.slice(start, end);
  if (!line.includes('"')) return { cells: line.split(between, most + 1), end };

  const cells: string[] = [];
  for (let at = start; at <= end && cells.length <= most; at++) {
    const open = afterSpaces(text, at);
    const close = text[open] === '"' ? afterQuote(text, open) : -1;
    const next = close < 0 ? -1 : afterSpaces(text, close);
    if (next >= 0 && [between, '\n', undefined].includes(text[next])) {
      cells.push(
        text
          .slice(open + 1, close - 1)
          .replaceAll('""', '"')
          .trim(),
      );
      at = next;
      if (at > end) end = endOfLine(text, at);
    } else {
      const rest = text.slice(at, end);
      const length = rest.indexOf(between);
      cells.push(length < 0 ? rest : rest.slice(0, length));
      at = length < 0 ? end : at + length;
    }
  }
  return { cells, end };
}

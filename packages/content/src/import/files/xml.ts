import { Parser } from 'htmlparser2';
import { Unreadable } from '../limits.ts';
import type { Pace } from '../pace.ts';

const CHUNK = 1 << 14;
const DEEPEST = 64;

/** `path` names the open elements, outermost first and without their prefixes. */
interface Visitor {
  open?(
    path: readonly string[],
    attributes: Readonly<Record<string, string>>,
    offset: number,
  ): void;
  text?(path: readonly string[], text: string): void;
  close?(path: readonly string[]): void;
}

/** Streams through XML. The parser knows no DTD, so it can neither fetch nor expand an entity. */
export async function walkXml(xml: string, visitor: Visitor, pace: Pace): Promise<void> {
  if (xml.includes('<!ENTITY')) throw new Unreadable('entities');
  const path: string[] = [];
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        if (path.push(name.slice(name.indexOf(':') + 1)) > DEEPEST) throw new Unreadable('damaged');
        visitor.open?.(path, attributes, parser.startIndex);
      },
      ontext: (text) => visitor.text?.(path, text),
      onclosetag(_, implied) {
        // The parser would close what was left open, and so pass off half a file as a whole one.
        if (implied && xml[parser.endIndex - 1] !== '/') throw new Unreadable('damaged');
        visitor.close?.(path);
        path.pop();
      },
    },
    { xmlMode: true },
  );
  for (let at = 0; at < xml.length; at += CHUNK) {
    if (pace.due(CHUNK)) await pace.rest(at / xml.length);
    parser.write(xml.slice(at, at + CHUNK));
  }
  if (path.length > 0) throw new Unreadable('damaged');
  parser.end();
}

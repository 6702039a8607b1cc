import { MAX_ROWS, tooMany } from '../limits.ts';
import type { Pace } from '../pace.ts';
import type { Row, Sheet } from '../sheet.ts';
import { walkXml } from './xml.ts';

/** Gives the line of each offset, as long as they come in order. */
function lineCounter(text: string): (offset: number) => number {
  const ends = /\r\n?|\n/g;
  let [line, next] = [1, ends.exec(text)];
  return (offset) => {
    for (; next && next.index < offset; next = ends.exec(text)) line++;
    return line;
  };
}

/**
 * Reads the files of KHangMan, Parley and KWordQuiz. Version 1 has `<e><o>word</o><t>clue</t></e>`.
 * Version 2 has an `<entry>` with a `<translation>` for each language: the first holds the word,
 * and the clue is its `<comment>`, or else the word in the next language.
 */
export async function readKvtml(xml: string, pace: Pace): Promise<Sheet> {
  const rows: Row[] = [];
  const lineAt = lineCounter(xml);
  let sides: { id: number; text: string; comment: string }[] = [];
  let [line, title] = [0, ''];
  const isEntry = (path: readonly string[], depth: number): boolean =>
    (path[depth - 1] === 'e' && depth === 2) ||
    (path[depth - 1] === 'entry' && path[1] === 'entries' && depth === 3);

  await walkXml(
    xml,
    {
      open(path, attributes, offset) {
        const name = path.at(-1);
        if (path.length === 1) title = attributes.title ?? '';
        else if (isEntry(path, path.length)) [line, sides] = [lineAt(offset), []];
        else if (isEntry(path, path.length - 1) && ['o', 't', 'translation'].includes(name ?? '')) {
          const id =
            name === 'o' ? 0 : Number(attributes.id ?? sides.length + (name === 't' ? 1 : 0));
          sides.push({ id, text: '', comment: '' });
        }
      },
      text(path, text) {
        const side = sides.at(-1);
        const place = path.slice(1).join('/');
        if (place === 'information/title') title += text;
        else if (!side) return;
        else if (['e/o', 'e/t', 'entries/entry/translation/text'].includes(place))
          side.text += text;
        else if (place === 'entries/entry/translation/comment') side.comment += text;
      },
      close(path) {
        if (!isEntry(path, path.length)) return;
        const word = sides.find(({ id }) => id === 0) ?? sides[0];
        const other = sides.find((side) => side !== word && side.text.trim());
        const cells = [word?.text ?? '', word?.comment.trim() || (other?.text ?? '')];
        if (cells.join('').trim() && rows.push({ line, cells }) > MAX_ROWS) throw tooMany();
      },
    },
    pace,
  );
  return { rows, form: 'cards', title: title.trim() };
}

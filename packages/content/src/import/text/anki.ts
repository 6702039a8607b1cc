import { Parser } from 'htmlparser2';

/** No card needs more, and the parser slows down on thousands of unclosed tags. */
const LONGEST_FIELD = 8000;
const BREAKS = new Set(['br', 'div', 'p', 'li', 'tr', 'td', 'hr']);
const CLOZE = /\{\{c\d+::([^{}:]{1,200})(?:::[^{}]{0,200})?\}\}/;

function withoutHtml(html: string): string {
  let [text, hidden] = ['', false];
  const edge = (name: string, opens: boolean): void => {
    if (name === 'style' || name === 'script') hidden = opens;
    if (BREAKS.has(name)) text += ' ';
  };
  new Parser({
    onopentagname: (name) => edge(name, true),
    onclosetag: (name) => edge(name, false),
    ontext(piece) {
      if (!hidden) text += piece;
    },
  }).end(html.slice(0, LONGEST_FIELD));
  return text;
}

/** The fields of an Anki note as plain text. A cloze gives its gap as the word. */
export function ankiFields(fields: readonly string[], html: boolean): string[] {
  const plain = fields.map((field) =>
    (html && /[<&]/.test(field) ? withoutHtml(field) : field)
      .replace(/\[sound:[^[\]]*\]/g, '')
      .trim(),
  );
  const front = plain.find(Boolean) ?? '';
  const [gap, word] = CLOZE.exec(front) ?? [];
  if (!gap || !word) return plain;
  return [word, front.replaceAll(gap, '…').replace(new RegExp(CLOZE, 'g'), '$1')];
}

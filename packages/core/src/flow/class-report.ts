// A class's grid, for a page and for a spreadsheet.
import { msg, verbatim, type Message, type Translate } from '../base/message.ts';
import type { WordResult } from '../engine/game.ts';
import { scoreOf, type ClassGrid } from '../progress/class-grid.ts';
import { ACTIVITIES } from './class-settings.ts';
import type { Block } from './screen.ts';

/** So many columns fit across a sheet of paper. A longer list goes on in another table. */
const WORDS_ACROSS = 12;
const HARDEST = 5;

/** The list, and what was played with it. */
export function gridTitle({
  list,
  game,
  level,
}: Pick<ClassGrid, 'list' | 'game' | 'level'>): Message {
  if (!ACTIVITIES.includes(game)) return verbatim(list);
  const values = { list, game: msg(`games.${game}.title`) };
  return level ? msg('grid.title.level', { ...values, level }) : msg('grid.title', values);
}

const markOf = (tried?: WordResult): string => (tried ? (tried.right ? '✓' : '✗') : '·');

function wideTables({ words, pupils }: ClassGrid): Block[] {
  return Array.from({ length: Math.ceil(words.length / WORDS_ACROSS) }, (_, part) => {
    const some = <T>(all: readonly T[]): T[] =>
      all.slice(part * WORDS_ACROSS, (part + 1) * WORDS_ACROSS);
    return {
      kind: 'table',
      layout: 'grid',
      head: [msg('grid.pupil'), msg('grid.right'), ...some(words).map(verbatim)],
      rows: pupils.map((pupil) => [
        verbatim(pupil.name),
        msg('grid.score', scoreOf(pupil)),
        ...some(pupil.tries).map((tried) =>
          verbatim(tried?.right === false ? `${markOf(tried)}\u00a0${tried.typed}` : markOf(tried)),
        ),
      ]),
    };
  });
}

/** A mark for each word, in the list's order. */
function narrowTable({ words, pupils }: ClassGrid): Block[] {
  const rows = pupils.map((pupil) => [
    verbatim(pupil.name),
    msg('grid.score', scoreOf(pupil)),
    verbatim(pupil.tries.map(markOf).join(' ')),
  ]);
  return [
    { kind: 'text', text: verbatim(words.join(', ')), style: 'note' },
    { kind: 'table', head: ['pupil', 'right', 'marks'].map((name) => msg(`grid.${name}`)), rows },
  ];
}

export function gridBlocks(grid: ClassGrid, isWide: boolean): Block[] {
  const hardest = grid.hardest
    .slice(0, HARDEST)
    .map(({ word, missed, tried }) => [
      verbatim(word),
      msg('grid.score', { right: missed, tried }),
    ]);
  const help = grid.pupils
    .map(({ name, tries }) => ({
      name,
      missed: tries.flatMap((tried) => (tried?.right === false ? tried : [])),
    }))
    .filter(({ missed }) => missed.length > 0)
    .sort((a, b) => b.missed.length - a.missed.length)
    .map(({ name, missed }) => [
      verbatim(name),
      verbatim(
        missed
          .map(({ word, typed }) => (isWide || !typed ? word : `${word} (${typed})`))
          .join(', '),
      ),
    ]);
  const section = (name: string, head: string[], rows: Message[][]): Block[] =>
    rows.length > 0
      ? [
          { kind: 'heading', text: msg(`grid.${name}`) },
          { kind: 'table', head: head.map((id) => msg(id)), rows },
        ]
      : [];
  return [
    { kind: 'heading', text: gridTitle(grid) },
    ...(isWide ? wideTables(grid) : narrowTable(grid)),
    { kind: 'text', text: msg('grid.key'), style: 'note' },
    ...section('hardest', ['preview.word', 'grid.missed-by'], hardest),
    ...section('help', ['grid.pupil', 'lesson.missed'], help),
  ];
}

/** Excel would make a formula, a number, a date or a truth value of these. An apostrophe stops it. */
const NOT_TEXT = /^\s*[=+\-@＝＋－＠]|^(?![1-9]\d{0,8}$).*\d|^(true|false)$/i;

/** A right word is a tick, a wrong one is what was typed, and one that was not reached is empty. */
export function gridCsv({ words, pupils }: ClassGrid, t: Translate, lang: string): string {
  // Where decimals have a comma, Excel expects a semicolon between cells.
  const between = (1.5).toLocaleString(lang).includes(',') ? ';' : ',';
  const cell = (text: string): string =>
    `"${NOT_TEXT.test(text) ? "'" : ''}${text.replaceAll('"', '""')}"`;
  const answer = (tried?: WordResult): string =>
    tried?.right === false ? tried.typed.replace(/^(?=✓|$)/, '✗') : tried ? '✓' : '';
  const lines = [
    [t('grid.pupil'), t('grid.right'), t('grid.tried'), ...words].map(cell),
    ...pupils.map((pupil) => {
      const { right, tried } = scoreOf(pupil);
      return [cell(pupil.name), right, tried, ...pupil.tries.map(answer).map(cell)];
    }),
  ];
  // The byte order mark tells Excel that this is UTF-8.
  return `\ufeff${lines.map((line) => `${line.join(between)}\r\n`).join('')}`;
}

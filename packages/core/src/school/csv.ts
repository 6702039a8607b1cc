// A class's grid, for a spreadsheet.
import type { Translate } from '../base/message.ts';
import type { WordResult } from '../engine/game.ts';
import { scoreOf, type ClassGrid } from './progress/grid.ts';

/**
 * Excel would make a formula, a number, a date or a truth value of these. An apostrophe stops it,
 * but shows, so there is none on “Week 1: …” or “Test · 8 Jan”, which no number or date is like.
 */
const NOT_TEXT =
  /^\s*[=+\-@＝＋－＠]|^(?![1-9]\d{0,8}$|.*( · |\p{L}\s?: |: \p{L})).*\d|^(true|false)$/iu;

/** Windows lists with a semicolon in Switzerland and Liechtenstein, though decimals have a point. */
const SEMICOLON_REGIONS = /-(ch|li)\b/i;

/** Excel follows the system: where decimals have a comma, it expects a semicolon between cells. */
function separatorFor(locale = 'en'): string {
  try {
    const hasComma = (1.5)
      .toLocaleString([locale, 'en'], { numberingSystem: 'latn' })
      .includes(',');
    return hasComma || SEMICOLON_REGIONS.test(locale) ? ';' : ',';
  } catch {
    // The locale comes from the environment, and need not be one.
    return ',';
  }
}

export const cell = (text: string): string =>
  `"${NOT_TEXT.test(text) ? "'" : ''}${text.replaceAll('"', '""')}"`;

/** A right word is a tick, a wrong one is what was typed, and one that was not reached is empty. */
const answer = (tried?: WordResult): string =>
  tried?.right === false ? tried.typed.replace(/^(?=✓|$)/, '✗') : tried ? '✓' : '';

/** Where answers say whether they were heard or seen, that follows in columns of its own. */
export function gridCsv({ words, pupils }: ClassGrid, t: Translate, systemLocale?: string): string {
  const hasCues = pupils.some(({ tries }) => tries.some((tried) => tried?.cue));
  const cueHeads = [t('grid.seen'), ...words.map((word) => t('grid.cue-of', { word }))];
  const head = [t('grid.pupil'), t('grid.right'), t('grid.tried'), ...words];
  const cueNames = { heard: t('grid.cue.heard'), seen: t('grid.cue.seen') };
  const lines = [
    [...head, ...(hasCues ? cueHeads : [])].map(cell),
    ...pupils.map((pupil) => {
      const { name, tries } = pupil;
      const { right, seen, tried } = scoreOf(pupil);
      const cues = tries.map((one) => (one?.cue ? cueNames[one.cue] : ''));
      const seenCell = cues.some(Boolean) ? seen : '';
      const marks = [cell(name), right, tried, ...tries.map(answer).map(cell)];
      return hasCues ? [...marks, seenCell, ...cues.map(cell)] : marks;
    }),
  ];
  return csvOf(lines, systemLocale);
}

/** Each text has been through `cell`. */
export function csvOf(lines: readonly (string | number)[][], systemLocale?: string): string {
  const between = separatorFor(systemLocale);
  // The byte order mark tells Excel that this is UTF-8.
  return `\ufeff${lines.map((line) => `${line.join(between)}\r\n`).join('')}`;
}

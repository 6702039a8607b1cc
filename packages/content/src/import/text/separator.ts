import { shareOf } from '../letters.ts';
import { isHeader } from '../table/vocabulary.ts';
import { LONGEST_ENTRY } from '../word.ts';

/** What people type between a word and its clue. None of these is ever part of a word. */
const DASH = /\s*(?:\t|=>|-{1,2}>|→|::?(?!\/\/)|：|=|—|(?<!,)\s[-–−]{1,3}|[-–−]{1,3}\s|\.{4,})\s*/;
const COLUMN_GAP = / {2,}/;

export type Separator =
  /** Cells as a spreadsheet saves them, quotes and all. */
  | { readonly kind: 'cells'; readonly between: string }
  /** Columns lined up with spaces. */
  | { readonly kind: 'aligned' }
  /** A word, and perhaps a dash and a clue. With `hyphen`, a bare hyphen is that dash. */
  | { readonly kind: 'dash'; readonly hyphen: boolean };

/** Splits "otter - Swims on its back" at its first dash, colon or equals sign. */
export function splitAtDash(text: string, hyphen = false): string[] {
  // In Markdown the colon is often inside the bold.
  const start = text.slice(0, LONGEST_ENTRY).replace(':**', '**:');
  const found = DASH.exec(start) ?? (hyphen ? /[-–](?=\p{Lu}|[^-–]*$)/u.exec(start) : null);
  if (!found || found.index === 0) return [text];
  return [start.slice(0, found.index), text.slice(found.index + found[0].length)];
}

export const splitAligned = (text: string): string[] => text.trim().split(COLUMN_GAP, 1000);

const cells = (between: string): Separator => ({ kind: 'cells', between });

// How much each sign counts as a separator. Followed by a space, a comma may be only a comma.
// prettier-ignore
const SIGNS: readonly (readonly [Separator, ...(readonly [RegExp, number])[]])[] = [
  [cells('\t'), [/\t/, 1.4]],
  [cells('|'), [/\|/, 1.1]],
  [cells(';'), [/;(?! )/, 1.05], [/; /, 0.8]],
  [cells(','), [/,(?! )/, 1], [/, /, 0.6]],
  [{ kind: 'dash', hyphen: false }, [/[^,]\s[-–−]|[-–−]\s|[=—→]/, 0.9], [/:(?!\/\/)/, 0.7]],
  [{ kind: 'aligned' }, [/\S {2,}\S/, 0.7]],
  [cells('،'), [/،/, 0.6]],
  [cells('、'), [/、/, 0.6]],
];
const FOR_COMING_FIRST = 0.25;

/** Lets a sample of lines vote, each for the signs that it holds outside quotes. */
export function findSeparator(sample: readonly string[]): Separator {
  const lines = sample.map((line) => line.replace(/"[^"]*"/g, 'q').replace(/^ +| +$/g, ''));
  // A header has no commas of its own, so it settles the matter.
  for (const between of ['\t', ';', ',', '|']) {
    if (sample.slice(0, 3).some((line) => isHeader(line.split(between)))) return cells(between);
  }

  const votes = SIGNS.map(([separator]) => ({ separator, score: 0, lines: 0, firm: 0 }));
  for (const line of lines) {
    const found = SIGNS.map(([, ...forms]) => {
      const [pattern, weight = 0] = forms.find(([form]) => form.test(line)) ?? [];
      const places = forms.map(([form]) => line.search(form)).filter((place) => place >= 0);
      return { weight, at: pattern ? Math.min(...places) : Infinity };
    });
    const first = Math.min(...found.map(({ at }) => at));
    votes.forEach((vote, index) => {
      const { weight = 0, at } = found[index] ?? {};
      if (weight === 0) return;
      vote.score += weight + (at === first ? FOR_COMING_FIRST : 0);
      vote.lines++;
      if (weight >= 0.9) vote.firm++;
    });
  }
  const [winner] = votes
    .filter((vote) => vote.firm > 0 || (vote.lines >= lines.length / 2 && vote.lines > 0))
    .filter((vote) => vote.separator.kind !== 'aligned' || vote.lines > 1 || lines.length === 1)
    .sort((a, b) => b.score - a.score);
  const hyphen = lines.length > 1 && shareOf(lines, (line) => /\S[-–]\S+ \S+ \S/.test(line)) > 0.8;
  return winner?.separator ?? { kind: 'dash', hyphen };
}

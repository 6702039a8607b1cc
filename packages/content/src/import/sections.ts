// The weeks, lessons or groups of a list: from the labels beside its words, or the headings above.
import type { Found } from './found.ts';
import { Unreadable } from './limits.ts';
import { oneLine } from './report.ts';
import { isNumbered, namesExtras, namesGroup } from './table/vocabulary.ts';

const LONGEST_NAME = 60;
const MOST_SECTIONS = 1000;
const MOST_NAMED = 12;

type Title = { readonly line: number; readonly text: string };
type Labels = Found['labels'];

/** What stands around a title, but for the hyphen of “prefix un-”. */
const DECORATION = /^[\s#*_]+|(?!(?<=\p{L})-(?!-))[\s:*_=-]+$/gu;

export function tidyTitle(text: string): string {
  const bare = text.slice(0, LONGEST_NAME * 4).replace(DECORATION, '');
  const unquoted = /^"(.*)"$|^"([^"]*)$|^([^"]*)"$/.exec(bare)?.slice(1).join('') ?? bare;
  return oneLine(unquoted.replace(DECORATION, ''), LONGEST_NAME);
}

/** Titles with no word between them, by the place of the first word below. */
function runsOf(found: readonly Found[], titles: readonly Title[]): Map<number, string[]> {
  const runs = new Map<number, string[]>();
  let at = 0;
  for (const { line, text } of titles) {
    while ((found[at]?.line ?? Infinity) < line) at++;
    const run = runs.get(at) ?? [];
    run.push(tidyTitle(text));
    if (at < found.length) runs.set(at, run);
  }
  return runs;
}

/** Where weeks or lessons are numbered, “Challenge words” stays inside its week, and “Red group” divides it. */
function labelsFromTitles(found: readonly Found[], titles: readonly Title[]): Labels[] {
  const runs = runsOf(found, titles);
  const byNumber = [...runs.values()].filter((run) => run.some(isNumbered)).length > 1;
  if (!byNumber && isNumbered(runs.get(0)?.at(-1) ?? '')) return [];
  let labels: Labels;
  let [outer, week] = ['', ''];
  return found.map((_, at) => {
    const run = runs.get(at) ?? [];
    const own = run.findLastIndex((title) => (byNumber ? isNumbered(title) : !namesExtras(title)));
    outer = run[own - 1] ?? outer;
    week = run[own] ?? week;
    if (own >= 0) labels = [outer, week];
    const group = byNumber ? run.slice(own + 1).findLast(namesGroup) : undefined;
    if (group) labels = [outer, [week, group].filter(Boolean).join(', ')];
    return labels;
  });
}

/** A label is its section's name, unless two terms each have a “Week 1”. */
function namesOf(all: readonly Labels[]): Map<Labels, string> {
  const paths = [...new Set(all)].filter((labels) => labels !== undefined);
  const full = (labels: readonly string[]): string => labels.filter(Boolean).join(', ');
  const isClear =
    new Set(paths.map((labels) => labels.at(-1))).size === new Set(paths.map(full)).size;
  return new Map(paths.map((labels) => [labels, isClear ? (labels.at(-1) ?? '') : full(labels)]));
}

/** Puts each entry in its section. Says whether there are any: one alone is only a title. */
export function placeInSections(found: readonly Found[], titles: readonly Title[]): boolean {
  const place = (labels: readonly Labels[]): boolean => {
    const names = namesOf(labels);
    const count = new Set(names.values()).size;
    if (count < 2 || count >= found.length || count > MOST_SECTIONS) return false;
    for (const [at, entry] of found.entries()) entry.section = names.get(labels[at]);
    return true;
  };
  return (
    (found.some(({ labels }) => labels) && place(found.map(({ labels }) => labels))) ||
    (titles.length > 1 && place(labelsFromTitles(found, titles)))
  );
}

const plain = (text: string): string =>
  ` ${(
    text
      .normalize('NFC')
      .toLowerCase()
      .match(/[\p{L}\p{M}]+|\p{N}+/gu) ?? []
  ).join(' ')} `;

/** “week 2” and “2” both find “Week 2: silent letters”, as long as they fit no other. */
export function findSection(names: readonly string[], wanted: string): string {
  const tests = [
    (name: string) => name === wanted,
    (name: string) => plain(name) === plain(wanted),
    (name: string) => plain(name).startsWith(plain(wanted)),
    (name: string) => /\d+/.exec(name)?.[0] === wanted,
    (name: string) => plain(name.replace(/^.*?: /, '')) === plain(wanted),
    (name: string) => plain(name).includes(plain(wanted)),
  ];
  const fitting = tests.map((test) => names.filter(test)).find((some) => some.length > 0) ?? [];
  if (fitting.length === 1 && fitting[0] !== undefined) return fitting[0];
  if (names.length === 0) throw new Unreadable('no-sections');
  const values = { section: oneLine(wanted), others: someOf(fitting.length > 0 ? fitting : names) };
  throw new Unreadable('no-section', values);
}

export const someOf = (names: readonly string[]): string[] =>
  names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), '…'] : [...names];

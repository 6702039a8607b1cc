// A cell of a register, as a pupil's name.
import type { Register } from '@parlour/core';
import type { Row } from '../sheet.ts';

export type Pupil = Register['pupils'][number];
export type Reader = (row: Row) => Pupil[];

export const tidy = (cell: string): string =>
  cell
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/^'|^="(.*)"$/, '$1')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize();

/** “Smith, John” is John Smith, and “Smith, John, Jr.” is John Smith Jr. */
export const turned = (name: string): string =>
  name.replace(/^([^,]+), *([^,]+?)(?:,? ?( (?:[JS]r\.?|II+|IV)))?$/, '$2 $1$3');

/** For a name that is known to begin with its surname: that is the words in capitals, or else the first. */
export function withComma(name: string): string {
  if (name.includes(',')) return name;
  const capitals = /^((?:[^\p{Ll} ]{2,} )+)(?=\S*\p{Ll})/u.exec(name)?.[1];
  return capitals ? `${capitals.trim()}, ${name.slice(capitals.length)}` : name.replace(' ', ', ');
}

export const pupil = (name: string, group?: string): Pupil[] =>
  name ? [{ name, ...(group && { group }) }] : [];

// A class's grid, as the blocks of a page.
import { msg, verbatim, type Message, type PlainId } from '../base/message.ts';
import type { WordResult } from '../engine/game.ts';
import type { Block } from '../shell/blocks.ts';
import type { GridCell } from './blocks.ts';
import { scoreOf, type ClassGrid, type GridPupil } from './progress/grid.ts';
import { sortedPupils, type GridOrder } from './progress/order.ts';
import type { SlipCount } from './progress/slips.ts';
import { detailOf, titleOf } from './titles.ts';

/** How many of the hardest words are named. */
export const HARDEST = 5;
const COMMONEST = 4;

/** Where every word was shown first, a word that was seen is no news. */
const showsEveryWord = ({ level, pupils }: ClassGrid): boolean =>
  level === 'look' || pupils.every(({ tries }) => tries.every((one) => !one || one.cue === 'seen'));

const note = (text: Message): Block => ({ kind: 'text', text, style: 'note' });

function cellOf(tried: WordResult | undefined, marksSeen: boolean): GridCell {
  if (!tried) return { mark: 'not-reached', isSeen: false };
  const isSeen = marksSeen && tried.cue === 'seen';
  return tried.right ? { mark: 'right', isSeen } : { mark: 'wrong', typed: tried.typed, isSeen };
}

/** The marks of all the pupils, or of some. */
export function marksBlock(
  grid: ClassGrid,
  pupils: readonly GridPupil[],
  order?: GridOrder,
): Block {
  const marksSeen = !showsEveryWord(grid);
  const rows = pupils.map((pupil) => {
    const { right, tried } = scoreOf(pupil);
    const cells = pupil.tries.map((one) => cellOf(one, marksSeen));
    const seen = cells.filter(({ isSeen }) => isSeen).length;
    return { name: pupil.name, tag: pupil.tag, right, tried, seen, cells };
  });
  return { kind: 'grid', words: grid.words, rows, order };
}

/** Says how the words were given, as far as the answers tell. */
function cueNotes(grid: ClassGrid): Block[] {
  const cuesOf = ({ tries }: GridPupil): WordResult['cue'][] =>
    tries.flatMap((tried) => (tried ? [tried.cue] : []));
  const cues = new Set(grid.pupils.flatMap(cuesOf));
  if (!cues.has('seen') && !cues.has('heard')) return [];
  if (showsEveryWord(grid))
    return [note(msg(grid.level === 'look' ? 'grid.cues.look' : 'grid.cues.all-seen'))];
  const names = grid.pupils.flatMap((one) => (cuesOf(one).includes(undefined) ? one.name : []));
  if (names.length === 0)
    return [note(msg(cues.has('seen') ? 'grid.cues.seen' : 'grid.cues.heard'))];
  return [
    ...(cues.has('seen') ? [note(msg('grid.cues.some-seen'))] : []),
    note(msg('grid.cues.unknown', { names })),
  ];
}

function helpRows({ pupils }: ClassGrid, withSlips: boolean): Message[][] {
  const written = ({ word, typed }: WordResult): string =>
    withSlips && typed ? `${word} (${typed})` : word;
  return pupils
    .map(({ name, tries }) => ({
      name,
      missed: tries.flatMap((tried) => (tried?.right === false ? tried : [])),
    }))
    .filter(({ missed }) => missed.length > 0)
    .sort((a, b) => b.missed.length - a.missed.length)
    .map(({ name, missed }) => [verbatim(name), verbatim(missed.map(written).join(', '))]);
}

function section(name: 'hardest' | 'slips' | 'help', head: PlainId[], rows: Message[][]): Block[] {
  if (rows.length === 0) return [];
  return [
    { kind: 'heading', text: msg(`grid.${name}`) },
    { kind: 'table', head: head.map((id) => msg(id)), rows },
  ];
}

/** Only a wide grid has room for what was typed. Elsewhere that stands under “Who needs help”. */
export function resultBlocks(
  grid: ClassGrid,
  isWide: boolean,
  order: GridOrder,
  slips: readonly SlipCount[] = [],
): Block[] {
  const hardest = grid.hardest
    .slice(0, HARDEST)
    .map(({ word, missed, tried }) => [
      verbatim(word),
      msg('grid.score', { right: missed, tried }),
    ]);
  const commonest = slips
    .filter(({ kind }) => kind !== 'other')
    .slice(0, COMMONEST)
    .map(({ kind, count, example }) => [
      msg(`slips.kind.${kind}`),
      verbatim(`${count}`),
      msg('slips.example', example),
    ]);
  const hasTags = grid.pupils.some(({ tag }) => tag !== undefined);
  return [
    ...(grid.pupils.length > 0 ? [marksBlock(grid, sortedPupils(grid, order), order)] : []),
    ...cueNotes(grid),
    ...(hasTags ? [note(msg('grid.namesakes'))] : []),
    ...(grid.removed.length > 0 ? [note(msg('grid.removed', { count: grid.removed.length }))] : []),
    ...section('hardest', ['preview.word', 'grid.missed-by'], hardest),
    ...section('slips', ['slips.kind', 'slips.count', 'slips.such-as'], commonest),
    ...section('help', ['grid.pupil', 'lesson.missed'], helpRows(grid, !isWide)),
  ];
}

/** The same, under the assignment's name. */
export const gridBlocks: typeof resultBlocks = (grid, ...more) => [
  { kind: 'heading', text: titleOf(grid) },
  { kind: 'text', text: detailOf(grid) },
  ...resultBlocks(grid, ...more),
];

import type { Block, BlockOf, Stage, Translate } from '@parlour/core';
import { looks } from '../../features.ts';
import { widest, widthOfLine, type Show } from '../../kit/show.ts';
import type { Area, Drawer } from '../../kit/text/drawer.ts';
import { centred, span, type Line } from '../../kit/text/line.ts';
import { clip } from '../../kit/text/wrap.ts';
import { fill, tone } from '../../kit/theme.ts';
import { fieldLines } from './field.ts';
import { tableLines } from './table.ts';

type StageBlock = BlockOf<'stage'>;

const MOODS = { good: fill.good, bad: fill.warning, plain: fill.hint };

/** Centres a picture as a whole. */
function middle(lines: readonly Line[], columns: number): Line[] {
  const indent = span(' '.repeat(Math.max(0, (columns - widest(lines)) >> 1)));
  return lines.map((line) => [indent, ...line]);
}

const isWarning = (block: Block): boolean => block.kind === 'text' && block.style === 'warning';
const isAside = (block: Block): boolean =>
  block.kind === 'text' && (block.style === 'note' || block.text.id === 'room.about');

function callLine({ call }: Stage, t: Translate, columns: number): Line {
  if (!call) return [];
  const style = { ...MOODS[call.mood], bold: true };
  return centred([span(` ${clip(t(call.text), columns - 2)} `, style)], columns);
}

function draw(block: StageBlock, t: Translate, area: Area, show?: Show): Line[] {
  const stage = block.stage.getSnapshot();
  const { phase, scene, cast, call, reveal, beat, act, table, isPodium, tally } = stage;
  const { columns, compact, blocks, prose } = area;
  const props = { scene, cast, call, options: block.options, t };
  const own = scene === undefined ? undefined : show;
  const gap: Line[] = compact ? [] : [[]];
  const warnings = prose(blocks.filter(isWarning));
  const asides = prose(blocks.filter(isAside)).map((line) => centred(line, columns));
  const rows = area.rows - warnings.length;

  if (phase === 'results') {
    const told = reveal ? own?.reveal?.({ ...props, reveal, beat, columns, rows }) : undefined;
    const isTabled = table.length > 0 && (!isPodium || act === 'reveal');
    // The page's own words would give the answer away before the reveal has.
    const rest = blocks.filter(
      (one) =>
        !isWarning(one) && !isAside(one) && (one.kind === 'players' ? !isTabled : act !== 'reveal'),
    );
    const standings = [...(isTabled ? tableLines(stage, t, columns) : []), ...prose(rest)];
    // Where both will not fit, the reveal makes way for the table.
    const fits = told && (act === 'reveal' || told.length + standings.length < rows);
    const above = fits ? [...middle(told, columns), ...gap] : [];
    return [...warnings, ...above, ...middle(standings, columns), ...gap, ...asides];
  }

  const headline = own?.headline(props) ?? [];
  const counted = [span(tally ? `   ${t(tally)}` : '', tone.faint)];
  const head = [...headline, ...(widthOfLine([...headline, ...counted]) <= columns ? counted : [])];
  const foot = [...gap, callLine(stage, t, columns), ...(compact ? [] : asides)];
  const free = Math.max(1, rows - 1 - gap.length - foot.length);
  const field = middle(fieldLines(props, columns, free, own), columns);
  const blank = (count: number): Line[] => Array.from({ length: count }, () => []);
  const spare = Math.max(0, free - field.length);
  return [
    ...[...warnings, centred(head, columns), ...gap],
    ...[...blank(spare >> 1), ...field, ...blank(spare - (spare >> 1)), ...foot],
  ];
}

/** A show is only ever given the parts of its own game. Line mode has the page's words instead. */
export async function stageOf(game: string): Promise<Drawer<StageBlock>> {
  const show = (await looks[game]?.show?.())?.show as Show | undefined;
  return {
    lines: () => [],
    sentences: () => [],
    moving: (block, t, page) =>
      page === 'room-lobby'
        ? undefined
        : { ...block.stage, draw: (area) => draw(block, t, area, show) },
  };
}

import type { Block, BlockOf, Stage, Translate } from '@parlour/core';
import { looks } from '../../features.ts';
import { widest, widthOfLine, type Show, type ShowProps } from '../../kit/show.ts';
import type { Area, Drawer } from '../../kit/text/drawer.ts';
import { centred, span, type Line } from '../../kit/text/line.ts';
import { clip } from '../../kit/text/wrap.ts';
import { fill, tone } from '../../kit/theme.ts';
import { armyLines, dragonLines } from './battle.ts';
import { fieldLines } from './field.ts';
import { tableLines } from './table.ts';

type StageBlock = BlockOf<'stage'>;

interface Drawing extends Area {
  readonly stage: Stage;
  readonly props: ShowProps;
  /** Missing until the round's scene has come. */
  readonly show?: Show;
  readonly foe: readonly Line[];
  readonly gap: readonly Line[];
}

/** More players than this need every row. */
const CROWD = 40;
const MOODS = { good: fill.good, bad: fill.warning, plain: fill.hint };

const blank = (count: number): Line[] => Array.from({ length: count }, () => []);

/** Centres a picture as a whole. */
function middle(lines: readonly Line[], columns: number): Line[] {
  const indent = span(' '.repeat(Math.max(0, (columns - widest(lines)) >> 1)));
  return lines.map((line) => [indent, ...line]);
}

const isWarning = (block: Block): boolean => block.kind === 'text' && block.style === 'warning';
const isAside = (block: Block): boolean =>
  block.kind === 'text' && (block.style === 'note' || block.text.id === 'room.about');

const asidesOf = ({ blocks, prose, columns }: Area): Line[] =>
  prose(blocks.filter(isAside)).map((line) => centred(line, columns));

const clockOf = ({ clock }: Stage): Line =>
  clock
    ? [
        span(` ${clock.text} `, { ...(clock.isUrgent ? fill.bad : fill.hint), bold: true }),
        span(' '),
      ]
    : [];

function callLine({ call }: Stage, t: Translate, columns: number): Line {
  if (!call) return [];
  return [span(` ${clip(t(call.text), columns - 2)} `, { ...MOODS[call.mood], bold: true })];
}

function during(drawing: Drawing): Line[] {
  const { stage, props, show, foe, gap, columns, compact, rows } = drawing;
  const { tally, dragon, setter, phase } = stage;
  const { t } = props;
  const setBy = setter && phase === 'playing' && t('stage.set-by', { name: setter.name });
  const head = [tally && t(tally), setBy].reduce<Line>(
    (line, more) => {
      const longer = more ? [...line, span(`   ${more}`, tone.faint)] : line;
      return widthOfLine(longer) <= columns ? longer : line;
    },
    [...clockOf(stage), ...(show?.headline(props) ?? [])],
  );
  const call = centred(callLine(stage, t, columns), columns);
  const foot = [...gap, call, ...(compact || props.cast.length > CROWD ? [] : asidesOf(drawing))];
  const space = Math.max(1, rows - 1 - gap.length - foot.length);
  const puzzle = stage.own
    ? (show?.reveal?.({ ...props, reveal: stage.own, beat: Infinity, columns, rows: space }) ?? [])
    : [];
  // A setter's own puzzle must leave a few rows for those who are playing it.
  const own =
    puzzle.length > 0 && puzzle.length + 3 <= space ? [...middle(puzzle, columns), ...gap] : [];
  const free = space - own.length;
  const field = dragon
    ? [
        ...middle(dragonLines(dragon, foe, t, { columns, rows: free }), columns),
        ...[...gap, ...middle(armyLines(stage, t, columns), columns)],
      ].slice(0, free)
    : middle(fieldLines(props, columns, free, show), columns);
  const spare = Math.max(0, free - field.length);
  return [
    ...[centred(head, columns), ...gap, ...own],
    ...[...blank(spare >> 1), ...field, ...blank(spare - (spare >> 1)), ...foot],
  ];
}

function after(drawing: Drawing): Line[] {
  const { stage, props, show, foe, gap, columns, rows, blocks, prose } = drawing;
  const { reveal, beat, act, table, dragon, clock } = stage;
  const { t } = props;
  const told = reveal ? show?.reveal?.({ ...props, reveal, beat, columns, rows }) : undefined;
  const isTabled = table.length > 0 && act !== 'finale';
  // The page's own words would give the answer away before the reveal has.
  const rest = blocks.filter(
    (one) =>
      !isWarning(one) &&
      !isAside(one) &&
      (one.kind === 'players' ? !isTabled && !dragon : act !== 'reveal'),
  );
  const next = clock
    ? [centred([...clockOf(stage), ...callLine(stage, t, columns - 6)], columns)]
    : [];
  const standings = [
    ...(dragon
      ? dragonLines(dragon, foe, t, { columns, rows: rows - (told?.length ?? 0) - 4 })
      : []),
    ...(isTabled ? [...tableLines(stage, t, columns), ...gap] : []),
  ];
  const words = prose(rest);
  // Where both will not fit, the reveal makes way for the table.
  const fits = told && (act === 'reveal' || told.length + standings.length + words.length < rows);
  const lines = [
    ...(next.length > 0 ? [...next, ...gap] : []),
    ...(fits ? [...middle(told, columns), ...gap] : []),
    ...[...middle(standings, columns), ...middle(words, columns), ...gap, ...asidesOf(drawing)],
  ];
  return [...blank(Math.max(0, (rows - 24) >> 2)), ...lines];
}

/** A show is only ever given the parts of its own game. Line mode has the page's words instead. */
export async function stageOf({ game, hasDragon }: StageBlock): Promise<Drawer<StageBlock>> {
  const [loadFoe] = Object.values(looks).flatMap((look) => look.foe ?? []);
  const own = (await looks[game]?.show?.())?.show as Show | undefined;
  const { foe = [] } = (hasDragon ? await loadFoe?.() : undefined) ?? {};

  function draw({ stage: live, options }: StageBlock, t: Translate, area: Area): Line[] {
    const stage = live.getSnapshot();
    const { phase, scene, cast, call } = stage;
    const warnings = area.prose(area.blocks.filter(isWarning));
    const drawing = {
      ...{ ...area, stage, foe, rows: area.rows - warnings.length },
      props: { scene, cast, call, options, t },
      show: scene === undefined ? undefined : own,
      gap: blank(area.compact ? 0 : 1),
    };
    return [...warnings, ...(phase === 'results' ? after(drawing) : during(drawing))];
  }
  return {
    lines: () => [],
    sentences: () => [],
    moving: (block, t, page) =>
      page === 'room-lobby' ? undefined : { ...block.stage, draw: (area) => draw(block, t, area) },
  };
}

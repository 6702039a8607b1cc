import type { GardenView, Square, Tile } from '@parlour/core/garden';
import {
  clickable,
  emoji,
  fill,
  MARKS,
  paint,
  span,
  tone,
  type Line,
  type Span,
  type Style,
} from '../../kit/index.ts';

export interface Look {
  readonly view: GardenView;
  /** The tile in brackets. */
  readonly cursor: Square | undefined;
  /** The row that the gate and the door are on. */
  readonly lane: number;
  /** Neighbouring tiles share the gap between them. */
  readonly tight: boolean;
  /** Each tile has a border of its own colour, for a large window. */
  readonly roomy: boolean;
  /** What a click on a tile does. */
  readonly act: (square: Square, action: 'step' | 'flag') => void;
}

/** Each is two columns wide. */
const FACES = {
  grass: emoji('🟩', ',,'),
  flag: emoji('🚩', '|>'),
  boot: emoji('🥾', 'L_'),
  poo: emoji('💩', '@@'),
  missed: emoji('💩', '@@'),
  clean: ' ·',
};

const DIGIT_COLOURS = [240, 19, 22, 124, 54];
const RISK_COLOURS = [157, 193, 229, 222, 216, 210];

function faceOf({ face, clue, hint, risk }: Tile, { tight }: Look): string {
  // With no room for a per cent sign, it is the second digit that tells odds from a clue.
  if (risk !== undefined && tight) return risk === 100 ? '!!' : String(risk).padStart(2, '0');
  if (risk !== undefined) return String(risk).padStart(2).slice(-2);
  if (hint === 'step') return emoji('⭐', '**');
  if (face === 'clue') return `${hint === 'clue' ? '*' : ' '}${clue ?? ''}`;
  return hint === 'poo' && face === 'grass' ? '!?' : FACES[face];
}

function styleOf(
  { face, clue = 0, hint, risk, row, column }: Tile,
  { view, lane, roomy }: Look,
): Style {
  if (risk !== undefined) return paint(16, RISK_COLOURS[Math.ceil(risk / 20)] ?? 210);
  if (hint) return { ...fill.hint, bold: true };
  if (face === 'poo') return paint(16, 210);
  const ground = row === view.clearRow ? 222 : undefined;
  if (face === 'clue' || face === 'boot') {
    return { ...paint(DIGIT_COLOURS[clue] ?? 16, ground ?? 230), bold: clue > 0 };
  }
  if (ground) return paint(16, ground);
  // Mown in stripes, the way that the path runs. Large tiles are chequered, to tell them apart.
  const isDark = (row + (roomy ? column : 0)) % 2 === 1;
  return row === lane ? paint(16, roomy && isDark ? 114 : 150) : paint(231, isDark ? 22 : 28);
}

/** What goes before a face: a hint's star, the hundred of a certain poo, or a sign of a poo stepped in. */
function markOf({ face, risk, hint }: Tile, { view, tight }: Look): string {
  if (hint === 'row' || (hint === 'poo' && face === 'flag')) return '*';
  if (risk === 100 && !tight) return '1';
  return face === 'poo' && view.ending ? '!' : ' ';
}

function drawTile(tile: Tile, look: Look): Span {
  const { cursor, tight } = look;
  const gap = !tight || tile.column === look.view.tiles[0]?.length ? ' ' : '';
  const after = tile.risk !== undefined && !tight ? '%' : gap;
  if (tile.mark) {
    const { sign, style } = MARKS[tile.mark];
    return span(sign + (tile.risk === 100 && !tight ? '100' : faceOf(tile, look) + after), style);
  }
  const past = cursor?.row === tile.row ? tile.column - cursor.column : undefined;
  if (past === 0) return span(`[${faceOf(tile, look)}]`, fill.cursor);
  const before = tight && past === 1 ? '' : markOf(tile, look);
  return span(before + faceOf(tile, look) + after, styleOf(tile, look));
}

const BORDER = '  ';

/** A row's number, the fence or its gate, the tiles, and the house or its door. */
export function drawRow(tiles: readonly Tile[], look: Look): Line[] {
  const { tight, roomy, act } = look;
  const row = tiles[0]?.row ?? 0;
  const isLane = row === look.lane;
  const gap = tight ? '' : ' ';
  const door = look.view.ending === 'crossed' ? emoji('🍰', '[]') : emoji('🚪', '[]');
  const across = (fit: (text: string) => string): Line =>
    tiles.flatMap((tile) => {
      const { text, style } = drawTile(tile, look);
      return clickable(
        [span(fit(text), style)],
        () => act(tile, 'step'),
        () => act(tile, 'flag'),
      );
    });
  const middle = [
    span(String(row).padStart(2) + gap, { bold: isLane }),
    span((isLane ? '→' : '╫') + gap, isLane ? { bold: true } : tone.wood),
    ...across((text) => (roomy ? BORDER + text + BORDER : text)),
    span(gap + (isLane ? door : '▒▒'), tone.wood),
  ];
  if (!roomy) return [middle];
  const edge = [
    span('   ║ ', tone.wood),
    ...across(() => BORDER.repeat(4)),
    span(' ▒▒', tone.wood),
  ];
  return [edge, middle, edge];
}

/** `corner` goes above the rows' numbers. */
export function drawColumns(tiles: readonly Tile[], look: Look, corner: string): Line {
  const { cursor, tight, roomy } = look;
  const border = roomy ? BORDER : '';
  return [
    span(corner.padEnd(tight ? 3 : 4)),
    ...tiles.map(({ column }) =>
      span(border + String(column).padStart(tight ? 3 : 4) + border, {
        bold: column === cursor?.column,
      }),
    ),
  ];
}

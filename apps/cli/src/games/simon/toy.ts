import { FACES, toyCells, type Patch } from '@parlour/content/art/simon';
import { PADS, type Pad, type Toy } from '@parlour/core/simon';
import { colour, hasColour, paint, type Style } from '../../kit/index.ts';
import { clickable, span, type Line, type Span } from '../../kit/text/line.ts';
import { hasUnicode } from '../../platform/locale.ts';
import { grain, labelOf, labelStyle, plastic } from './pads.ts';

const CASING = 238;
const HUB = 230;

/** How one player's pads are pressed: by a key, or by a click. */
export interface Pads {
  readonly keyOf: (pad: Pad) => string;
  readonly press: (pad: Pad) => void;
}

function cellOf(top: Patch, bottom: Patch, toy: Toy): Span {
  const shade = (patch: Patch): Style['color'] => {
    if (patch === 'casing' || patch === 'hub') return colour(patch === 'hub' ? HUB : CASING);
    return patch && colour(plastic(patch, toy));
  };
  if (!hasColour) {
    const pad = PADS.find((one) => one === top || one === bottom);
    return span(pad ? grain(pad, toy) : ' ');
  }
  if (top === bottom || !hasUnicode) return span(' ', { backgroundColor: shade(top ?? bottom) });
  if (!top) return span('▄', { color: shade(bottom) });
  return span('▀', { color: shade(top), backgroundColor: shade(bottom) });
}

/** The round toy, `rows` high and `2 * rows + 1` wide. */
export function roundToy(toy: Toy, pads: Pads, rows: number): Line[] {
  const presses = new Map<Patch, () => void>(PADS.map((pad) => [pad, () => pads.press(pad)]));
  // Hundreds of cells are of only a few kinds, and each kind is made once.
  const kinds = new Map<string, Span>();
  const cells = toyCells(rows).map((row) =>
    row.map(([top, bottom]) => {
      const kind = `${top ?? ''} ${bottom ?? ''}`;
      const cell = kinds.get(kind) ?? {
        ...cellOf(top, bottom, toy),
        onClick: presses.get(top) ?? presses.get(bottom),
      };
      kinds.set(kind, cell);
      return cell;
    }),
  );
  const write = (row: number, column: number, label: Span): void =>
    void cells[row]?.splice(
      column,
      label.text.length,
      ...Array.from(label.text, (text) => ({ ...label, text })),
    );

  const middle = (rows - 1) / 2;
  const down = Math.round(rows * 0.21 + 0.1);
  const across = Math.max(2, Math.round(rows * 0.45) - 1);
  PADS.forEach((pad, index) => {
    const label = {
      ...span(labelOf(pad, pads.keyOf(pad), toy), labelStyle(pad, toy)),
      onClick: presses.get(pad),
    };
    write(middle + (index < 2 ? -down : down), rows + (index % 2 ? across : -across - 3), label);
  });
  const face = FACES[toy.turn === 'simon' && toy.lit ? 'singing' : toy.turn];
  write(middle, rows - 1, span(face, { ...paint(235, HUB), bold: true }));
  return cells;
}

/** Four plain blocks, for a crowd in a small window: 4 rows high and 8 wide. */
export function squareToy(toy: Toy, pads: Pads): Line[] {
  return [PADS.slice(0, 2), PADS.slice(2)].flatMap((pair, index) => {
    const row = (draw: (pad: Pad) => Span): Line =>
      pair.flatMap((pad) => clickable([draw(pad)], () => pads.press(pad)));
    const labels = row((pad) => span(labelOf(pad, pads.keyOf(pad), toy), labelStyle(pad, toy)));
    const body = row((pad) => span(grain(pad, toy).repeat(4), paint(16, plastic(pad, toy))));
    return index === 0 ? [body, labels] : [labels, body];
  });
}

import { SHAPES } from '@parlour/content/art/simon';
import type { Pad, Toy } from '@parlour/core/simon';
import { glyph, hasColour, paint, type Style } from '../../kit/index.ts';

/** At rest, lit, and on the terminal's own background. */
const COLOURS: Record<Pad, readonly [number, number, number]> = {
  green: [22, 83, 29],
  red: [88, 203, 167],
  yellow: [100, 227, 136],
  blue: [19, 81, 32],
};

export const plastic = (pad: Pad, toy: Toy): number => COLOURS[pad][toy.lit === pad ? 1 : 0];
export const inkOf = (pad: Pad): number => COLOURS[pad][2];
export const shapeOf = (pad: Pad): string => glyph(...SHAPES[pad]);

/** What a pad is filled with. Without colour, light and shade have to be drawn. */
export function grain(pad: Pad, toy: Toy): string {
  if (hasColour) return ' ';
  return toy.lit === pad ? '█' : '░';
}

export function labelStyle(pad: Pad, toy: Toy): Style {
  const lit = toy.lit === pad;
  return { ...paint(lit ? 16 : 231, plastic(pad, toy), { inverse: lit }), bold: true };
}

/** A pad's shape and key. A flash adds brackets, and a slip a tick or a cross, so colour is never alone. */
export function labelOf(pad: Pad, key: string, toy: Toy): string {
  const name = shapeOf(pad) + key;
  if (toy.right === pad) return `✓${name} `;
  if (toy.wrong === pad) return `✗${name} `;
  return toy.lit === pad ? `[${name}]` : ` ${name} `;
}

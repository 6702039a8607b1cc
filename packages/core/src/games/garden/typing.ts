import type { Parsed } from '../../engine/game.ts';
import { msg } from '../../base/message.ts';
import { refuse } from '../../base/refusal.ts';
import { tileAt } from './lawn.ts';
import { outside } from './rules.ts';
import type { GardenMove, GardenView } from './types.ts';

const SQUARE = /^(flag|f)? ?(\d+)(?:(?: ?, ?| )(\d+))?$/i;

export function parse(line: string, view: GardenView, pending?: string): Parsed<GardenMove> {
  const text = line.trim().replace(/\s+/g, ' ');
  // Only a lone number finishes a pending row. Anything else is a fresh start.
  const whole = pending !== undefined && /^\d+$/.test(text) ? `${pending} ${text}` : text;
  const [, flag, first, second] = SQUARE.exec(whole) ?? [];
  if (first === undefined) return refuse('garden', 'unreadable');
  if (flag && view.mode === 'classic') return refuse('garden', 'flag');

  const square = { row: Number(first), column: Number(second ?? 1) };
  if (!tileAt(view.tiles, square)) return outside(view.tiles);
  if (second === undefined) {
    return { pending: whole, prompt: msg('garden.prompt.column', { row: square.row }) };
  }
  return { moves: [{ type: flag ? 'flag' : 'step', ...square }] };
}

export function format(move: GardenMove): string {
  if (move.type === 'resign') return '/resign';
  return `${move.type === 'flag' ? 'flag ' : ''}${move.row} ${move.column}`;
}

import type { Parsed } from '../../engine/game.ts';
import type { Translate } from '../../base/message.ts';
import { refuse } from '../../base/refusal.ts';
import { padName, PADS, type Pad } from './pads.ts';
import { nextToType } from './seats.ts';
import type { Move, View } from './types.ts';

/** Drops case and accents, so that a plain keyboard can type any language's colours. */
const plain = (text: string): string =>
  text.normalize('NFD').toLowerCase().replace(/\p{M}/gu, '').replaceAll('ı', 'i');

/** A colour in English, or enough of its name in the player's language to tell it from the rest. */
function readPad(word: string, t?: Translate): Pad | undefined {
  const fitting = PADS.filter((pad) => plain(t ? t(padName(pad)) : pad).startsWith(word));
  return PADS.find((pad) => pad === word) ?? (fitting.length === 1 ? fitting[0] : undefined);
}

export function parse(line: string, view: View, _pending?: string, t?: Translate): Parsed<Move> {
  const words = plain(line).match(/[^\s,.:;]+/g) ?? [];
  if (words.join(' ') === 'start') return { moves: [{ type: 'start' }] };

  const numbered = view.seats.length > 1 && /^\d$/.test(words[0] ?? '');
  const seat = numbered ? Number(words.shift()) - 1 : nextToType(view).seat;
  const progress = view.seats[seat]?.progress;
  if (progress === undefined) return refuse('simon', 'seat', { player: seat + 1 });

  // Spare colours would spill into the next level, which the player has not seen yet.
  const owed = view.level - progress;
  const pads = words.slice(0, owed + 1).map((word) => readPad(word, t));
  if (pads.length === 0 || !pads.every((pad) => pad !== undefined)) {
    return refuse('simon', 'colour', { pads: PADS.map(padName) });
  }
  if (owed > 0 && pads.length > owed) return refuse('simon', 'too-many', { owed: String(owed) });

  // A wrong pad puts the player out, so whatever they typed after it is never pressed.
  const wrong = pads.findIndex((pad, step) => pad !== view.sequence[progress + step]);
  const pressed = wrong < 0 ? pads : pads.slice(0, wrong + 1);
  return { moves: pressed.map((pad) => ({ type: 'press', seat, pad })) };
}

export function format(move: Move, view: View): string {
  if (move.type !== 'press') return move.type;
  return view.seats.length > 1 ? `${move.seat + 1} ${move.pad}` : move.pad;
}

/** One colour, by itself. */
export const readColour = (text: string, t?: Translate): Pad | undefined =>
  readPad(plain(text).trim(), t);

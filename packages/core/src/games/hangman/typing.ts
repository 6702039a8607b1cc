import type { Parsed } from '../../engine/game.ts';
import type { Translate } from '../../base/message.ts';
import { refuse } from '../../base/refusal.ts';
import { characters, letterOf } from '../../base/words/alphabet.ts';
import { phase } from './board.ts';
import { MAX_TEXT } from './schemas.ts';
import type { Move, View } from './types.ts';

/** These work in every language, beside its own words for no. */
const NO = ['no', 'n', '0', '-'];
const NUMBERS = /^\d{1,2}([\s,]+\d{1,2})*$/;

function reverseMove(text: string, view: View, t?: Translate): Move {
  const numbers = NUMBERS.test(text) ? text.split(/[\s,]+/).map(Number) : [];
  if (phase(view) === 'measuring') {
    return { type: 'length', length: numbers.length === 1 ? Number(text) : 0 };
  }
  const noes = [...NO, ...(t?.('hangman.no.typed').split(' ') ?? [])];
  if (noes.includes(text.toLowerCase())) return { type: 'answer', positions: [] };
  if (/^\/undo$/i.test(text)) return { type: 'undo' };
  if (/^\p{L}[\p{L}\p{M}]+$/u.test(text) && view.lives === 1) return { type: 'prove', word: text };
  // There is no position 0, so the rules refuse unreadable text and say what they take.
  return { type: 'answer', positions: numbers.length > 0 ? numbers : [0] };
}

export function parse(line: string, view: View, _pending?: string, t?: Translate): Parsed<Move> {
  const text = line.trim();
  if (text.length > MAX_TEXT) return refuse('hangman', 'too-long');
  if (/^\/clue$/i.test(text)) return { moves: [{ type: 'clue' }] };
  if (view.mode === 'reverse') return { moves: [reverseMove(text, view, t)] };
  if (text === '') return refuse('hangman', 'empty');
  if (characters(text).length > 1) return { moves: [{ type: 'word', word: text }] };
  return { moves: [{ type: 'letter', letter: letterOf(text, view.alphabet) ?? text }] };
}

export function format(move: Move): string {
  switch (move.type) {
    case 'letter':
    case 'ask':
      return move.letter;
    case 'word':
    case 'prove':
      return move.word;
    case 'length':
      return String(move.length);
    case 'answer':
      return move.positions.join(' ') || 'no';
    case 'clue':
    case 'resign':
    case 'undo':
      return `/${move.type}`;
  }
}

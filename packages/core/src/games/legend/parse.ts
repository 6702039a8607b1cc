import type { Parsed } from '../../engine/game.ts';
import { msg, type Translate } from '../../base/message.ts';
import { refuse } from '../../base/refusal.ts';
import { menuOf } from './menu.ts';
import { formatMove, legalMoves } from './moves.ts';
import { ACTIONS } from './names.ts';
import { idsOf } from './rows.ts';
import type { Balance } from './table.ts';
import type { Move, View } from './types.ts';
import { moveName } from './wording.ts';

/** Every move that a table has a name for, legal or not. */
export const movesOf = ({ spots, rewards }: Balance): Move[] => [
  ...[...ACTIONS, 'fight' as const, 'castle' as const].map((type) => ({ type })),
  ...idsOf(spots).map((spot): Move => ({ type: 'move', spot })),
  ...idsOf(rewards).map((reward): Move => ({ type: 'take', reward })),
];

/** Without case, accents or extra spaces. Turkish has a dotless i, which a capital I may stand for. */
const plain = (text: string): string =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replaceAll('ı', 'i')
    .trim()
    .replace(/\s+/g, ' ');

function named(moves: readonly Move[], text: string, view: View, t?: Translate): Move | undefined {
  const spellings = [text, `move ${text}`, `take ${text}`, `trade ${text}`];
  const bare = text.replace(/^(move|take|trade) /, '');
  return (
    moves.find((move) => spellings.includes(formatMove(move))) ??
    [...legalMoves(view), ...moves].find((move) => t && plain(t(moveName(move, view))) === bare)
  );
}

const NUMBERED: Partial<Record<View['stage'], RegExp>> = {
  reward: /^(?:take )?(\d)$/,
  event: /^(?:trade )?(\d)$/,
};

/** Takes a move as it is listed, by its name in the player's language, or by its number. */
export function parse(
  moves: readonly Move[],
  line: string,
  view: View,
  t?: Translate,
): Parsed<Move> {
  const text = plain(line)
    .replace(/^(light|heavy) attack$/, '$1')
    .replace(/^(go|move)( to)?( the)? /, 'move ')
    .replace(/^move castle$/, 'castle');
  const number = (NUMBERED[view.stage] ?? /^(\d)$/).exec(text)?.[1];
  const menu = menuOf(view);
  const move = number ? menu[Number(number) - 1]?.move : named(moves, text, view, t);
  if (move) return { moves: [move] };
  // Whoever gave a number may be looking at numbered buttons, and have nowhere to type a name.
  return number
    ? { refused: 'unknown', message: msg('legend.refused.number', { last: menu.length }) }
    : refuse('legend', 'unknown', { moves: legalMoves(view).map(formatMove) });
}

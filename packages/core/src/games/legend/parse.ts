import type { Parsed } from '../../game.ts';
import { refuse } from '../../refusal.ts';
import { menuOf } from './menu.ts';
import { formatMove, legalMoves } from './moves.ts';
import { ACTIONS, REWARDS, SPOTS } from './names.ts';
import type { Move, View } from './types.ts';

const EVERY_MOVE: readonly Move[] = [
  ...[...ACTIONS, 'fight' as const, 'castle' as const].map((type) => ({ type })),
  ...SPOTS.map((spot): Move => ({ type: 'move', spot })),
  ...REWARDS.map((reward): Move => ({ type: 'take', reward })),
];

/** Takes a move as it is listed, a spot or a reward by its name alone, or a number in the list. */
export function parse(line: string, view: View): Parsed<Move> {
  const text = line
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/^(light|heavy) attack$/, '$1')
    .replace(/^(go|move)( to)?( the)? /, 'move ')
    .replace(/^move castle$/, 'castle');
  const number = (view.stage === 'reward' ? /^(?:take )?(\d)$/ : /^(\d)$/).exec(text)?.[1];
  const move = number
    ? menuOf(view)[Number(number) - 1]?.move
    : EVERY_MOVE.find((one) => [text, `move ${text}`, `take ${text}`].includes(formatMove(one)));
  return move
    ? { moves: [move] }
    : refuse('legend', 'unknown', { moves: legalMoves(view).map(formatMove) });
}

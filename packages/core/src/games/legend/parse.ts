import type { Parsed } from '../../engine/game.ts';
import { msg, type Translate } from '../../base/message.ts';
import { refuse } from '../../base/refusal.ts';
import { menuOf } from './menu.ts';
import { formatMove, legalMoves } from './moves.ts';
import { ACTIONS, REWARDS, SPOTS } from './names.ts';
import type { Move, View } from './types.ts';
import { moveName } from './wording.ts';

const EVERY_MOVE: readonly Move[] = [
  ...[...ACTIONS, 'fight' as const, 'castle' as const].map((type) => ({ type })),
  ...SPOTS.map((spot): Move => ({ type: 'move', spot })),
  ...REWARDS.map((reward): Move => ({ type: 'take', reward })),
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

function named(text: string, view: View, t?: Translate): Move | undefined {
  const spellings = [text, `move ${text}`, `take ${text}`];
  const bare = text.replace(/^(move|take) /, '');
  return (
    EVERY_MOVE.find((move) => spellings.includes(formatMove(move))) ??
    EVERY_MOVE.find((move) => t && plain(t(moveName(move, view))) === bare)
  );
}

/** Takes a move as it is listed, by its name in the player's language, or by its number. */
export function parse(line: string, view: View, _pending?: string, t?: Translate): Parsed<Move> {
  const text = plain(line)
    .replace(/^(light|heavy) attack$/, '$1')
    .replace(/^(go|move)( to)?( the)? /, 'move ')
    .replace(/^move castle$/, 'castle');
  const number = (view.stage === 'reward' ? /^(?:take )?(\d)$/ : /^(\d)$/).exec(text)?.[1];
  const menu = menuOf(view);
  const move = number ? menu[Number(number) - 1]?.move : named(text, view, t);
  if (move) return { moves: [move] };
  // Whoever gave a number may be looking at numbered buttons, and have nowhere to type a name.
  return number
    ? { refused: 'unknown', message: msg('legend.refused.number', { last: menu.length }) }
    : refuse('legend', 'unknown', { moves: legalMoves(view).map(formatMove) });
}

import { MINIONS, type Spot } from './names.ts';
import type { Move, View } from './types.ts';

export function roadsFrom({ spot, town }: View): readonly Spot[] {
  return spot === 'castle' ? [] : town[spot].roads;
}

export function legalMoves(view: View): Move[] {
  const leaving = (): Move[] => [
    ...roadsFrom(view).map((spot): Move => ({ type: 'move', spot })),
    ...(view.keys.length === MINIONS.length ? [{ type: 'castle' } as const] : []),
  ];
  switch (view.stage) {
    case 'meeting':
      return [{ type: 'fight' }, ...leaving()];
    case 'clear':
      return leaving();
    case 'fight':
      return view.actions
        .filter(({ obstacle }) => !obstacle)
        .map(({ action }) => ({ type: action }));
    case 'reward':
      return view.offer.map((reward) => ({ type: 'take', reward }));
    case 'won':
    case 'lost':
      return [];
  }
}

export function formatMove(move: Move): string {
  if (move.type === 'move') return `move ${move.spot}`;
  return move.type === 'take' ? `take ${move.reward}` : move.type;
}

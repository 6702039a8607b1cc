import { MINIONS, type Spot } from './names.ts';
import { placeOf } from './rows.ts';
import type { Move, View } from './types.ts';

export const roadsFrom = (view: View): readonly Spot[] => placeOf(view, view.spot).roads;

export function legalMoves(view: View): Move[] {
  const leaving = (): Move[] => [
    ...roadsFrom(view).map((spot): Move => ({ type: 'move', spot })),
    ...(view.keys.length === MINIONS.length ? [{ type: 'castle' } as const] : []),
  ];
  switch (view.stage) {
    case 'event':
      return [
        ...(view.trades ?? [])
          .filter(({ blocked }) => !blocked)
          .map(({ trade }): Move => ({ type: 'trade', trade })),
        { type: 'leave' },
      ];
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
  if (move.type === 'trade') return `trade ${move.trade}`;
  return move.type === 'take' ? `take ${move.reward}` : move.type;
}

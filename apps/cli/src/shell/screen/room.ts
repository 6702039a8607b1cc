import { secondsLeft, type LiveRoom, type RoomStatus, type Translate } from '@parlour/core';
import { useEffect, useReducer, useSyncExternalStore } from 'react';
import { OUTCOME_SIGNS } from '../../kit/theme.ts';

const NO_ROOM = { subscribe: () => () => undefined, getSnapshot: () => undefined };

/** It draws again at each change to the room, and at each second of its clock. */
export function useRoom(room?: LiveRoom): RoomStatus | undefined {
  const { subscribe, getSnapshot } = room ?? NO_ROOM;
  const status = useSyncExternalStore<RoomStatus | undefined>(subscribe, getSnapshot);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const isTimed = !!status?.clock;
  useEffect(() => {
    const timer = isTimed ? setInterval(redraw, 1000) : undefined;
    return () => clearInterval(timer);
  }, [isTimed]);
  return status;
}

/** The standings for a title bar, which cuts them off where it ends. */
export function roomAside({ summary, players, clock }: RoomStatus, t: Translate): string[] {
  const rivals = players
    .filter(({ isYou, progress }) => !isYou && progress !== undefined)
    .slice(0, 3);
  const raced = rivals.map(
    ({ name, progress, mark }) =>
      `${t(name)} ${!mark || mark === 'playing' ? `${progress}%` : OUTCOME_SIGNS[mark]}`,
  );
  const left = clock ? [t('night.clock.seconds', { count: secondsLeft(clock, Date.now()) })] : [];
  return [...left, ...summary.map((part) => t(part)), ...raced];
}

// Which of the players a stage has room for.
import type { Actor } from '@parlour/core';
import { useEffect, useState } from 'react';

const MOST_ON_A_PHONE = 6;
/** A whole class fits. With more, names could not be read from across a room, so they take turns. */
const MOST_AT_ONCE = 32;
const TURN_MS = 6000;

/** The player, and then those who are still playing, the furthest on first. */
function few(cast: readonly Actor[]): Actor[] {
  const interest = ({ isYou, status, progress = 0 }: Actor): number =>
    isYou ? Infinity : progress + (status === 'playing' ? 1000 : 0);
  const chosen = [...cast].sort((a, b) => interest(b) - interest(a)).slice(0, MOST_ON_A_PHONE);
  return cast.filter((actor) => chosen.includes(actor));
}

export function useInSight(cast: readonly Actor[], isNarrow: boolean): readonly Actor[] {
  const [turn, setTurn] = useState(0);
  const turns = isNarrow ? 1 : Math.max(1, Math.ceil(cast.length / MOST_AT_ONCE));
  useEffect(() => {
    if (turns === 1) return undefined;
    const timer = setInterval(() => setTurn((before) => before + 1), TURN_MS);
    return () => clearInterval(timer);
  }, [turns]);
  return isNarrow ? few(cast) : cast.filter((_, at) => at % turns === turn % turns);
}

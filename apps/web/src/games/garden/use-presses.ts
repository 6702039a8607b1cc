import type { Square } from '@parlour/core/garden';
import { useCallback, useEffect, useLayoutEffect, useRef, type DOMAttributes } from 'react';

const HOLD_MS = 420;

export type OnPress = (square: Square, flagging: boolean) => void;
export type Presses = (square: Square) => DOMAttributes<HTMLElement>;

/**
 * A tap or click presses a tile; a right click or a held finger flags it. Holding is timed here
 * because iOS sends no context menu, and it must count once on Android, which does.
 */
export function usePresses(onPress: OnPress, canFlag: boolean): Presses {
  const timer = useRef<number>(undefined);
  const held = useRef(false);
  // A tile keeps its handlers until it changes, so they look these up when they run.
  const latest = useRef({ onPress, canFlag });
  useLayoutEffect(() => {
    latest.current = { onPress, canFlag };
  });
  useEffect(() => () => clearTimeout(timer.current), []);

  return useCallback((square) => {
    const letGo = (): void => clearTimeout(timer.current);
    function hold(): void {
      letGo();
      if (!held.current) latest.current.onPress(square, true);
      held.current = true;
    }
    return {
      onPointerDown({ pointerType }) {
        letGo();
        held.current = false;
        if (latest.current.canFlag && pointerType !== 'mouse')
          timer.current = window.setTimeout(hold, HOLD_MS);
      },
      // A click would move the cursor here without showing it.
      onMouseDown: (event) => event.preventDefault(),
      onPointerUp: letGo,
      onPointerCancel: letGo,
      onContextMenu(event) {
        if (!latest.current.canFlag) return;
        event.preventDefault();
        hold();
      },
      onKeyDown() {
        held.current = false;
      },
      onClick() {
        if (!held.current) latest.current.onPress(square, false);
        held.current = false;
      },
    };
  }, []);
}

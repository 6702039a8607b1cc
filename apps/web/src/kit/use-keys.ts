import { useEffectEvent, useLayoutEffect } from 'react';

/** Returns true when it has used the key, which then goes no further. */
type KeyHandler = (event: KeyboardEvent) => boolean;

/** Whether the key belongs to the browser, or to the control that has the focus. */
function isSpokenFor(event: KeyboardEvent): boolean {
  // Windows reports AltGr, which types ordinary letters, as Ctrl and Alt together.
  const chord = event.ctrlKey || event.metaKey || event.altKey;
  if (event.defaultPrevented || event.isComposing) return true;
  if (chord && !event.getModifierState('AltGraph')) return true;
  if (!(event.target instanceof Element)) return false;
  if (event.target.closest('input, textarea, select')) return event.key !== 'Escape';
  const presses = event.key === 'Enter' || event.key === ' ';
  return presses && event.target.closest('a, button, summary, [role="button"]') !== null;
}

/**
 * Listens to the whole page's keys. `turn` orders the listeners: the shell takes its commands
 * `first` and Escape `last`, so that a game can use Escape to close something of its own.
 */
export function useKeys(handler: KeyHandler, turn: 'first' | 'game' | 'last' = 'game'): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (!isSpokenFor(event) && handler(event)) event.preventDefault();
  });
  useLayoutEffect(() => {
    const target: GlobalEventHandlers = turn === 'game' ? document : window;
    const listener = (event: KeyboardEvent): void => onKey(event);
    target.addEventListener('keydown', listener, turn === 'first');
    return () => target.removeEventListener('keydown', listener, turn === 'first');
  }, [turn]);
}

import { createContext, useContext, useLayoutEffect, useRef } from 'react';
import { aliasOf, type Key } from './key.ts';

/** Returns `true` to keep the key from the layers below. */
type KeyHandler = (key: Key) => unknown;

/** A key as it is printed, and what it does, already translated. A click presses it, or `clicked`. */
export type KeyHint = readonly [key: string, action: string, clicked?: string];

/** From first to last: the shell's commands, then a field, then the board, then what is left. */
const LAYERS = ['commands', 'field', 'board', 'page'] as const;
type Layer = (typeof LAYERS)[number];

const listeners = new Set<{ layer: Layer; handler: { current: KeyHandler } }>();

/** A letter that nobody keeps comes round again as the arrow or the Esc that it stands for. */
export function dispatch(key: Key): void {
  const current = [...listeners];
  const isKept = LAYERS.some((layer) =>
    current.some((listener) => listener.layer === layer && listener.handler.current(key) === true),
  );
  const alias = !isKept && aliasOf(key);
  if (alias) dispatch(alias);
}

/** False around a board that is only being looked at: replayed, finished or behind the menu. */
export const TakesKeys = createContext(true);
export const ShowHints = createContext<(hints: readonly KeyHint[]) => void>(() => undefined);

/** Hears keys one at a time. The screen is drawn afresh between two, however fast they come. */
export function useKeys(onKey: KeyHandler, layer: Layer = 'board'): void {
  const takesKeys = useContext(TakesKeys);
  const handler = useRef(onKey);
  useLayoutEffect(() => {
    handler.current = onKey;
  });
  useLayoutEffect(() => {
    if (!takesKeys) return undefined;
    const listener = { layer, handler };
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, [layer, takesKeys]);
}

/** Puts a board's keys in the foot, the most useful first. Call it in one place in a board. */
export function useKeyHints(hints: readonly KeyHint[]): void {
  const show = useContext(ShowHints);
  const text = JSON.stringify(hints);
  useLayoutEffect(() => show(JSON.parse(text) as KeyHint[]), [show, text]);
}

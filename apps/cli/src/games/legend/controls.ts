import { useState } from 'react';
import type { Match, Translate } from '@parlour/core';
import type { LegendView, MenuItem } from '@parlour/core/legend';
import { digitOf, useKeyHints, useKeys } from '../../kit/index.ts';

// prettier-ignore
const STEPS: Readonly<Record<string, number>> = {
  up: -1, left: -1, wheelUp: -1, down: 1, right: 1, wheelDown: 1,
};
/** The second is what the same key types on a Cyrillic keyboard. */
const BAG_KEYS = ['b', 'и'];

/** The cursor keeps its place through a fight. Each new scene starts it on the likeliest choice. */
function useCursor(view: LegendView, menu: MenuItem[]): [number, (index: number) => void] {
  const scene = `${view.stage} ${view.spot} ${view.hour} ${view.offer.join()}`;
  const [moved, setMoved] = useState({ scene: '', index: 0 });
  const castle = menu.findIndex(({ move, blocked }) => move.type === 'castle' && !blocked);
  const cursor = moved.scene === scene ? moved.index : Math.max(0, castle);
  return [cursor, (index) => setMoved({ scene, index })];
}

interface Table {
  readonly view: LegendView;
  readonly menu: MenuItem[];
  readonly type?: Match['type'];
  readonly t: Translate;
  /** How many rows of the bag are out of sight. */
  readonly bagOverflow: () => number;
}

/** Gives the choice under the cursor, and how far the bag is scrolled while it is open. */
export function useControls(table: Table): { cursor: number; bagAt?: number } {
  const { view, menu, type, t } = table;
  const [cursor, setCursor] = useCursor(view, menu);
  const [bagAt, setBagAt] = useState<number>();

  const isOpen = bagAt !== undefined;
  useKeyHints([
    isOpen ? ['↑↓', t('cli.key.scroll')] : [`1-${menu.length} ↑↓ Enter`, t('legend.press.pick')],
    ['B', t(isOpen ? 'cli.key.back' : 'legend.press.bag')],
  ]);
  useKeys((key) => {
    const { name, text } = key;
    const step = STEPS[name];
    const isBagKey = BAG_KEYS.includes(text.toLowerCase());
    if (bagAt !== undefined) {
      const closes = isBagKey || name === 'escape' || name === 'enter';
      if (step) setBagAt(Math.max(0, Math.min(table.bagOverflow(), bagAt + step)));
      if (closes) setBagAt(undefined);
      return closes;
    }
    if (isBagKey) setBagAt(0);
    if (step) setCursor((cursor + step + menu.length) % menu.length);
    if (name === 'paste') void type?.(text);
    const digit = digitOf(key);
    if (digit && menu[digit - 1]) setCursor(digit - 1);
    if (digit !== undefined) void type?.(String(digit));
    else if (name === 'enter' || text === ' ') void type?.(String(cursor + 1));
    return false;
  });
  // A run can end behind the menu, and its ending is not to be hidden by the bag.
  return { cursor, bagAt: menu.length > 0 ? bagAt : undefined };
}

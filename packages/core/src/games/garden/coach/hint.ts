import type { Hint } from '../../../engine/coach/coach.ts';
import type { GardenView, Step } from '../types.ts';
import { classicHint } from './classic.ts';
import { sniffHint } from './sniff.ts';

export function hint(view: GardenView): Hint<Step> | undefined {
  if (view.ending) return undefined;
  return view.mode === 'sniff' ? sniffHint(view) : classicHint(view);
}

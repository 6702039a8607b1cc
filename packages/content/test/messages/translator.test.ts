import { expect, onTestFinished, test, vi } from 'vitest';
import { translator } from '../../src/translator.ts';

test('a small count is written without Intl’s slow number format, and a large one with it', async () => {
  const t = await translator('en', ['legend']);
  const made = vi.spyOn(Intl, 'NumberFormat');
  onTestFinished(() => made.mockRestore());
  expect(t('legend.boon.potions', { n: 999 })).toBe('+999 potions');
  expect(made).not.toHaveBeenCalled();
  made.mockRestore();
  expect(t('legend.boon.potions', { n: 1000 })).toBe('+1,000 potions');
});

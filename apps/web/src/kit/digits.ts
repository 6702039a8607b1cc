/** An on-screen keyboard may send these with the code of their digit's key, and no Shift. */
const SHIFTED = ')!@#$%^&*(';

/**
 * The digit that a key types, or that is printed on it: AZERTY's top row types `&é"'(` without
 * Shift. Where letters are wanted, as in Hangman, read `key` instead.
 */
export function digitOf(event: KeyboardEvent): number | undefined {
  const { key, code, shiftKey, ctrlKey, altKey, metaKey } = event;
  if (ctrlKey || altKey || metaKey) return undefined;
  if (/^\d$/.test(key)) return Number(key);
  const isBare = !shiftKey && !event.getModifierState('AltGraph');
  const digit = isBare && /^Digit\d$/.test(code) ? Number(code.slice(-1)) : undefined;
  return digit === SHIFTED.indexOf(key) ? undefined : digit;
}

/**
 * A Mac's AZERTY has the shell's `!` where the 8 is, so the game hears that key first. A game
 * that has no use for an 8 passes it on.
 */
export const isShellKey = ({ key }: KeyboardEvent): boolean => key === '!' || key === '*';

import type { Choice } from './choice.ts';

/** All the choices but those in a closed fold. */
export function unfolded<Kind extends Choice>(choices: readonly Kind[]): Kind[] {
  const isOpen = choices.some(({ control }) => control?.kind === 'fold' && control.value);
  return choices.filter(({ isFolded }) => isOpen || !isFolded);
}

/** The choices that have a number, in its order from 1. */
export const numbered = <Kind extends Choice>(choices: readonly Kind[]): Kind[] =>
  unfolded(choices).filter(({ isUnnumbered }) => !isUnnumbered);

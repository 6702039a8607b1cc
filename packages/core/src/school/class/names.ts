import { refuse, type Refusal } from '../../base/refusal.ts';
import { printable } from '../../base/text.ts';

/** For a class, a group or a pupil. */
export const MAX_NAME = 60;

export const tidyName = (typed: string): string =>
  printable(typed)
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize();

/** Equal for two ways of typing one name. */
export const nameKey = (name: string): string => tidyName(name).toLowerCase().replaceAll('’', "'");

export function readName(typed: string): string | Refusal {
  const name = tidyName(typed);
  if (!name) return refuse('classes', 'no-name');
  return name.length > MAX_NAME ? refuse('classes', 'long-name', { limit: MAX_NAME }) : name;
}

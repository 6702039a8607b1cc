import type { Host } from './host.ts';
import { matchLanguage } from '../engine/options.ts';

/** The first of these wishes that can be met, then of the system's languages, then English. */
export function pickLanguage(host: Host, ...wishes: (string | undefined)[]): string {
  const tags = host.content.languages.map(({ tag }) => tag);
  return (
    [...wishes, ...host.locales].map((wish) => wish && matchLanguage(wish, tags)).find(Boolean) ??
    'en'
  );
}

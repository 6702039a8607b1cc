import type { SoundAlikes } from '@parlour/core';
import { loadFile } from './files.ts';

/** Only English has a pronouncing dictionary. */
export async function soundAlikes(lang: string): Promise<SoundAlikes> {
  if (!/^en\b/.test(lang)) return () => [];
  const groups = (await loadFile<string>('sound-alikes')).split(',').map((it) => it.split(' '));
  return (word) => {
    const key = word.toLowerCase().replace('’', "'");
    const alike = new Set(groups.filter((group) => group.includes(key)).flat());
    return [...alike].filter((other) => other !== key);
  };
}

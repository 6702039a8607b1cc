import type { Feature } from '../shell/feature.ts';

export const lists: Feature = {
  commands: { words: async (action) => (await import('./commands.ts')).words(action) },
};

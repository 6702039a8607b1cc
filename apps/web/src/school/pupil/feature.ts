import type { Feature } from '../../kit/feature.ts';

const satchel = () => import('./satchel.tsx');

export const pupils: Feature<'pupils'> = {
  blocks: {
    satchel: async () => (await satchel()).Satchel,
    pegs: async () => (await satchel()).Pegs,
    portrait: async () => (await satchel()).Portrait,
    'printed-cards': async () => (await import('./printed-cards.tsx')).PrintedCards,
    recorder: async () =>
      (await import(/* webpackChunkName: "recorder" */ './recorder.tsx')).Recorder,
  },
};

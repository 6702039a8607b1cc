import type { Routes } from '../../../shell/feature.ts';
import { meadowPage } from './meadow.ts';

export const routes: Routes<{ meadow: []; 'grown-up': [] }> = {
  meadow: meadowPage,
  'grown-up': async (session) => (await import('./grown-up.ts')).grownUpPage(session),
};

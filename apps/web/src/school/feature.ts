import type { ComponentType } from 'react';
import type { Feature, SheetProps } from '../kit/feature.ts';
import { fillScreen } from './whiteboard.ts';

const desk = () => import('./class-desk.ts');
const tools = async (): Promise<ComponentType<SheetProps>> => (await desk()).ToolSheet;
const sheets = () => import('./sheets.tsx');

export const school: Feature<'school'> = {
  blocks: {
    grid: async () => (await import('./grid.tsx')).ClassGrid,
    book: async () => (await desk()).Book,
    reports: async () => (await import('./reports.tsx')).Reports,
    'class-key': async () => (await import('./class-key.tsx')).ClassKey,
    worksheet: async () => (await sheets()).Worksheet,
    'word-wall': async () => (await sheets()).WordWall,
  },
  sheets: {
    'class-grid': async () => (await import('./results-sheet.tsx')).ResultsSheet,
    'class-book': async () => (await desk()).BookSheet,
    'class-set': async () => (await desk()).SetSheet,
    'class-work': tools,
    'class-pupil': tools,
    'class-pupils': tools,
    'class-groups': tools,
  },
  during: { page: 'whiteboard', start: fillScreen },
};

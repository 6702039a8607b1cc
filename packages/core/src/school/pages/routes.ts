import type { At } from '../../shell/address.ts';
import { keptFresh } from '../kept-fresh.ts';
import * as assignment from './assignment.ts';
import { handIn } from './hand-in.ts';
import * as lesson from './lesson-results.ts';
import { classLink } from './new-link.ts';
import { classResults, confirmDelete, csv, showGrid } from './results.ts';
import { merge, row, rows } from './rows.ts';
import { whiteboard, worksheet } from './sheets.ts';
import { askWho } from './who-is-playing.ts';

export const routes = {
  'class-link': classLink,
  whiteboard,
  worksheet,
  assignment: assignment.assignmentPage,
  'delete-link': assignment.confirmDelete,
  'class-results': keptFresh((session) => classResults(session)),
  'class-grid': keptFresh<At<'class-grid'>>((session, address) =>
    showGrid(session, address.id, address),
  ),
  'grid-csv': csv,
  'delete-grid': confirmDelete,
  'grid-rows': rows,
  'grid-row': row,
  'grid-merge': merge,
  pupil: askWho,
  'hand-in': handIn,
  'lesson-done': lesson.results,
};

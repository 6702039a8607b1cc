import { keptFresh } from '../../kept-fresh.ts';
import { allWork, bookPage, csvPage } from './book.ts';
import { ofClass } from './class-page.ts';
import { classes, openClass } from './classes.ts';
import { groupsPage } from './groups.ts';
import { helpPage } from './help.ts';
import { matchPage } from './match.ts';
import { pupilPage } from './pupil.ts';
import { pupilsPage } from './pupils.ts';
import { addPupils, newClass } from './register.ts';
import { reportsPage } from './reports.ts';
import { setForm } from './set-form.ts';
import { keyPage, settings } from './settings.ts';
import { workLink } from './work-link.ts';
import { workPage } from './work.ts';

export const routes = {
  classes,
  'new-class': newClass,
  'open-class': openClass,
  'class-book': keptFresh(ofClass(bookPage, 'follows')),
  'class-key': ofClass(keyPage),
  'class-settings': ofClass(settings),
  'class-set': ofClass(setForm),
  'all-work': ofClass(allWork),
  'class-work': keptFresh(ofClass(workPage, 'follows')),
  'work-link': ofClass(workLink),
  'class-pupils': ofClass(pupilsPage),
  'add-pupils': ofClass(addPupils),
  'class-groups': ofClass(groupsPage),
  'class-pupil': ofClass(pupilPage, 'follows'),
  'class-reports': ofClass(reportsPage),
  'class-help': ofClass(helpPage),
  'class-csv': ofClass(csvPage),
  'class-match': ofClass(matchPage),
};

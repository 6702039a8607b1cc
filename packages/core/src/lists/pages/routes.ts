import { askLanguage } from './language.ts';
import { addList, keptList, lists } from './lists.ts';
import { mend, preview } from './preview.ts';
import { addWord, pairs, row, rows } from './rows.ts';
import { schemes } from './schemes.ts';
import { askSection, confirmDelete } from './settings.ts';

export const routes = {
  lists,
  schemes,
  'add-list': addList,
  list: keptList,
  'list-preview': preview,
  'mend-list': mend,
  'delete-list': confirmDelete,
  'list-section': askSection,
  'list-lang': askLanguage,
  'list-rows': rows,
  'list-pairs': pairs,
  'list-row': row,
  'add-word': addWord,
};

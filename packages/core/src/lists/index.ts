// What the importer and the commands need of word lists.
export { languageTag } from '../base/language-name.ts';
export {
  PAIR_READINGS,
  sectionOf,
  type ListRow,
  type PairReading,
  type Section,
  type ShownRow,
  type WholeList,
} from '../base/words/list.ts';
export { maskWord } from '../base/words/mask.ts';
export { languageLine, previewList, tipOf, withNotes } from './preview-blocks.ts';

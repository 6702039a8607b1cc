// One assignment's results, as the grid that hand-ins have too.
import { printable } from '../../base/text.ts';
import { languageOf } from '../../base/words/list.ts';
import type { Questions } from '../../engine/hand-in.ts';
import { audienceOf, type SchoolClass, type SetWork } from '../class/class.ts';
import { hardestOf, triesOf, type ClassGrid, type GridPupil } from '../progress/grid.ts';
import type { Result } from './results.ts';

export const wordsOf = ({ list }: Pick<SetWork, 'list'>): string[] => [
  ...new Set(list.words.map(({ word }) => word)),
];

function questionsIn(work: SetWork): Questions {
  const { id, date, number, isLive, group: label, list, game, options } = work;
  return {
    ...{ lesson: id, assignment: { id, date, number, isLive, label }, game, words: wordsOf(work) },
    ...{ list: list.name, lang: languageOf(list), level: options.level?.toString() },
  };
}

/** Each pupil's first tries, from however many devices. */
export function triesByPupil(
  work: SetWork,
  results: readonly Result[],
): Map<string, GridPupil['tries']> {
  const questions = questionsIn(work);
  const pupils = new Set(results.flatMap(({ pupil }) => pupil ?? []));
  const attemptsOf = (id: string): Result['attempt'][] =>
    results.filter(({ pupil }) => pupil === id).map(({ attempt }) => attempt);
  return new Map([...pupils].map((id) => [id, triesOf(attemptsOf(id), questions)]));
}

/** A row for everybody who was set the work or has done some of it. */
export function gridOfWork(
  schoolClass: SchoolClass,
  work: SetWork,
  results: readonly Result[],
): ClassGrid {
  const questions = questionsIn(work);
  const [tries, isFor] = [triesByPupil(work, results), audienceOf(work)];
  const nothing = questions.words.map(() => undefined);
  const pupils = schoolClass.pupils
    .filter((pupil) => tries.has(pupil.id) || isFor(pupil))
    .map(({ id, label }) => ({ id, name: label, tries: tries.get(id) ?? nothing, merged: [] }));
  const words = questions.words.map(printable);
  return { ...questions, words, pupils, removed: [], hardest: hardestOf(words, pupils) };
}

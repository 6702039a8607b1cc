// Copying a grid of hand-ins into a class's book. The hand-ins themselves stay as they are.
import * as v from 'valibot';
import { localDate } from '../../base/date.ts';
import { canonical } from '../../base/json.ts';
import type { HandIn, Questions } from '../../engine/hand-in.ts';
import type { Host } from '../../shell/host.ts';
import { gridIdOf, handInsOf, type KeptHandIn } from '../../storage/hand-ins.ts';
import type { Journal } from '../../storage/journal.ts';
import type { Edit } from '../class/changes.ts';
import type { SchoolClass, SetWork } from '../class/class.ts';
import { classList, type ClassList } from '../class/documents.ts';
import { edit, loadClass } from '../class/kept.ts';
import { removedAttempts } from '../progress/grid.ts';
import { enterResults } from './entered.ts';
import { wordsOf } from './grid.ts';
import { aliasFor, whoseIs } from './matching.ts';
import { sheetOf, type Result } from './results.ts';

/** The grids that have hand-ins which nobody has been named for. */
export const unmatched: ClassList<{ grid: string; count: number }> = classList(
  'unmatched',
  v.object({ grid: v.string(), count: v.number() }),
);

/** The work that a grid's hand-ins answer: one that the class was set, or a grid that was put in its book. */
export function workAnswered(
  { work, withdrawn }: SchoolClass,
  questions: Questions,
): SetWork | undefined {
  const grid = gridIdOf(questions);
  const isSame = (one: SetWork): boolean =>
    one.id === questions.assignment?.id && canonical(wordsOf(one)) === canonical(questions.words);
  return [...work, ...withdrawn].find((one) => one.id === grid || isSame(one));
}

export interface Match {
  readonly handIn: HandIn;
  /** What the book has of it. */
  readonly filed?: Result;
  /** Whose the book says it is, or else whose it plainly is. */
  readonly pupil?: string;
  /** Anybody in a room can type a classmate's name, so there a name waits for the teacher's word. */
  readonly isClaim: boolean;
}

export async function matchesOf(
  journal: Journal,
  schoolClass: SchoolClass,
  kept: readonly KeptHandIn[],
): Promise<Match[]> {
  const work = kept[0] && workAnswered(schoolClass, kept[0].handIn);
  const { results = [] } = work ? await sheetOf(journal, schoolClass.id, work.id) : {};
  const removed = removedAttempts(kept);
  return kept
    .filter(({ handIn }) => !removed.has(handIn.id))
    .map(({ handIn, joins }) => {
      const filed = results.find(({ attempt, matched }) => matched && attempt.id === handIn.id);
      const head = kept.find((other) => other.handIn.id === joins)?.handIn ?? handIn;
      const isClaim = head.assignment?.isLive === true && head.pupilId === undefined;
      const named = whoseIs(schoolClass, head)?.id;
      const isTaken = isClaim && kept.some((other) => other.handIn.pupilId === named);
      return { handIn, filed, isClaim, pupil: filed ? filed.pupil : isTaken ? undefined : named };
    });
}

async function pastWork(host: Host, { handIn, received }: KeptHandIn): Promise<Edit> {
  const { list: name, words, lang, game, level, assignment } = handIn;
  const alphabet = await host.content.alphabetFor(words, lang?.split('-')[0] ?? 'en');
  const work = {
    ...{ id: gridIdOf(handIn), date: assignment?.date ?? localDate(new Date(received)) },
    ...{ number: assignment?.number, isLive: assignment?.isLive, kind: 'practice' as const, game },
    list: { name: name.slice(0, 200), lang, alphabet, words: words.map((word) => ({ word })) },
    options: { ...(level && { level: level.slice(0, 200) }) },
  };
  return { kind: 'set', work, pupils: [], isPast: true };
}

/**
 * Files all that is plainly somebody's, and whatever the teacher has `said`, by the hand-in's id.
 * A grid that the class was never set becomes past work, which nobody is missing from.
 */
export async function fileGrid(
  host: Host,
  journal: Journal,
  before: SchoolClass,
  grid: string,
  said: ReadonlyMap<string, string | undefined> = new Map(),
): Promise<SetWork | undefined> {
  const kept = await handInsOf(journal, grid);
  const [first] = kept;
  if (!first) return undefined;
  const edits = [
    ...(workAnswered(before, first.handIn) ? [] : [await pastWork(host, first)]),
    ...kept.flatMap(({ handIn }) =>
      said.has(handIn.id) ? aliasFor(before, handIn, said.get(handIn.id)) : [],
    ),
  ];
  if (edits.length > 0) await edit(host, journal, before.id, edits);
  const schoolClass = (await loadClass(journal, before.id)) ?? before;
  const work = workAnswered(schoolClass, first.handIn);
  if (!work) return undefined;

  const matches = await matchesOf(journal, schoolClass, kept);
  const waiting = matches.filter(
    ({ handIn, filed, pupil, isClaim }) => !filed && (!pupil || isClaim) && !said.has(handIn.id),
  );
  const now = host.clock.date().getTime();
  const results = matches.flatMap((match): Result[] => {
    const { handIn, filed } = match;
    const pupil = said.has(handIn.id) ? said.get(handIn.id) : match.pupil;
    const tries = wordsOf(work).map((word) => handIn.tries[handIn.words.indexOf(word)] ?? null);
    const isFuller = tries.some((tried, at) => tried && !filed?.attempt.tries[at]);
    const isSame = filed !== undefined && filed.pupil === pupil;
    if (waiting.includes(match) || (isSame && !isFuller)) return [];
    const matched = isSame ? filed.matched : Math.max(now, (filed?.matched ?? 0) + 1);
    return [
      { work: work.id, pupil, matched, attempt: { id: handIn.id, began: handIn.began, tries } },
    ];
  });
  await enterResults(journal, schoolClass, results);
  await unmatched.change(journal, schoolClass.id, (items) => [
    ...items.filter((item) => item.grid !== grid),
    ...(waiting.length > 0 ? [{ grid, count: waiting.length }] : []),
  ]);
  return work;
}

import { printable } from '../../base/text.ts';
import { sameSpelling } from '../../base/words/spelling.ts';
import { TEST_GAME } from '../../engine/catalogue.ts';
import type { WordResult } from '../../engine/game.ts';
import type { Answer, HandIn, Questions } from '../../engine/hand-in.ts';
import type { KeptHandIn } from '../../storage/hand-ins.ts';
import { tagOf } from './attempts.ts';
import { firstAnswers } from './first-answers.ts';

export interface GridPupil {
  /** The id of the attempt that the row is named after. */
  readonly id: string;
  /** No two rows have the same: a later namesake gets a number. */
  readonly name: string;
  /** For namesakes, what their own hand-in's page shows. */
  readonly tag?: string;
  /** A try for every word, or nothing where they did not reach it. */
  readonly tries: readonly (WordResult | undefined)[];
  /** The ids of the other attempts that the teacher has merged into this row. */
  readonly merged: readonly string[];
}

/** Who got which word right, worked out from the hand-ins of one assignment. */
export interface ClassGrid extends Questions {
  /** By name. */
  readonly pupils: readonly GridPupil[];
  /** Rows that count for nothing until they are put back. */
  readonly removed: readonly GridPupil[];
  /** The words that anyone missed, the most missed first. */
  readonly hardest: readonly { word: string; missed: number; tried: number }[];
}

/** Each row's own hand-in, with all that count towards it. Rows that join in a ring stay apart. */
function rowsOf(kept: readonly KeptHandIn[]): Map<KeptHandIn, HandIn[]> {
  const byId = new Map(kept.map((one) => [one.handIn.id, one]));
  function headOf(one: KeptHandIn): KeptHandIn {
    const passed = new Set<KeptHandIn>();
    for (let at = one; !passed.has(at);) {
      passed.add(at);
      const next = at.joins === undefined ? undefined : byId.get(at.joins);
      if (!next) return at;
      at = next;
    }
    return one;
  }
  const rows = new Map<KeptHandIn, HandIn[]>();
  for (const one of kept) {
    const head = headOf(one);
    rows.set(head, [...(rows.get(head) ?? []), one.handIn]);
  }
  return rows;
}

/** The pupil's device may have had an earlier judge, which refused another way to write the word. */
function resultOf(word: string, answer: Answer, { game, lang = '' }: Questions): WordResult {
  const { typed, cue } = answer;
  const right = answer.right || (game === TEST_GAME && !!typed && sameSpelling(typed, word, lang));
  return { word: printable(word), right, typed: printable(typed ?? word), ...(cue && { cue }) };
}

export function triesOf(
  attempts: Parameters<typeof firstAnswers>[0],
  questions: Questions,
): GridPupil['tries'] {
  const answers = firstAnswers(attempts, questions.words.length);
  return questions.words.map((word, at) => {
    const first = answers[at];
    return first ? resultOf(word, first, questions) : undefined;
  });
}

/** Numbers namesakes in the order that they came, so that a newcomer changes nobody's name. */
function distinctNames(given: readonly string[]): { name: string; isShared: boolean }[] {
  const keys = given.map((name) => name.toLowerCase());
  const taken = new Set<string>();
  return given.map((plain) => {
    const key = plain.toLowerCase();
    let name = plain;
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${plain} (${number})`;
    taken.add(name.toLowerCase());
    return { name, isShared: keys.indexOf(key) !== keys.lastIndexOf(key) };
  });
}

export function hardestOf(
  words: readonly string[],
  pupils: readonly GridPupil[],
): ClassGrid['hardest'] {
  return words
    .map((word, at) => {
      const tried = pupils.flatMap(({ tries }) => tries[at] ?? []);
      return { word, tried: tried.length, missed: tried.filter(({ right }) => !right).length };
    })
    .filter(({ missed }) => missed > 0)
    .sort((a, b) => b.missed - a.missed || a.tried - b.tried);
}

/** `kept` is in the order that the hand-ins came. */
export function classGrid(kept: readonly KeptHandIn[], unnamed: string): ClassGrid | undefined {
  if (!kept[0]) return undefined;
  const { id: _id, pupil: _pupil, began: _began, tries: _tries, ...questions } = kept[0].handIn;
  const rows = [...rowsOf(kept)];
  const names = distinctNames(rows.map(([{ handIn }]) => printable(handIn.pupil) || unnamed));
  const all = rows.map(([{ handIn, isRemoved }, handIns], at) => {
    const { name = '', isShared } = names[at] ?? {};
    const { id } = handIn;
    // A pupil with an early hand-in, or in a room, was never shown a tag.
    const tag = isShared && handIn.began !== undefined ? tagOf(handIn) : undefined;
    const merged = handIns.flatMap((other) => (other.id === id ? [] : other.id));
    return { isRemoved, pupil: { id, name, tag, tries: triesOf(handIns, questions), merged } };
  });
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  all.sort((a, b) => compare(a.pupil.name, b.pupil.name));
  const pupils = all.flatMap(({ isRemoved, pupil }) => (isRemoved ? [] : pupil));
  const removed = all.flatMap(({ isRemoved, pupil }) => (isRemoved ? pupil : []));
  const words = questions.words.map(printable);
  return { ...questions, words, pupils, removed, hardest: hardestOf(words, pupils) };
}

/** How many rows a grid shows. */
export const pupilCount = (kept: readonly KeptHandIn[]): number =>
  [...rowsOf(kept).keys()].filter(({ isRemoved }) => !isRemoved).length;

/** The ids of the attempts whose rows have been removed. */
export function removedAttempts(kept: readonly KeptHandIn[]): Set<string> {
  const removed = [...rowsOf(kept)].filter(([{ isRemoved }]) => isRemoved);
  return new Set(removed.flatMap(([, handIns]) => handIns.map(({ id }) => id)));
}

/** How many words a pupil got right and how many they saw, of how many that they reached. */
export function scoreOf({ tries }: GridPupil): { right: number; seen: number; tried: number } {
  return {
    right: tries.filter((tried) => tried?.right).length,
    seen: tries.filter((tried) => tried?.cue === 'seen').length,
    tried: tries.filter(Boolean).length,
  };
}

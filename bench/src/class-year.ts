// An export that holds a class of 35, who have all done every assignment of 20 words.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { content } from '@parlour/content';
import { tempFolder } from './program.ts';

export const PUPILS = 35;
const WORDS = 20;
const A_WEEK = 3;
const DAY = 86_400_000;
const KEY = 'KEY1-PCEV-TLV7-KHCU-NT25-YL3A-GD0D-AUQ9-9ETP';

const dateOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** Three assignments a week, up to this one. One word in five is misspelt. */
export async function classExport(assignments: number): Promise<string> {
  const scheme = await content.scheme('england-3-4');
  if (!scheme) throw new Error('The scheme is missing.');
  const { alphabet, lang } = scheme;
  const first = Date.now() - Math.ceil(assignments / A_WEEK - 1) * 7 * DAY;
  const pupils = Array.from({ length: PUPILS }, (_, at) => ({
    ...{ kind: 'pupil', pupil: `pupil-number-${at}`, card: `card-number-${at}` },
    ...{ name: `Pupil ${at + 1}`, picture: '🦊' },
  }));
  const work = Array.from({ length: assignments }, (_, at) => {
    const opens = first + Math.floor(at / A_WEEK) * 7 * DAY;
    const from = (at * WORDS) % (scheme.words.length - WORDS);
    const words = scheme.words.slice(from, from + WORDS);
    return {
      ...{ id: `assignment-${at + 1000}`, date: dateOf(opens), due: dateOf(opens + 4 * DAY) },
      ...{ kind: at % A_WEEK ? 'practice' : 'test', game: 'spell', options: { level: 'type' } },
      list: { name: `List ${at + 1}`, words, alphabet, lang },
    };
  });
  const edits = [
    ...[{ kind: 'name', name: '3B' }, { kind: 'key-kept' }, ...pupils],
    ...work.map((one) => ({ kind: 'set', work: one })),
  ];
  const changes = edits.map((edit, at) => ({
    ...edit,
    id: `change-${at}`,
    at,
    date: dateOf(first),
  }));
  const results = work.flatMap(({ id, list }, week) =>
    pupils.map(({ pupil }, place) => {
      const tries = list.words.map(({ word }, at) =>
        (at * place + week) % 5 === 0
          ? { right: false, typed: word.replace(/(.)\1|[aeiou]/, '$1'), cue: 'heard' }
          : { right: true, cue: 'heard' },
      );
      return { work: id, pupil, attempt: { id: `${pupil}-${week}`, began: first, tries } };
    }),
  );
  const file = join(tempFolder(), 'class.json');
  const classes = [{ key: KEY, changes, results }];
  writeFileSync(file, JSON.stringify({ parlour: 'export', format: 1, players: [], classes }));
  return file;
}

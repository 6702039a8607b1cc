import { readdirSync, readFileSync } from 'node:fs';
import { isRefusal, letterOf, MAX_LETTERS, spell } from '@parlour/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt, read } from './reading.ts';

const RUNS = { seed: 6, numRuns: 400 };
const folder = new URL('fixtures/', import.meta.url);
const samples = readdirSync(folder).map((name) => readFileSync(new URL(name, folder)));

// prettier-ignore
const piece = fc.oneof(
  fc.constantFrom('\n', '\n', '\n', '\r\n', ',', ';', '\t', '|', '"', ' ', ' - ', ':', '1. ', '• ', '#', '(', ')', '---', '\x1b', '\u202e', '\u0301', '\u200c'),
  fc.constantFrom('word', 'Clue', 'otter', 'Week 2', 'İı', 'ß', 'żółw', 'ς', 'ёж', 'כלב', 'แมว', '고양이', '小', 'ª', 'ǅ', 'Swims on its back'),
  fc.string({ unit: 'binary', maxLength: 3 }),
  fc.stringMatching(/^\p{L}{1,3}$/u),
);
const texts = fc.array(piece, { maxLength: 60, size: 'max' }).map((pieces) => pieces.join(''));
const damaged = fc
  .tuple(fc.constantFrom(...samples), fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 }))
  .map(([sample, changes]) => {
    const bytes = Uint8Array.from(sample);
    for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
    return bytes;
  });

test.each([
  ['any bytes', fc.uint8Array({ maxLength: 200, size: 'max' })],
  ['any text', texts],
  ['a damaged file', damaged],
])('%s: a refusal, or clean words that can all be won', async (_, data) => {
  let accepted = 0;
  await fc.assert(
    fc.asyncProperty(data, async (data) => {
      const list = await attempt(data);
      if (isRefusal(list)) return;
      accepted++;
      const { alphabet, words, skipped, headings } = list;
      const keys = [...alphabet.keyboard.join('')];
      expect(keys.toSorted()).toEqual([...new Set(alphabet.letters)].sort());
      expect(keys.filter((key) => letterOf(key, alphabet) !== key)).toEqual([]);
      for (const { word } of words) {
        const slots = spell(word, alphabet);
        const hidden = slots.filter(({ letter }) => letter);
        expect(word).toBe(word.normalize('NFC'));
        expect(hidden.length).toBeGreaterThan(0);
        expect(hidden.length).toBeLessThanOrEqual(MAX_LETTERS);
        expect(
          slots.filter(({ letter, shown }) => !letter && /[^\P{L}\p{Lm}]/u.test(shown)),
        ).toEqual([]);
      }
      const shown = [
        ...words.flatMap(Object.values),
        ...[...skipped, ...headings].map(({ text }) => text),
      ];
      expect(shown.join()).not.toMatch(/[\p{Cc}\p{Cs}\u202a-\u202e]/u);
    }),
    RUNS,
  );
  expect(accepted).toBeGreaterThan(0);
});

test('no line is dropped in silence', async () => {
  const filler = fc.array(
    fc.constantFrom(
      ',',
      ';',
      '\t',
      '|',
      ' ',
      ' - ',
      ':',
      '1. ',
      '# ',
      'Word',
      'clue',
      '7',
      'a b c',
    ),
    { maxLength: 3 },
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(filler, filler), { minLength: 1, maxLength: 8 }),
      async (parts) => {
        const names = parts.map((_, at) => `zz${'klmnopqr'[at]}`);
        const list = await attempt(
          parts
            .map(([before, after], at) => before.join('') + names[at] + after.join(''))
            .join('\n'),
        );
        if (isRefusal(list) || list.doubts.some(({ id }) => id.endsWith('left-out'))) return;
        const told = new Set([...list.skipped, ...list.headings].map(({ line }) => line));
        const kept = JSON.stringify(list.words);
        expect(names.filter((name, at) => !kept.includes(name) && !told.has(at + 1))).toEqual([]);
      },
    ),
    RUNS,
  );
});

test('a table with a header comes back as it was written', async () => {
  const entry = fc.record({
    word: fc.stringMatching(/^z[a-zéñ]{1,8}(?:[ '-][a-z]{2,8})?$/),
    hint: fc.stringMatching(/^[A-Z][a-z,;:"|-]{0,9}(?: [a-z,;"]{1,9}){0,4}$/),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.uniqueArray(entry, { selector: ({ word }) => word, minLength: 1 }),
      fc.constantFrom(',', ';', '\t', '|'),
      fc.boolean(),
      async (entries, between, swapped) => {
        const rows = [{ word: 'Word', hint: 'Clue' }, ...entries].map(({ word, hint }) =>
          swapped ? [hint, word] : [word, hint],
        );
        const quote = (cell: string) =>
          /[,;"|]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
        expect(
          (await read(rows.map((row) => row.map(quote).join(between)).join('\r\n'))).words,
        ).toEqual(entries);
      },
    ),
    RUNS,
  );
});

import {
  isRefusal,
  MAX_LIST_BYTES,
  msg,
  type ColumnChoice,
  type ListSource,
  type Refusal,
} from '@parlour/core';
import { languageTag, PAIR_READINGS, type PairReading } from '@parlour/core/lists';
import { readFile } from '../../platform/files.ts';
import { accepted, type Call } from './command.ts';
import { Failure, WRONG_USAGE } from './failure.ts';
import { flag, textOf, type Flag } from './flags.ts';

/** A scheme in place of a word-list file, and how to read either. They go wherever one is named. */
export const LIST_FLAGS: readonly Flag[] = [
  flag('scheme', { value: 'ID', about: msg('list.flag.scheme') }),
  flag('columns', { value: 'WORD[,CLUE]' }),
  flag('sheet', { value: 'NAME' }),
  flag('encoding', { value: 'NAME' }),
  flag('section', { value: 'NAME', about: msg('list.flag.section') }),
  flag('pairs', { value: PAIR_READINGS.join('|'), about: msg('list.flag.pairs') }),
  flag('word-lang', { value: 'TAG', about: msg('list.flag.word-lang') }),
];

function givenColumns(call: Call): ColumnChoice | undefined {
  const value = textOf(call, 'columns');
  if (value === undefined || value === 'all') return value;
  const [, word, clue] = /^ *([1-9]\d{0,4}) *(?:, *([1-9]\d{0,4}) *)?$/.exec(value) ?? [];
  if (!word || word === clue) throw new Failure(WRONG_USAGE, msg('cli.usage.columns', { value }));
  return { word: Number(word), clue: clue === undefined ? undefined : Number(clue) };
}

function givenLanguage(call: Call): string | undefined {
  const value = textOf(call, 'word-lang');
  if (value === undefined) return undefined;
  const tag = languageTag(value);
  if (!tag) throw new Failure(WRONG_USAGE, msg('list.refused.language', { value }));
  return tag;
}

function givenPairs(call: Call): PairReading | undefined {
  const value = textOf(call, 'pairs');
  const reading = PAIR_READINGS.find((name) => name === value);
  if (value === undefined || reading) return reading;
  const values = { name: 'pairs', value, values: PAIR_READINGS };
  throw new Failure(WRONG_USAGE, msg('option.refused.choice', values));
}

/** The file at `path`, or the scheme that `--scheme` names if that is empty. */
export function listFile(path: string, call: Call): ListSource | Refusal {
  const scheme = textOf(call, 'scheme');
  if (!path === (scheme === undefined)) throw new Failure(WRONG_USAGE, msg('list.file-or-scheme'));
  const choices = {
    columns: givenColumns(call),
    sheet: textOf(call, 'sheet'),
    encoding: textOf(call, 'encoding'),
    section: textOf(call, 'section'),
    pairs: givenPairs(call),
    lang: givenLanguage(call),
  };
  const file = path ? readFile(path, MAX_LIST_BYTES) : { name: '', data: '', scheme };
  return isRefusal(file) ? file : { ...file, ...choices };
}

export const namesList = ({ flags }: Call): boolean => 'words' in flags || 'scheme' in flags;

/** The list that `--words` or `--scheme` names, if either was given. */
export function givenList(call: Call): ListSource | undefined {
  if (namesList(call)) return accepted(listFile(textOf(call, 'words') ?? '', call));
  // Without a list, `--word-lang` chooses among the built-in words.
  const stray = LIST_FLAGS.find(({ name }) => name in call.flags && name !== 'word-lang');
  if (!stray) return undefined;
  throw new Failure(WRONG_USAGE, msg('cli.usage.needs-words', { flag: `--${stray.name}` }));
}

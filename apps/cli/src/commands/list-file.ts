import {
  isRefusal,
  MAX_LIST_BYTES,
  msg,
  type ColumnChoice,
  type ListSource,
  type Refusal,
} from '@parlour/core';
import { readFile } from '../host/files.ts';
import { accepted, type Call } from './command.ts';
import { Failure, WRONG_USAGE } from './failure.ts';
import { flag, textOf, type Flag } from './flags.ts';

/** The flags that say how to read a word-list file. They go wherever one is named. */
export const LIST_FLAGS: readonly Flag[] = [
  flag('columns', { value: 'WORD[,CLUE]' }),
  flag('sheet', { value: 'NAME' }),
  flag('encoding', { value: 'NAME' }),
];

function givenColumns(call: Call): ColumnChoice | undefined {
  const value = textOf(call, 'columns');
  if (value === undefined || value === 'all') return value;
  const [, word, clue] = /^ *([1-9]\d{0,4}) *(?:, *([1-9]\d{0,4}) *)?$/.exec(value) ?? [];
  if (!word || word === clue) throw new Failure(WRONG_USAGE, msg('cli.usage.columns', { value }));
  return { word: Number(word), clue: clue === undefined ? undefined : Number(clue) };
}

export function listFile(path: string, call: Call): ListSource | Refusal {
  const [columns, sheet] = [givenColumns(call), textOf(call, 'sheet')];
  const file = readFile(path, MAX_LIST_BYTES);
  return isRefusal(file) ? file : { ...file, columns, sheet, encoding: textOf(call, 'encoding') };
}

/** The file that `--words` names, if it was given. */
export function givenList(call: Call): ListSource | undefined {
  const path = textOf(call, 'words');
  if (path !== undefined) return accepted(listFile(path, call));
  const stray = LIST_FLAGS.find(({ name }) => name in call.flags);
  if (!stray) return undefined;
  throw new Failure(WRONG_USAGE, msg('cli.usage.needs-words', { flag: `--${stray.name}` }));
}

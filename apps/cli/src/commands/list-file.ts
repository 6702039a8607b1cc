import { isRefusal, MAX_LIST_BYTES, msg, type ListSource, type Refusal } from '@parlour/core';
import { readFile } from '../host/files.ts';
import { accepted, type Call } from './command.ts';
import { Failure, WRONG_USAGE } from './failure.ts';
import { flag, textOf, type Flag } from './flags.ts';

/** The flags that say how to read a word-list file. They go wherever one is named. */
export const LIST_FLAGS: readonly Flag[] = [flag('encoding', { value: 'NAME' })];

export function listFile(path: string, call: Call): ListSource | Refusal {
  const file = readFile(path, MAX_LIST_BYTES);
  return isRefusal(file) ? file : { ...file, encoding: textOf(call, 'encoding') };
}

/** The file that `--words` names, if it was given. */
export function givenList(call: Call): ListSource | undefined {
  const path = textOf(call, 'words');
  if (path !== undefined) return accepted(listFile(path, call));
  const stray = LIST_FLAGS.find(({ name }) => name in call.flags);
  if (!stray) return undefined;
  throw new Failure(WRONG_USAGE, msg('cli.usage.needs-words', { flag: `--${stray.name}` }));
}

import type { Translate } from '@parlour/core';
import type { Command } from '../commands/command.ts';
import type { Flag } from '../commands/flags.ts';

/** A flag in the reader's language. */
export interface FlagEntry extends Omit<Flag, 'about' | 'suggest'> {
  readonly about: string;
  /** The values worth offering. */
  readonly choices: readonly string[];
}

/** What may be typed after some words, such as `class link`. */
export interface Topic {
  readonly path: readonly string[];
  readonly usage: string;
  readonly about: string;
  /** Its own, without those that every command takes. */
  readonly flags: readonly FlagEntry[];
  readonly variables: readonly (readonly [name: string, about: string])[];
  readonly takesFile: boolean;
  readonly examples: readonly string[];
  readonly children: readonly Topic[];
}

/** Everything that completions and the manual are made from. */
export interface Outline {
  readonly root: Topic;
  readonly common: readonly FlagEntry[];
}

export interface Program {
  readonly games: readonly string[];
  /** The names of the other commands. */
  readonly commands: readonly string[];
  readonly languages: readonly string[];
  readonly common: readonly Flag[];
  readonly find: (path: readonly string[]) => Promise<Command>;
}

export async function outlineOf(program: Program, t: Translate): Promise<Outline> {
  const { games, commands, languages, common, find } = program;

  async function entryOf({ about, suggest, ...flag }: Flag): Promise<FlagEntry> {
    const listed = flag.value?.includes('|') ? flag.value.split('|') : [];
    const choices = flag.value === 'TAG' ? languages : ((await suggest?.()) ?? listed);
    return { ...flag, about: t(about), choices };
  }

  /** In a usage line, a word in lower case is typed as it stands, and leads to a topic of its own. */
  function namesAfter(next = ''): readonly string[] {
    return next
      .split('|')
      .flatMap((word) => (word === 'GAME' ? games : /^[a-z]/.test(word) ? word : []));
  }

  async function topicAt(path: readonly string[]): Promise<Topic> {
    const { usage, about, flags, examples, variables = {} } = await find(path);
    const next = usage.split(' ')[path.length];
    const names = path.length === 0 ? [...games, ...commands] : namesAfter(next);
    return {
      ...{ path, usage, examples },
      about: t(about),
      flags: await Promise.all(flags.map(entryOf)),
      variables: Object.entries(variables).map(([name, text]) => [name, t(text)]),
      takesFile: next === 'FILE',
      children: await Promise.all(names.map((name) => topicAt([...path, name]))),
    };
  }

  return { root: await topicAt([]), common: await Promise.all(common.map(entryOf)) };
}

export const topicsIn = (topic: Topic): Topic[] => [topic, ...topic.children.flatMap(topicsIn)];
export const nameOf = ({ path }: Topic): string => path.at(-1) ?? '';
/** The words that lead to a topic, as the scripts put them together. */
export const keyOf = ({ path }: Topic): string => ['parlour', ...path].join(' ');

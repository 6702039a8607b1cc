import {
  checkOptions,
  loadGame,
  msg,
  type Game,
  type GameRequest,
  type Options,
} from '@parlour/core';
import { accepted, type Call, type Command } from './command.ts';
import { Failure, WRONG_USAGE } from './failure.ts';
import { flag, optionFlag, textOf, type Flag } from './flags.ts';
import { givenList, LIST_FLAGS, namesList } from './list-file.ts';
import { visit } from './visit.ts';

export const SEED: Flag = flag('seed', { value: 'TEXT' });
export const DEAL_FLAGS: readonly Flag[] = [
  SEED,
  flag('daily', { value: 'YYYY-MM-DD', optional: /^(\d|today$)/ }),
];

export function gameFlags(game: Game): Flag[] {
  const words = game.takesLists ? [flag('words', { value: 'FILE' }), ...LIST_FLAGS] : [];
  const own = game.options.map((spec) => optionFlag(game.id, spec));
  return [...own, ...words.filter(({ name }) => !own.some((other) => other.name === name))];
}

/** Beside a list, `--word-lang` is the list's language, which may be any. */
export async function givenOptions(
  game: Game,
  call: Call,
  hasList: boolean = namesList(call),
): Promise<Options> {
  const { flags, host } = call;
  const given = hasList ? { ...flags, 'word-lang': undefined } : flags;
  return accepted(await checkOptions(game.options, given, host.content), WRONG_USAGE).options;
}

export async function requestOf(game: Game, call: Call): Promise<GameRequest> {
  const daily = call.flags.daily === true ? 'today' : call.flags.daily;
  // Each of these decides the puzzle. A seed may still pick from a list.
  const secret = game.options.find(({ kind }) => kind === 'secret')?.name ?? '';
  const clashes = [
    ['daily', 'seed'],
    ['daily', 'words'],
    ['daily', secret],
    ['words', secret],
    ['daily', 'scheme'],
    ['scheme', secret],
    ['path', 'daily'],
    ['path', 'seed'],
  ];
  const clash = clashes.find((names) => names.every((name) => name in call.flags));
  if (clash) {
    const flags = clash.map((name) => `--${name}`);
    throw new Failure(WRONG_USAGE, msg('cli.usage.clash', { flags }));
  }
  const options = await givenOptions(game, call);
  const words = givenList(call);
  return { game: game.id, options, seed: textOf(call, 'seed'), daily, words };
}

function examplesOf({ id, options, takesLists }: Game): string[] {
  const settings = options.flatMap((spec) => {
    if (spec.kind === 'number') return `--${spec.name} ${spec.offered[1] ?? spec.max}`;
    return spec.kind === 'choice' ? `--${spec.name} ${spec.values[1] ?? ''}` : [];
  });
  return [
    ...settings.filter((setting) => !setting.startsWith('--difficulty')).slice(0, 2),
    ...(takesLists ? ['--words spelling.txt'] : []),
    '--daily',
    '--seed 7 --difficulty easy --guest --plain',
  ].map((flags) => `${id} ${flags}`);
}

export async function gameCommand(id: string): Promise<Command> {
  const game = await loadGame(id);
  return {
    usage: id,
    about: msg(`games.${id}.tagline`),
    takes: [0, 0],
    flags: [...gameFlags(game), ...DEAL_FLAGS],
    areas: [id],
    examples: examplesOf(game),
    run: async (call) => visit(call, { to: 'game', ...(await requestOf(game, call)) }),
  };
}

const bare = { takes: [0, 0], flags: [], areas: [], examples: [] } as const;

export const menu: Command = {
  ...bare,
  usage: '',
  about: msg('cli.command.menu'),
  run(call) {
    if (call.json) throw new Failure(WRONG_USAGE, msg('cli.usage.json-needs-game'));
    return visit(call, { to: 'menu' });
  },
};

export const resume: Command = {
  ...bare,
  usage: 'resume',
  about: msg('cli.command.resume'),
  run: (call) => visit(call, { to: 'resume' }),
};

export const open: Command = {
  ...bare,
  usage: 'open CODE-OR-URL',
  about: msg('cli.command.open'),
  // A code that was wrapped or spaced out arrives in pieces.
  takes: [1, Infinity],
  flags: [flag('name', { value: 'TEXT' })],
  run: (call) => visit(call, { to: 'code', code: call.words.join(' ') }),
};

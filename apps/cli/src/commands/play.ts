import {
  loadGame,
  MAX_LIST_BYTES,
  msg,
  openFlow,
  readOptions,
  type Content,
  type Destination,
  type Host,
  type Game,
  type GameRequest,
  type Options,
} from '@parlour/core';
import { isTerminal } from '../host/stdio.ts';
import { readFile } from '../host/files.ts';
import { isDumb } from '../host/locale.ts';
import { thinkInWorker } from '../host/think.ts';
import { complain, print } from '../text/print.ts';
import { accepted, type Call, type Command } from './command.ts';
import { FAILED, Failure, WRONG_USAGE } from './failure.ts';
import { flag, optionFlag, textOf, type Flag } from './flags.ts';

export const SEED: Flag = flag('seed', { value: 'TEXT' });
export const DEAL_FLAGS: readonly Flag[] = [
  SEED,
  flag('daily', { value: 'YYYY-MM-DD', optional: /^(\d|today$)/ }),
];

const STATUSES = { goodbye: 0, 'too-young': 0, failed: FAILED, misused: WRONG_USAGE };

async function frontEnd(call: Call, fullScreen: boolean) {
  if (fullScreen) return (await import('../screen/run.tsx')).runScreen;
  if (call.json) return (await import('../lines/json.ts')).runJson;
  return (await import('../lines/run.ts')).runLines;
}

async function visit(call: Call, destination: Destination): Promise<void> {
  const { lang, guest, json, flags } = call;
  const unattended = json || !isTerminal('stdin');
  const fullScreen = !unattended && isTerminal('stdout') && !flags.plain && !isDumb;
  let isDrawing = false;
  const { content, think } = call.host;
  // A long list may be read before there is a screen to show its progress, or with none to come.
  const readList: Content['readList'] = async (source, tag, onProgress) => {
    if (isDrawing) return content.readList(source, tag, onProgress);
    const { withProgress } = await import('./report.ts');
    const { t } = await call.voice();
    return withProgress(call, t, (report) => content.readList(source, tag, report));
  };
  const host: Host = {
    ...call.host,
    content: { ...content, readList },
    ...(fullScreen && { medium: 'terminal', think: thinkInWorker(think) }),
  };
  const flow = await openFlow(host, { destination, lang, guest, unattended });
  isDrawing = fullScreen;
  if (flow.getSnapshot().screen.kind !== 'closed') {
    const run = await frontEnd(call, fullScreen);
    await run(flow);
  }
  await flow.close();
  const { screen, t, notices } = flow.getSnapshot();
  if (screen.kind === 'closed') {
    for (const notice of notices) complain(t(notice));
    process.exitCode = STATUSES[screen.reason];
    (process.exitCode ? complain : print)(t(screen.message));
  }
  // The coach's thread or an open input could otherwise keep the process waiting.
  process.exit();
}

export function gameFlags(game: Game): Flag[] {
  const words = game.takesLists ? [flag('words', { value: 'FILE' })] : [];
  return [...game.options.map((spec) => optionFlag(game.id, spec)), ...words];
}

export function givenOptions(game: Game, call: Call): Options {
  const tags = call.host.content.languages.map(({ tag }) => tag);
  return accepted(readOptions(game.options, call.flags, tags), WRONG_USAGE).options;
}

function requestOf(game: Game, call: Call): GameRequest {
  const daily = call.flags.daily === true ? 'today' : call.flags.daily;
  // Each of these decides the puzzle. A seed may still pick from a list.
  const secret = game.options.find(({ kind }) => kind === 'secret')?.name ?? '';
  const clashes = [
    ['daily', 'seed'],
    ['daily', 'words'],
    ['daily', secret],
    ['words', secret],
  ];
  const clash = clashes.find((names) => names.every((name) => name in call.flags));
  if (clash) {
    const flags = clash.map((name) => `--${name}`);
    throw new Failure(WRONG_USAGE, msg('cli.usage.clash', { flags }));
  }
  const options = givenOptions(game, call);
  const path = textOf(call, 'words');
  const words = path === undefined ? undefined : accepted(readFile(path, MAX_LIST_BYTES));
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
    run: (call) => visit(call, { to: 'game', ...requestOf(game, call) }),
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
  run: (call) => visit(call, { to: 'code', code: call.words.join(' ') }),
};

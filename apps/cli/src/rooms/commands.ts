import {
  gameIds,
  LIST_GAME,
  loadGame,
  msg,
  readOptions,
  TEST_GAME,
  type OptionSpec,
} from '@parlour/core';
import { MAX_CLOCK, MAX_ROUNDS } from '@parlour/core/tasks';
import { accepted, type Command } from '../shell/commands/command.ts';
import { Failure, WRONG_USAGE } from '../shell/commands/failure.ts';
import { flag, textOf } from '../shell/commands/flags.ts';
import { gameFlags, requestOf, SEED } from '../shell/commands/play.ts';
import { visit } from '../shell/commands/visit.ts';

const ROUNDS: OptionSpec = { name: 'rounds', kind: 'number', min: 1, max: MAX_ROUNDS, offered: [] };
const CLOCK: OptionSpec = { name: 'clock', kind: 'number', min: 0, max: MAX_CLOCK, offered: [] };
const PARTY = 'party';
const NAME = flag('name', { value: 'TEXT', about: msg('cli.flag.room-name') });
const SWITCHES = ['watch', 'hints', 'names', 'no-ranking'].map((name) => flag(name));

const MODES = [flag('turns'), flag('together')];
const SCORING = [
  flag('clock', { value: 'SECONDS' }),
  flag('speed'),
  flag('no-speed'),
  flag('typed-words'),
];

async function host(value?: string): Promise<Command> {
  const game = value !== undefined && gameIds().includes(value) ? await loadGame(value) : undefined;
  const isParty = value === PARTY;
  return {
    usage: `room host ${game?.id ?? (isParty ? PARTY : `GAME|${PARTY}`)}`,
    about: msg('cli.command.room-host'),
    takes: [2, 2],
    flags: [
      ...(isParty ? [] : [flag('rounds', { value: 'N' }), ...MODES]),
      ...SWITCHES,
      ...SCORING,
      NAME,
      ...(game ? gameFlags(game) : []),
      SEED,
    ],
    areas: game ? [game.id] : [],
    examples: [`room host ${game?.id ?? LIST_GAME} --rounds 3`, `room host ${PARTY} --watch`],
    async run(call) {
      const { flags } = call;
      if (!game && !isParty) {
        const values = { name: 'GAME', value: value ?? '', values: [...gameIds(), PARTY] };
        throw new Failure(WRONG_USAGE, msg('option.refused.choice', values));
      }
      if (flags.turns && flags.together) throw new Failure(WRONG_USAGE, msg('cli.usage.one-mode'));
      const { rounds, clock } = accepted(
        readOptions([ROUNDS, CLOCK], flags, []),
        WRONG_USAGE,
      ).options;
      return visit(call, {
        to: 'new-room',
        ...(game
          ? await requestOf(game, call)
          : { game: '', options: {}, seed: textOf(call, 'seed') }),
        mode: isParty ? 'party' : flags.turns ? 'turns' : flags.together ? 'together' : undefined,
        rounds: rounds === undefined ? undefined : Number(rounds),
        hostPlays: !flags.watch,
        switches: {
          ...{ hints: !!flags.hints, names: !!flags.names, unranked: !!flags['no-ranking'] },
          typing: !!flags['typed-words'],
          speed: flags['no-speed'] ? false : flags.speed ? true : undefined,
          clock: clock === undefined ? undefined : Number(clock),
        },
      });
    },
  };
}

const join: Command = {
  usage: 'room join CODE-OR-URL',
  about: msg('cli.command.room-join'),
  // A code is read out in two halves, and may be typed so.
  takes: [2, Infinity],
  flags: [NAME],
  areas: [],
  examples: ['room join 1234 5678', 'room join http://192.168.1.20:3000/rooms/#12345678'],
  run: (call) => visit(call, { to: 'room', invitation: call.words.slice(1).join(' ') }),
};

const either: Command = {
  usage: 'room host|join',
  about: msg('cli.command.room'),
  takes: [0, Infinity],
  flags: [],
  areas: [],
  examples: [
    `room host ${LIST_GAME} --rounds 3`,
    `room host ${PARTY}`,
    `room host ${TEST_GAME} --words week-12.txt --watch --names`,
    ...join.examples,
  ],
  run(call) {
    if (call.words.length === 0 && !call.json) return visit(call, { to: 'room' });
    throw new Failure(WRONG_USAGE, msg('cli.usage.shape', { usage: `parlour ${either.usage}` }));
  },
};

export function roomCommand(action?: string, game?: string): Command | Promise<Command> {
  if (action === 'host') return host(game);
  return action === 'join' ? join : either;
}

import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { isRefusal, loadGame } from '@parlour/core';
import type {
  AnswerTo,
  BoardView,
  CommandName,
  Pushed,
  RequestOf,
} from '@parlour/core/room-server';
import type { View as SpellingView } from '@parlour/core/spell';
import { io } from 'socket.io-client';
import { WebSocket } from 'ws';
import type { Player } from './load.ts';

const ROOM_SIZE = 30;
const { BENCH_MODE: MODE, BENCH_STAGE: HAS_STAGE } = process.env;
/** Simon is left out, as its moves follow its own clock. */
const GAMES = ['hangman', 'garden', ...(MODE === 'turns' ? [] : ['legend', 'spell'])];
/** A party's fight leaves no record to count moves by, and its tune's has moves that the room made. */
const UNCOUNTED = MODE === 'party' ? ['legend', 'simon'] : [];

const playing = (round: number, move: unknown): RequestOf<'play'> => ({
  round,
  id: randomUUID().slice(-20),
  at: 1000,
  moves: [move],
});

/** A whole room makes the same choices, so it finishes together and nobody sits idle. */
async function nextMove({ game, rules, view, turn, round }: BoardView): Promise<unknown> {
  if (game === 'spell') return { type: 'spell', word: (view as SpellingView).cue?.word };
  const moves = (await loadGame(game)).rules[rules - 1]?.moves(view) ?? [];
  return moves[(turn * 37 + round * 11) % moves.length];
}

async function seat(
  url: string,
  code: string,
  greeting: RequestOf<'hello'>,
  extraHeaders: Record<string, string>,
): Promise<Player> {
  const socket = io(url, {
    path: '/api/socket',
    query: { room: code },
    forceNew: true,
    extraHeaders,
  });
  let board: BoardView | undefined;
  let isWatching = false;
  const uncounted = new Set<number>();
  let wake = (): void => undefined;
  /** For each round, how many moves were acknowledged less how many its record holds. */
  const unseen = new Map<number, number>();
  const count = (round: number, change: number) =>
    unseen.set(round, (unseen.get(round) ?? 0) + change);

  /** Protocol 1, which an older checkout speaks, has one event for all commands and one for all pushes. */
  const isOld = greeting.protocol === 1;

  async function ask<Name extends 'hello' | CommandName>(
    name: Name,
    body: RequestOf<Name>,
  ): Promise<AnswerTo<Name>> {
    const [event, message] =
      isOld && name !== 'hello' ? ['command', { type: name, ...body }] : [name, body];
    const answer: unknown = await socket.timeout(60_000).emitWithAck(event, message);
    if (isRefusal(answer)) throw new Error(`The room refused: ${answer.refused}.`);
    board = (answer as AnswerTo<'play'>).board ?? board;
    return answer as AnswerTo<Name>;
  }

  /** As a real player does, this fetches each finished round. */
  async function keep(round: number): Promise<void> {
    const { record } = await ask('record', { round });
    count(round, -(record?.moves.length ?? 0));
  }

  const isHost = (await ask('hello', greeting)).seat === 0;
  if (isHost && HAS_STAGE) await ask('watch', { isOn: true });
  let [kept, answered] = [0, ''];
  const asking: Promise<unknown>[] = [];

  async function set({ round, level, game, task }: NonNullable<Pushed<'all'>['task']>) {
    if (answered === `${round}/${level}`) return;
    answered = `${round}/${level}`;
    const { setting } = (await (await loadGame(game)).race?.()) ?? {};
    await ask('set', { round, level, text: setting?.ask(task).offers[0]?.text ?? '' });
  }

  function hear(news: Partial<Pushed<'all'>>): void {
    board = news.board ?? board;
    if (news.room) isWatching = !!news.own;
    if (news.task) asking.push(set(news.task));
    if (news.room && UNCOUNTED.includes(news.room.game)) uncounted.add(news.room.round);
    if (news.room?.stage === 'results' && news.room.round > kept) {
      kept = news.room.round;
      if (isHost) asking.push(ask('start', { round: kept + 1 }));
      asking.push(keep(kept));
    }
    wake();
  }
  socket.on(isOld ? 'news' : 'all', hear);
  socket.on('board', (pushed: Pushed<'board'>) => hear({ board: pushed }));

  return {
    async getReady() {
      if (!board && isHost) await ask('start', { round: 1 });
      while (!isWatching && (!board || board.winners || board.waitsFor))
        await new Promise<void>((resolve) => (wake = resolve));
    },
    isWatching: () => isWatching,
    async move() {
      if (!board) throw new Error('No round has begun.');
      const { round } = board;
      await ask('play', playing(round, await nextMove(board)));
      count(round, 1);
    },
    async leave() {
      const { board: last } = await ask('look', {});
      if (last && last.round > kept) count(last.round, -last.turn);
      socket.off(isOld ? 'news' : 'all');
      await Promise.all(asking);
      socket.disconnect();
      for (const round of uncounted) unseen.delete(round);
      return [...unseen.values()].reduce((sum, moves) => sum + Math.abs(moves), 0);
    },
  };
}

/** Opens a room and seats its players, who all come from one address. */
export async function fillRoom(
  url: string,
  number: number,
  size: number,
): Promise<{ code: string; players: Player[] }> {
  const { protocol } = (await (await fetch(`${url}api/health`)).json()) as AnswerTo<'health'>;
  const from = { 'X-Forwarded-For': `2001:db8::${number}` };
  const token = randomUUID();
  const game = GAMES[number % GAMES.length];
  const plan = {
    game,
    mode: MODE,
    options: {},
    lang: 'en',
    rounds: 20,
    hostPlays: true,
  };
  const response = await fetch(`${url}api/rooms`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...from },
    body: JSON.stringify({ protocol, token, plan, switches: {} }),
  });
  const { code } = (await response.json()) as { code: string };
  const tokens = [token, ...Array.from({ length: size - 1 }, () => randomUUID())];
  const seating = tokens.map((one) => seat(url, code, { protocol, token: one }, from));
  return { code, players: await Promise.all(seating) };
}

/** Fills rooms of 30. */
export async function roomPlayers(url: string, count: number): Promise<Player[]> {
  const players: Player[] = [];
  for (let room = 0; room < count / ROOM_SIZE; room++)
    players.push(...(await fillRoom(url, room, ROOM_SIZE)).players);
  return players;
}

/** Each sends the same message as a player of Hangman. */
export async function echoPlayers(url: string, count: number): Promise<Player[]> {
  const players: Player[] = [];
  while (players.length < count) {
    const socket = new WebSocket(url);
    await once(socket, 'open');
    players.push({
      async move() {
        socket.send(
          JSON.stringify({ type: 'play', ...playing(1, { type: 'letter', letter: 'e' }) }),
        );
        await once(socket, 'message');
      },
      leave() {
        socket.close();
        return Promise.resolve(0);
      },
    });
  }
  return players;
}

import type { Flow, LiveRoom, PlayScreen } from '@parlour/core';
import { complain, printJson } from '../kit/text/print.ts';
import { openInput } from '../shell/lines/input.ts';
import { watchNotices } from '../shell/lines/notices.ts';
import { blockSentences } from '../shell/lines/sentences.ts';
import { commandIn, opening, replyFields, takeTurn, type Reply } from '../shell/lines/turn.ts';
import { roomFields } from './fields.ts';
import { roomOnScreen, roomTurn } from './lines.ts';

/** A room for programs: still one line out for each line in, so news waits until it is asked for. */
export async function runRoomJson(flow: Flow, first: LiveRoom): Promise<void> {
  let room = first;
  const newNotices = watchNotices(flow);
  let told: string | undefined;

  function boardNow(): PlayScreen | undefined {
    const { screen } = flow.getSnapshot();
    return screen.kind === 'play' && screen.room ? screen : undefined;
  }

  async function pageLines(): Promise<string[]> {
    const { screen, t } = flow.getSnapshot();
    return screen.kind === 'page' && screen.room
      ? [
          t(screen.title),
          ...(await blockSentences(screen.blocks, t)),
          ...(screen.field ? [t(screen.field.label)] : []),
        ]
      : [];
  }

  async function answer(reply: Reply): Promise<void> {
    // A server that is out of reach would hold the answer up for minutes.
    if (!room.getSnapshot().trouble) await room.look();
    const { t } = flow.getSnapshot();
    const status = room.getSnapshot();
    const { game, stage, round, offers = [] } = status;
    const board = boardNow();
    const moment = `${board?.matchId} ${stage} ${round}`;
    const isNew = told !== moment;
    told = moment;
    const news = board ? opening(flow, board.match.getSnapshot()) : await pageLines();
    const lines = [
      ...new Set([...reply.lines, ...(isNew || (!board && reply.lines.length === 0) ? news : [])]),
    ];
    newNotices().forEach(complain);
    const fields = board
      ? await replyFields(flow, board, { ...reply, lines })
      : {
          game,
          status: 'playing',
          view: null,
          moves: offers.map((text) => `/set ${text}`),
          text: lines.join('\n'),
          refused: reply.refused,
        };
    printJson({ ...fields, room: roomFields(status, t) });
  }

  /** A program that was removed asks for its seat again with each line, as the host may relent. */
  async function askToReturn(): Promise<void> {
    if (!room.getSnapshot().hasEnded || (await room.look())?.refused !== 'removed') return;
    await flow.go({ to: 'room', invitation: room.getSnapshot().code });
    room = roomOnScreen(flow) ?? room;
  }

  async function take(line: string): Promise<Reply> {
    await askToReturn();
    const { t } = flow.getSnapshot();
    // The line is meant for the room as it is now, and a round may have begun a moment ago.
    const ending =
      boardNow()?.match.getSnapshot().status === 'playing' && !room.getSnapshot().hasEnded
        ? undefined
        : await room.look();
    if (ending) return { lines: [t(ending.message)], refused: ending.refused };
    const board = boardNow();
    const reply =
      (await roomTurn(flow, room, line)) ?? (board && (await takeTurn(flow, board, line)));
    if (reply) return reply;
    if (commandIn(line) === 'look') return { lines: [] };
    if (commandIn(line) === 'help') return { lines: [t('room.commands')] };
    const { offers, players } = room.getSnapshot();
    if (offers) return { lines: await pageLines(), refused: 'setting' };
    if (players.some(({ isSetter }) => isSetter) && room.getSnapshot().stage === 'playing')
      return { lines: await pageLines(), refused: 'wait' };
    const refused = room.getSnapshot().stage === 'playing' ? 'next-round' : 'no-round';
    return { lines: [t(`room.refused.${refused}`)], refused };
  }

  const readLine = openInput();
  await answer({ lines: [] });
  for (let line; (line = await readLine()) !== undefined;) {
    if (commandIn(line) === 'quit') return answer({ lines: [] });
    await answer(await take(line));
  }
}

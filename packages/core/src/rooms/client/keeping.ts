// What stays on the device after a room: the ticket, a player's rounds, and a teacher's grid.
import { queue } from '../../base/signal.ts';
import type { GameRecord } from '../../engine/record.ts';
import type { Session } from '../../shell/session.ts';
import { matchSaver } from '../../storage/match-saver.ts';
import type { Player } from '../../storage/player.ts';
import { HOST_SEAT, type RoomView } from '../rules/protocol.ts';
import type { Connection, Update } from './connection.ts';
import { handInKeeper } from './hand-ins.ts';
import { keepTicket, type KeptTicket } from './tickets.ts';

export interface Kept {
  /** The latest round that is among the player's games. */
  readonly saved?: { readonly round: number; readonly id: string };
  /** For the host of a word list: the class's grid, and a count that grows as it fills. */
  readonly grid?: { readonly id?: string; readonly changes: number };
}

interface Keeper {
  /** `before` is the room as it was last heard of. */
  readonly keep: (update: Update, ownSeat?: number, before?: RoomView) => void;
  readonly note: (parts: Partial<KeptTicket>) => Promise<void>;
  readonly forgetTicket: () => void;
  /** Asks the server for the player's records of the rounds that have ended. */
  readonly fetchRounds: (room: RoomView, connection: Connection) => Promise<void>;
  /** Resolves once all that has come is on the device. */
  readonly stored: () => Promise<void>;
}

export function openKeeper(
  session: Session,
  player: Player,
  first: KeptTicket,
  changed: (kept: Kept) => void,
): Keeper {
  const inOrder = queue();
  const keepHandIns = handInKeeper(session, first.code);
  let ticket: KeptTicket | undefined = first;
  let [savedRound, gridChanges] = [0, 0];
  /** The latest round is asked for on every visit, as its id is what Replay needs. */
  let sought = Math.max(0, first.kept - 1);

  const stored = (): Promise<void> => inOrder(() => undefined);
  const note = (parts: Partial<KeptTicket>): Promise<void> =>
    inOrder(() => keepTicket(player, first.code, (ticket &&= { ...ticket, ...parts })));
  const changeGrid = (id?: string): void => changed({ grid: { id, changes: ++gridChanges } });

  async function keepRound(record: GameRecord, round: number): Promise<void> {
    const id = await matchSaver(player)(record);
    if (round < savedRound) return;
    savedRound = round;
    changed({ saved: { round, id } });
  }

  /** In this order, so that a ticket stops awaiting hand-ins only once the last are safe. */
  function keep(
    { seat, room, record, handIns }: Update,
    ownSeat?: number,
    before?: RoomView,
  ): void {
    const isHost = ownSeat === HOST_SEAT;
    const round = record?.room?.round;
    if (isHost && room && room.assignment !== before?.assignment) void inOrder(() => changeGrid());
    if (handIns) void inOrder(async () => changeGrid(await keepHandIns(handIns)));
    if (record && round) void inOrder(() => keepRound(record, round));
    if (!room) return;
    const { alias, name } = room.players.find((one) => one.seat === ownSeat) ?? {};
    if (seat === undefined && room.stage === before?.stage && name === ticket?.name) return;
    const awaitsHandIns = isHost && room.list !== undefined && room.stage === 'playing';
    void note({ used: session.host.clock.date().getTime(), alias, name, isHost, awaitsHandIns });
  }

  async function fetchRounds(room: RoomView, connection: Connection): Promise<void> {
    const finished = room.round - (room.stage === 'playing' ? 1 : 0);
    // A round that is opened again for latecomers is looked for again.
    for (sought = Math.min(sought, finished); sought < finished;) {
      await stored();
      const round = sought + 1;
      if (savedRound !== round && (await connection.send({ type: 'record', round }))) return;
      await note({ kept: ++sought });
    }
  }

  function forgetTicket(): void {
    ticket = undefined;
    void note({});
  }

  return { keep, note, forgetTicket, fetchRounds, stored };
}

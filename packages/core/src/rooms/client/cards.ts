// A class's card, in a room that plays a list. Its proof tells the class's teacher whose seat this is,
// and tells the server and the other players nothing.
import { service } from '../../shell/hooks.ts';
import type { Player } from '../../storage/player.ts';
import { MAX_PROOFS } from '../rules/limits.ts';
import { HOST_SEAT, type RoomView } from '../rules/protocol.ts';
import type { Connection } from './connection.ts';

/** What a proof is of, so that it is no use in another seat or room. */
export const seatName = (code: string, seat: number): string => `${code}/${seat}`;

/** Gives a function that takes the room whenever it changes, and shows the player's cards once. */
export function cardShower(
  player: Player,
  code: string,
  connection: Connection,
): (room: RoomView, seat?: number) => Promise<void> {
  let isShown = false;
  return async ({ list }, seat = HOST_SEAT) => {
    if (isShown || list === undefined || seat === HOST_SEAT) return;
    // A script that did not load is asked for again at the room's next change.
    const all = await service('proveSeat')?.(player, seatName(code, seat)).catch(() => undefined);
    isShown = all !== undefined;
    if (all?.length) void connection.send({ type: 'prove', proofs: all.slice(-MAX_PROOFS) }, true);
  };
}

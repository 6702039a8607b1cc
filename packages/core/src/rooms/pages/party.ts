// A party needs no form: one press opens a room for it, or begins it in a room that is open.
import { isRefusal } from '../../base/refusal.ts';
import { onOrOff } from '../../shell/actions.ts';
import { action, type Action, type Outcome } from '../../shell/controller.ts';
import type { Session } from '../../shell/session.ts';
import { PAUSE, start } from '../client/commands.ts';
import type { Joiner } from '../client/join.ts';
import { modeNote } from '../client/night-words.ts';
import type { RoomSession } from '../client/session.ts';
import type { Plan } from '../rules/protocol.ts';
import { asHost } from './host-key.ts';
import { isPlayingHost, keepHostPlays } from './host-plays.ts';
import { usualSwitches } from './switch-rows.ts';

/** The server chooses the games and the rounds. */
export const partyPlan = (session: Session, hostPlays: boolean): Plan => ({
  ...{ game: '', options: {}, rounds: 1 },
  ...{ mode: 'party', lang: session.lang(), hostPlays },
});

async function beginIn(session: Session, room: RoomSession): Promise<Outcome> {
  const { view } = room.getSnapshot();
  const plan = partyPlan(session, isPlayingHost(room));
  const refusal = await room.send({ type: 'plan', plan });
  // In a lobby, people may still be coming.
  if (!refusal && view?.stage === 'results') await room.send(start(view));
  return refusal ?? room.to();
}

export function partyAction(session: Session, joiner: Joiner, current?: RoomSession): Action {
  const { room: usual = {} } = session.player.profile().options;
  const plan = partyPlan(session, usual.hostPlays !== false);
  const switches = { ...usualSwitches(usual, false), unranked: false };
  const open = () =>
    asHost(session, async (typed) => {
      const opened = await joiner.host(plan, switches, typed);
      return isRefusal(opened) ? opened : opened.to();
    });
  const run = current ? () => beginIn(session, current) : open;
  return action('party', run, { icon: '🎉', detail: modeNote('party') });
}

/** With no form, this is asked in the lobby: a television does not play. */
export function playsRow(session: Session, room: RoomSession, isPlayer: boolean): Action {
  async function flip(): Promise<Outcome> {
    await keepHostPlays(session, !isPlayer);
    return room.send({ type: 'plan', plan: partyPlan(session, !isPlayer) });
  }
  return action('host-plays', flip, { icon: '🎲', value: onOrOff(isPlayer) });
}

/** A party that ran on behind the list of games would be in a round by the time that one was picked. */
export function anotherGameAction(room: RoomSession): Action {
  async function run(): Promise<Outcome> {
    const isRunning = room.getSnapshot().view?.clock?.for === 'next';
    const refusal = isRunning ? await room.send(PAUSE) : undefined;
    return refusal ?? room.to('room-game');
  }
  return action('room-game', run, { icon: '🔄', role: 'minor' });
}

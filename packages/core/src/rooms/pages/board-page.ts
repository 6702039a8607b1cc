import { msg } from '../../base/message.ts';
import { languageAction, muteAction } from '../../shell/actions.ts';
import {
  action,
  back,
  offered,
  page,
  stay,
  type Controller,
  type Outcome,
} from '../../shell/controller.ts';
import { goBack, reopen } from '../../shell/navigation.ts';
import { shownOptions } from '../../shell/play/preferences.ts';
import type { Session } from '../../shell/session.ts';
import type { RoundGame } from '../client/round-game.ts';
import { roundName } from '../client/status.ts';
import type { RoomSession } from '../client/session.ts';
import { hostsControls } from './hosts-controls.ts';
import { endAction } from './questions.ts';

/** A party moves on by itself, so after a look at their last move a player is shown how the round went. */
const LAST_LOOK_MS = 2500;

function confirmGivingUp(session: Session, { game, match }: RoundGame): Controller {
  async function resign(): Promise<Outcome> {
    await session.preview(reopen);
    // It is safe on the device, and the screen need not wait for a server that is away.
    void match.resign();
    return undefined;
  }
  return page({
    id: 'give-up',
    game: game.id,
    title: msg('give-up.title'),
    isQuestion: true,
    blocks: [{ kind: 'text', text: msg('room.give-up') }],
    choices: [
      back(reopen, { label: msg('choice.keep-playing') }),
      action('resign', resign, { icon: '🚩', role: 'danger' }),
    ],
  });
}

/** A round of a room, on its game's usual screen. */
export function boardPage(session: Session, room: RoomSession): Outcome {
  const { playing, view: first } = room.getSnapshot();
  if (!playing || !first) return goBack;
  const { game, match, round } = playing;
  session.need(game.id, ...(game.areas ?? []));

  function stateNow() {
    const { view = first } = room.getSnapshot();
    const { status, hasHint } = match.getSnapshot();
    const isOn = view?.stage === 'playing';
    return {
      isOn,
      clock: room.isHost() && view?.clock?.for,
      isOver: status !== 'playing',
      hasHint: hasHint && view?.switches.hints === true,
    };
  }

  return {
    controls: () => game.controls?.(match.getSnapshot().view),
    // The standings change all the time, and the board is drawn again only when its choices do.
    watch(gameEnded) {
      let before = stateNow();
      let stopWaiting: (() => void) | undefined;
      let isShown = true;
      function check(): void {
        const [now, then] = [stateNow(), before];
        before = now;
        if (now.isOver !== then.isOver) gameEnded();
        if (then.isOn && !now.isOn && first?.mode === 'party' && session.can.draw) {
          const leave = (): void => void session.go(() => (isShown ? room.to() : undefined));
          stopWaiting = session.host.clock.after(LAST_LOOK_MS, leave);
        }
        if (JSON.stringify(now) !== JSON.stringify(then)) session.redraw();
      }
      const stops = [
        match.subscribe(check),
        room.subscribe(check),
        () => match.pause('away', true),
        () => void (isShown = false),
        () => stopWaiting?.(),
      ];
      match.pause('away', false);
      return () => stops.forEach((stop) => stop());
    },
    draw() {
      const { isOn, isOver, hasHint } = stateNow();
      return {
        kind: 'play',
        game: game.id,
        title: msg(`games.${game.id}.title`),
        subtitle: roundName(first),
        match,
        matchId: `${room.ticket.code}/${round}`,
        narration: game.narration,
        options: shownOptions(session, game, playing, first.list !== undefined),
        room: room.live,
        choices: offered([
          isOver &&
            action('again', goBack, {
              label: msg(isOn ? 'room.standings' : 'room.see-results'),
              icon: '🏁',
              role: 'primary',
            }),
          action('rules', room.to('room-play', 'room-rules'), { icon: '📖' }),
          hasHint && action('hint', stay(match.hint), { icon: '💡' }),
          muteAction(session),
          ...hostsControls(session, room, room.getSnapshot().view ?? first),
          isOn && room.isHost() && endAction(session, room, first),
          !isOver &&
            action('resign', () => confirmGivingUp(session, playing), {
              icon: '🚩',
              role: 'danger',
            }),
          languageAction(session),
          back(goBack, { label: msg('room.room') }),
        ]),
      };
    },
  };
}

// Puts the stage on a room's own page.
import type { Tone } from '../../base/sound.ts';
import { gameIds, loadGame } from '../../engine/catalogue.ts';
import type { Show } from '../../engine/show.ts';
import { muteAction, onOrOff } from '../../shell/actions.ts';
import type { Block } from '../../shell/blocks.ts';
import { action, offered, type Action, type Controller } from '../../shell/controller.ts';
import { shownOptions } from '../../shell/play/preferences.ts';
import type { Session } from '../../shell/session.ts';
import type { RoomSession } from '../client/session.ts';
import { reopenOnChange } from '../client/watching.ts';
import type { RoomView } from '../rules/protocol.ts';
import { liveStage, type Setting } from './live-stage.ts';
import type { StageBlock } from './model.ts';

async function blockFor(
  session: Session,
  room: RoomSession,
  first: RoomView,
  parts: Pick<Setting, 'sound' | 'ownPuzzle'>,
): Promise<(StageBlock & { stage: ReturnType<typeof liveStage>; show?: Show }) | undefined> {
  if (!gameIds().includes(first.game)) return undefined;
  const game = await loadGame(first.game);
  const { show } = (await game.race?.()) ?? {};
  session.need(game.id, ...(game.areas ?? []));
  return {
    kind: 'stage',
    game: game.id,
    show,
    hasDragon: !!first.dragon,
    options: { ...shownOptions(session, game, first, true), ...(first.isClass && show?.inClass) },
    stage: liveStage(room, { clock: session.host.clock, first, show, ...parts }),
  };
}

export async function staged(
  session: Session,
  room: RoomSession,
  page: Controller,
): Promise<Controller> {
  session.need('stage');
  const dealOf = (view?: RoomView): string =>
    JSON.stringify([view?.game, view?.options, view?.mode, view?.isClass]);
  const { view: first } = room.getSnapshot();
  let jingle: readonly Tone[] | undefined;

  /** One screen speaks for the room, and not thirty phones. */
  function sound(tones: readonly Tone[]): void {
    if (!room.isHost()) return;
    jingle = [...tones];
    session.redraw();
  }

  function puzzleNow(): unknown {
    const { own, view } = room.getSnapshot();
    return view?.stage === 'playing' && own?.round === view.round ? own.reveal : undefined;
  }
  /** A host's screen may be the television, so there a setter's puzzle waits to be asked for. */
  let shownRound: number | undefined;
  const isShown = (): boolean => !room.isHost() || shownRound === room.getSnapshot().own?.round;
  const ownPuzzle = (): unknown => (isShown() ? puzzleNow() : undefined);
  const block = first && (await blockFor(session, room, first, { sound, ownPuzzle }));

  function ownInWords(): Block[] {
    const own = ownPuzzle();
    const lines = (own !== undefined && block?.show?.inWords?.(own)) || [];
    return lines.map((text) => ({ kind: 'text', text, isSecret: true }));
  }

  function flip(): undefined {
    shownRound = isShown() ? undefined : room.getSnapshot().own?.round;
    block?.stage.draw();
  }

  return {
    ...page,
    watch(roundEnded) {
      const dealNow = (): string => dealOf(room.getSnapshot().view);
      const stops = [
        page.watch?.(roundEnded),
        reopenOnChange(session, [room], dealNow, dealOf(first)),
      ];
      return () => stops.forEach((stop) => stop?.());
    },
    draw() {
      const drawn = page.draw();
      if (drawn.kind !== 'page' || !block) return drawn;
      // They have no numbers, so that the room's own choices keep theirs.
      const more = offered([
        !!puzzleNow() && action('show-own', flip, { icon: '🔍', value: onOrOff(isShown()) }),
        muteAction(session),
      ]).map((one): Action => ({ ...one, role: 'minor', isUnnumbered: true }));
      const choices: readonly Action[] = drawn.choices;
      return {
        ...drawn,
        blocks: [block, ...drawn.blocks, ...ownInWords()],
        choices: room.isHost() ? [...choices.slice(0, -1), ...more, ...choices.slice(-1)] : choices,
        jingle,
      };
    },
  };
}

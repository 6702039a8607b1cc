import type { Clock } from '../../base/clock.ts';
import type { Translate } from '../../base/message.ts';
import { isRefusal, refuse, type Refusal } from '../../base/refusal.ts';
import { queue, signal } from '../../base/signal.ts';
import type { Think } from '../../engine/coach/jobs.ts';
import type { AnyMove, Game, Milliseconds } from '../../engine/game.ts';
import type { Race } from '../../engine/race.ts';
import { gameClock } from '../../match/game-clock.ts';
import type { Frame, Match } from '../../match/types.ts';
import type { BoardView } from '../rules/protocol.ts';
import { remoteFrame } from './remote-frame.ts';

/** The first level comes with a new screen, which needs a moment's look before anything flashes. */
const FIRST_LOOK_MS = 1500;

interface Surroundings {
  readonly clock: Clock;
  readonly think: Think;
  readonly typed: boolean;
  readonly translator: () => Translate | undefined;
  readonly allowsHints: () => boolean;
  /** Moves go in order. Each resolves once the server has answered, and any new board has been handed to `take`. */
  readonly send: (moves: readonly AnyMove[], at: Milliseconds) => Promise<Refusal | undefined>;
  readonly countHint: () => Promise<Refusal | undefined>;
}

export interface RemoteMatch {
  readonly match: Match;
  /** Shows the board as the server now has it. */
  readonly take: (board: BoardView) => void;
  /** Whether it is over, or held until the next level. */
  readonly isWaiting: () => boolean;
}

/**
 * Plays a game that a room's server holds. A move shows once the server has it safe. Game time is the
 * player's own, and stands still while a move is on its way or the others are awaited, so a slow
 * connection costs none of it.
 */
export function remoteMatch(
  game: Game,
  race: Race<unknown, AnyMove>,
  first: BoardView,
  surroundings: Surroundings,
): RemoteMatch {
  const { think, typed, allowsHints } = surroundings;
  const { lockstep } = race;
  let board = first;
  let pending: string | undefined;
  let lastSent: Promise<void> = Promise.resolve();
  let sending = 0;
  const frameNow = (events?: readonly unknown[]): Frame =>
    remoteFrame(game, board, race, { typed, events });
  const shown = signal(frameNow());
  const inOrder = queue();
  const pauses = new Set<string>();
  const clock = gameClock(surroundings.clock, first.at, () => void tick());

  function show(frame: Frame): void {
    const serial = shown.getSnapshot().serial + 1;
    shown.publish({ ...frame, serial, paused: pauses.size > 0 });
  }

  function remark(news: Partial<Frame>): void {
    const quiet = { events: [], tones: [], said: [], mood: undefined, refused: undefined };
    show({ ...shown.getSnapshot(), ...quiet, ...news });
  }

  const decline = ({ refused, message }: Refusal): void =>
    remark({ said: [message], mood: 'refused', refused });

  function send(moves: readonly AnyMove[], at: Milliseconds): Promise<void> {
    const { winners, waitsFor } = board;
    clock.stop('sending', ++sending > 0);
    // It is handed over at once, even behind others, so that it is kept from this moment.
    const sent = winners ? refuse('match', 'over') : surroundings.send(moves, at);
    lastSent = inOrder(async () => {
      const refusal = await sent;
      // What was pressed before the end of a level or a game had shown must not hide that.
      const isOvertaken = !winners && !waitsFor && (board.winners ?? board.waitsFor);
      if (refusal && !isOvertaken) decline(refusal);
      clock.stop('sending', --sending > 0);
      beginLevel();
    });
    return settled();
  }

  async function settled(): Promise<void> {
    for (let awaited; awaited !== lastSent;) await (awaited = lastSent);
  }

  function tick(): Promise<void> | undefined {
    const { wakeAt } = board;
    return sending === 0 && wakeAt !== undefined && wakeAt <= clock.now()
      ? send([{ type: 'tick' }], wakeAt)
      : undefined;
  }

  function play(...moves: readonly AnyMove[]): Promise<void> {
    pending = undefined;
    void tick();
    return send(moves, clock.now());
  }

  let hasLooked = typed;
  /** Nobody presses Start in a room: a level begins as soon as it is open and the player is there. */
  function beginLevel(): void {
    const isReady = hasLooked && sending === 0 && pauses.size === 0 && !board.waitsFor;
    const move = isReady && !shown.getSnapshot().refused && lockstep?.begin(board.view, typed);
    if (move) void play(move);
  }

  function take(next: BoardView): void {
    const hasMoved = next.turn !== board.turn || !!next.winners !== !!board.winners;
    if (!hasMoved && next.waitsFor === board.waitsFor) return;
    const { hint } = shown.getSnapshot();
    board = next;
    const frame = frameNow(hasMoved ? next.events : []);
    const isUnused = hint?.lasts && frame.moves.some((move) => move.typed === hint.typed);
    clock.stop('waiting', !!next.waitsFor);
    clock.reach(next.at);
    clock.setAlarm(next.wakeAt);
    show(isUnused ? { ...frame, hint } : frame);
    beginLevel();
  }

  function type(line: string): Promise<void> {
    const parsed = board.winners
      ? refuse('match', 'over')
      : board.waitsFor
        ? refuse('room', 'wait')
        : game.parse(line, board.view, pending, surroundings.translator());
    pending = 'pending' in parsed ? parsed.pending : undefined;
    if (isRefusal(parsed)) decline(parsed);
    else if ('prompt' in parsed) remark({ prompt: parsed.prompt });
    else return play(...parsed.moves);
    return settled();
  }

  async function findHint({
    view,
    rules,
  }: BoardView): Promise<NonNullable<Frame['hint']> | Refusal> {
    if (!allowsHints()) return refuse('room', 'no-hints');
    const job = { kind: 'hint', game: game.id, rules, view } as const;
    const found = shown.getSnapshot().hasHint ? await think(job).catch(() => undefined) : undefined;
    if (!found) return refuse('match', 'no-hint');
    return (await surroundings.countHint()) ?? { ...found, typed: game.format(found.move, view) };
  }

  async function hint(): Promise<void> {
    const { turn } = board;
    const found = await findHint(board);
    if (turn !== board.turn) return;
    if (isRefusal(found)) decline(found);
    else remark({ hint: found, said: found.why, mood: 'hint' });
  }

  function pause(reason: string, isPaused: boolean): void {
    const wasPaused = pauses.size > 0;
    if (isPaused) pauses.add(reason);
    else pauses.delete(reason);
    if (wasPaused === pauses.size > 0) return;
    const again = wasPaused ? (game.afterPause?.(board.view) ?? []) : [];
    if (again.length > 0) void send(again, clock.now());
    clock.stop('paused', !wasPaused);
    shown.publish({ ...shown.getSnapshot(), tones: [], paused: !wasPaused });
    beginLevel();
  }

  // A game is taken up from where the server has it, which may be in the middle of a tune.
  const resumption =
    !first.winners && !first.waitsFor && game.resume?.(first.view, typed ? 'lines' : 'screen');
  if (resumption) void play(resumption);
  if (lockstep && !hasLooked) {
    surroundings.clock.after(FIRST_LOOK_MS, () => {
      hasLooked = true;
      beginLevel();
    });
  }
  return {
    take,
    isWaiting: () => !!(board.winners ?? board.waitsFor),
    match: {
      subscribe: shown.subscribe,
      getSnapshot: shown.getSnapshot,
      play: (move) => play(move),
      resign: () => play({ type: 'resign' }),
      now: clock.now,
      ...{ type, hint, settled, pause },
    },
  };
}

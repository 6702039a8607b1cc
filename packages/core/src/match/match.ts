import * as v from 'valibot';
import type { Clock } from '../base/clock.ts';
import { msg, type Message, type Translate } from '../base/message.ts';
import { isRefusal, refuse, type Refusal } from '../base/refusal.ts';
import { queue, signal } from '../base/signal.ts';
import type { Think } from '../engine/coach/jobs.ts';
import type { AnyMove, Milliseconds, Seat } from '../engine/game.ts';
import type { GameRecord } from '../engine/record.ts';
import { referee, seatOf, type Position } from '../engine/referee.ts';
import { endingOf, type RecordedGame } from '../engine/replay.ts';
import { frameOf } from './frame.ts';
import { gameClock } from './game-clock.ts';
import { tryTimes } from './try-times.ts';
import type { Frame, Match } from './types.ts';

/** The engine's side of a match. Front ends never get the position, which holds the secrets. */
export interface LocalMatch {
  readonly match: Match;
  /** The game as it stands, which may be ahead of the screen. */
  readonly current: () => RecordedGame;
  /** Resolves once every move so far is saved, which may be after it is shown. */
  readonly saved: () => Promise<void>;
  /** Drops this window's latest moves, and shows the game as another window has finished it. */
  readonly endAs: (finished: RecordedGame) => void;
  /** Hears of each save that ends after its frame was shown, and so perhaps of a fork or a failure. */
  readonly onLateSave: (listener: () => void) => () => void;
}

interface Surroundings {
  readonly clock: Clock;
  readonly think: Think;
  /** Stores a record and gives its id, which changes when it had to fork. */
  readonly save: (record: GameRecord) => Promise<string>;
  /** Says whether it has made a record safe without waiting, so that its frame can be shown at once. */
  readonly handOver?: (record: GameRecord) => boolean;
  /** Whether moves are typed lines. */
  readonly typed?: boolean;
  readonly translator?: () => Translate | undefined;
  /** What follows the game's own conclusion. It is asked for once the finished game is saved. */
  readonly afterword?: () => Promise<readonly Message[]>;
}

/** How long the computer waits before it tries again for a move that failed to come. */
const RETRY_MS = 2000;

/** Plays a game on this device, where everyone at the table shares one screen. */
export function startMatch(start: RecordedGame, surroundings: Surroundings): LocalMatch {
  const { game, rules } = start;
  const { think, save, handOver, afterword, typed = false } = surroundings;
  let position: Position = start;
  let { record } = start;
  let { id } = record;
  let pending: string | undefined;
  let thinking: Promise<void> | undefined;
  /** The frames up to this one are of moves that were dropped. */
  let dropped = -1;

  function narrate(events?: readonly unknown[], { state, at } = position): Frame {
    const winners = rules.outcome(state)?.winners;
    return { ...frameOf(start, { view: rules.view(state), winners, events, typed }), at };
  }

  // `latest` runs ahead of what is shown while a frame waits for its save.
  let latest = narrate();
  if (position.turn > 0 && !record.ending) {
    latest = { ...latest, said: [msg('match.resumed'), ...latest.said] };
  }
  const shown = signal(latest);
  const lateSaves = signal(undefined);
  const [saves, frames] = [queue(), queue()];
  const pauses = new Set<string>();
  const clock = gameClock(surroundings.clock, position.at, () => {
    catchUp();
    askComputer();
  });
  const wakeAt = (): Milliseconds | undefined =>
    record.ending ? undefined : rules.wakeAt?.(position.state);

  function show(frame: Frame, changed?: GameRecord): void {
    const next = (latest = { ...frame, serial: latest.serial + 1 });
    // While there is nothing to do but watch, time waits for the screen, so that nothing is missed.
    if (changed && next.moves.length === 0 && wakeAt() !== undefined) clock.stop(next, true);
    const ask = next.status === 'playing' ? undefined : afterword;
    const isSafe = !ask && (!changed || handOver?.({ ...changed, id }));
    const saved = saves(async () => {
      if (!changed) return;
      id = await save({ ...changed, id });
      if (isSafe) lateSaves.publish(undefined);
    });
    void frames(async () => {
      if (!isSafe) await saved;
      clock.stop(next, false);
      if (next.serial <= dropped) return;
      const more = ask ? await ask() : [];
      shown.publish({
        ...next,
        conclusion: [...next.conclusion, ...more],
        paused: pauses.size > 0,
      });
    });
  }

  /** A frame in which the game has not moved on. */
  function remark(news: Partial<Frame>, changed?: GameRecord): void {
    const prompt = game.narration.prompt(latest.view);
    const quiet = { events: [], tones: [], said: [], mood: undefined, refused: undefined, prompt };
    show({ ...latest, ...quiet, ...news }, changed);
  }

  function decline({ refused, message }: Refusal): void {
    remark({ said: [message], mood: 'refused', refused });
  }

  /** Records a move if the referee allows it, and gives its frame. */
  function step(seat: Seat, move: AnyMove, at: Milliseconds): { frame: Frame } | Refusal {
    const ruling = referee(position, seat, move, at);
    if (isRefusal(ruling)) return ruling;
    if (!v.is(game.schemas.move, move)) return refuse('match', 'unrecordable');
    const played = surroundings.clock.date().getTime();
    const tried = record.lesson && tryTimes(record, position, ruling.position, played);
    position = ruling.position;
    pending = undefined;
    record = {
      ...record,
      moves: [...record.moves, { at, move }],
      played,
      ...(tried && { tried }),
      ending: endingOf(position),
    };
    const frame = narrate(ruling.events);
    const { hint } = latest;
    const isUnused = hint?.lasts && frame.moves.some(({ typed }) => typed === hint.typed);
    return { frame: isUnused ? { ...frame, hint } : frame };
  }

  /** Shows a move's frame, and waits for whoever is next: a player, the clock or the computer. */
  function advance(frame: Frame): void {
    show(frame, record);
    clock.setAlarm(wakeAt());
    askComputer();
  }

  function askComputer(): void {
    if (thinking || record.ending || !game.computerToMove?.(latest.view)) return;
    const asked = position;
    const said = latest.refused ? [] : latest.said;
    thinking = think({ kind: 'reply', game: game.id, rules: record.rules, view: latest.view })
      .catch(() => undefined)
      .then((move) => {
        thinking = undefined;
        if (position !== asked) {
          askComputer();
          return;
        }
        const result = move ? step('computer', move, clock.now()) : refuse('match', 'no-reply');
        if (isRefusal(result)) {
          if (latest.refused !== result.refused) decline(result);
          clock.setAlarm(clock.now() + RETRY_MS);
        } else advance({ ...result.frame, said: [...said, ...result.frame.said] });
      });
  }

  /** Ticks are stamped with the time they were due, so a late timer cannot change the game. */
  function catchUp(): void {
    for (let due = wakeAt(); due !== undefined && due <= clock.now(); due = wakeAt()) {
      const result = step('clock', { type: 'tick' }, Math.max(due, position.at));
      if (isRefusal(result)) {
        decline(result);
        return;
      }
      advance(result.frame);
    }
  }

  async function settled(): Promise<void> {
    while (thinking) await thinking;
    await saves(() => undefined);
    await frames(() => undefined);
  }

  function play(...moves: readonly AnyMove[]): Promise<void> {
    const wasOver = record.ending;
    const now = clock.now();
    catchUp();
    for (const move of moves) {
      // What follows the move or the tick that ended the game must not hide how it ended.
      if (record.ending && !wasOver) break;
      // The people at one screen may move for any of their seats, but not for the clock or computer.
      const seat = seatOf(game, move);
      const result = step(typeof seat === 'number' ? seat : 0, move, Math.max(now, position.at));
      if (isRefusal(result)) {
        decline(result);
        break;
      }
      advance(result.frame);
    }
    askComputer();
    return settled();
  }

  function type(line: string): Promise<void> {
    const parsed = record.ending
      ? refuse('match', 'over')
      : game.parse(line, latest.view, pending, surroundings.translator?.());
    pending = 'pending' in parsed ? parsed.pending : undefined;
    if (isRefusal(parsed)) decline(parsed);
    else if ('prompt' in parsed) remark({ prompt: parsed.prompt });
    else return play(...parsed.moves);
    askComputer();
    return settled();
  }

  async function findHint({ hint, hasHint, view }: Frame): Promise<Frame['hint'] | Refusal> {
    if (hint || !hasHint) return hint;
    if (!Number.isSafeInteger(record.hints + 1)) return refuse('match', 'too-many-hints');
    return think({ kind: 'hint', game: game.id, rules: record.rules, view }).then(
      (found) => found && { ...found, typed: game.format(found.move, view) },
      () => refuse('match', 'no-coach'),
    );
  }

  async function hint(): Promise<void> {
    const asked = position;
    const found = (await findHint(latest)) ?? refuse('match', record.ending ? 'over' : 'no-hint');
    if (position !== asked) return;
    pending = undefined;
    if (isRefusal(found)) decline(found);
    else {
      // Asking again about the same position is the same hint.
      if (!latest.hint) record = { ...record, hints: record.hints + 1 };
      remark({ hint: found, said: found.why, mood: 'hint' }, record);
    }
    await settled();
  }

  const foresee = (): Frame[] =>
    [...latest.moves.slice(0, 1).map(({ move }) => move), { type: 'resign' }].flatMap((move) => {
      const ruling = referee(position, 0, move, position.at);
      return isRefusal(ruling) ? [] : narrate(ruling.events, ruling.position);
    });

  function pause(reason: string, isPaused: boolean): void {
    const wasPaused = pauses.size > 0;
    if (isPaused) pauses.add(reason);
    else pauses.delete(reason);
    if (wasPaused === pauses.size > 0) return;
    const results = (wasPaused ? (game.afterPause?.(latest.view) ?? []) : []).map((move) =>
      step(0, move, clock.now()),
    );
    const last = results.at(-1);
    clock.stop('paused', !wasPaused);
    if (last && !isRefusal(last)) advance(last.frame);
    else shown.publish({ ...shown.getSnapshot(), tones: [], paused: !wasPaused });
  }

  function endAs(finished: RecordedGame): void {
    [position, record, dropped] = [finished, finished.record, latest.serial];
    clock.setAlarm(undefined);
    const end = narrate();
    show({ ...end, said: [], conclusion: [msg('match.finished-elsewhere'), ...end.conclusion] });
  }

  if (record.ending && afterword) show(latest);
  clock.setAlarm(wakeAt());
  askComputer();
  return {
    match: {
      subscribe: shown.subscribe,
      getSnapshot: shown.getSnapshot,
      play: (move) => play(move),
      type,
      hint,
      resign: () => play({ type: 'resign' }),
      settled,
      pause,
      now: clock.now,
      foresee,
    },
    saved: () => saves(() => undefined),
    endAs,
    onLateSave: lateSaves.subscribe,
    current: () => ({ ...position, record: { ...record, id } }),
  };
}

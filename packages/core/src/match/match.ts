import type { AnyMove, Milliseconds } from '../engine/game.ts';
import type { Host } from '../host.ts';
import type { Message, Translate } from '../base/message.ts';
import { isRefusal, refuse, type Refusal } from '../base/refusal.ts';
import { queue, signal } from '../base/signal.ts';
import { frameOf } from './frame.ts';
import { gameClock } from './game-clock.ts';
import type { GameRecord } from '../engine/record.ts';
import { endingOf, type Position } from '../engine/replay.ts';
import type { Frame, Match } from './types.ts';

/** The engine's side of a match. Front ends never get the position, which holds the secrets. */
export interface LiveMatch {
  readonly match: Match;
  readonly position: () => Position;
}

/** Stores a record and gives its id, which changes when it had to fork. */
type Save = (record: GameRecord) => Promise<string>;

export function startMatch(
  position: Position,
  host: Pick<Host, 'clock' | 'think' | 'medium'>,
  save: Save,
  translator?: () => Translate | undefined,
): LiveMatch {
  const { game, rules } = position;
  let { state, record } = position;
  let { id } = record;
  let pending: string | undefined;
  let thinking: Promise<void> | undefined;
  // `latest` runs ahead of what is shown by as long as a save takes.
  let latest = {
    ...frameOf(position, host.medium, rules.view(state), record.ending),
    at: record.moves.at(-1)?.at ?? 0,
  };
  const shown = signal(latest);
  const inOrder = queue();
  const clock = gameClock(host.clock, latest.at, () => catchUp(clock.now()));
  const wakeAt = (): Milliseconds | undefined =>
    record.ending ? undefined : rules.wakeAt?.(state);

  function show(frame: Frame, changed?: GameRecord): void {
    latest = { ...frame, serial: latest.serial + 1 };
    const next = latest;
    void inOrder(async () => {
      if (changed) id = await save({ ...changed, id });
      shown.publish({ ...next, paused: clock.isPaused() });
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

  function step(
    move: AnyMove,
    at: Milliseconds,
    earlier: readonly Message[] = [],
  ): Refusal | undefined {
    const result = record.ending ? refuse('match', 'over') : rules.step(state, move, at);
    if (isRefusal(result)) return result;
    state = result.state;
    pending = undefined;
    record = {
      ...record,
      moves: [...record.moves, { at, move }],
      played: host.clock.date().getTime(),
      ending: endingOf({ game, rules, state }),
    };
    const frame = frameOf(position, host.medium, rules.view(state), record.ending, result.events);
    show({ ...frame, at, said: [...earlier, ...frame.said] }, record);
    awaitNextMove();
    return undefined;
  }

  function awaitNextMove(): void {
    clock.setAlarm(wakeAt());
    if (record.ending || !game.computerToMove?.(latest.view)) return;
    const asked = state;
    const { said, view } = latest;
    thinking = host.think({ kind: 'reply', game: game.id, view }).then((move) => {
      if (move && state === asked) step(move, clock.now(), said);
    });
  }

  /** Ticks are stamped with the time they were due, so a late timer cannot change the game. */
  function catchUp(now: Milliseconds): void {
    for (let due = wakeAt(); due !== undefined && due <= now; due = wakeAt()) {
      if (step({ type: 'tick' }, Math.max(due, record.moves.at(-1)?.at ?? 0))) return;
    }
  }

  async function settled(): Promise<void> {
    while (thinking) {
      const awaited = thinking;
      thinking = undefined;
      await awaited;
    }
    await inOrder(() => undefined);
  }

  function play(...moves: readonly AnyMove[]): Promise<void> {
    const now = clock.now();
    const wasOver = record.ending;
    catchUp(now);
    for (const move of moves) {
      // What follows the move or the tick that ended the game must not hide how it ended.
      if (record.ending && !wasOver) break;
      const refusal = step(move, now);
      if (!refusal) continue;
      decline(refusal);
      break;
    }
    return settled();
  }

  function type(line: string): Promise<void> {
    const parsed = record.ending
      ? refuse('match', 'over')
      : game.parse(line, latest.view, pending, translator?.());
    pending = 'pending' in parsed ? parsed.pending : undefined;
    if ('moves' in parsed) return play(...parsed.moves);
    if (isRefusal(parsed)) decline(parsed);
    else remark({ prompt: parsed.prompt });
    return settled();
  }

  async function hint(): Promise<void> {
    const asked = state;
    const { view, hasHint } = latest;
    const found =
      latest.hint ??
      (hasHint ? await host.think({ kind: 'hint', game: game.id, view }) : undefined);
    if (state !== asked) return;
    pending = undefined;
    if (found) {
      // Asking again about the same position is the same hint.
      if (!latest.hint) record = { ...record, hints: record.hints + 1 };
      const typed = game.format(found.move, view);
      remark({ hint: { ...found, typed }, said: found.why, mood: 'hint' }, record);
    } else decline(refuse('match', record.ending ? 'over' : 'no-hint'));
    await settled();
  }

  function pause(reason: string, paused: boolean): void {
    clock.pause(reason, paused);
    const frame = shown.getSnapshot();
    if (frame.paused === clock.isPaused()) return;
    shown.publish({ ...frame, tones: [], paused: clock.isPaused() });
  }

  awaitNextMove();
  const { subscribe, getSnapshot } = shown;
  const resign = (): Promise<void> => play({ type: 'resign' });
  return {
    match: {
      subscribe,
      getSnapshot,
      play: (move) => play(move),
      type,
      hint,
      resign,
      settled,
      pause,
      now: clock.now,
    },
    position: () => ({ game, rules, state, record: { ...record, id } }),
  };
}

import type { Clock } from '../../base/clock.ts';
import { signal } from '../../base/signal.ts';
import { jingles, type Tone } from '../../base/sound.ts';
import type { Show } from '../../engine/show.ts';
import type { RoomSession } from '../client/session.ts';
import type { RoomView } from '../rules/protocol.ts';
import { dragonNews, newsBetween, replaces, type News } from './calls.ts';
import { countdown } from './countdown.ts';
import { endOf, playEnding, START, type Moment } from './ending.ts';
import type { LiveStage, Stage } from './model.ts';
import { pictureOf, type Picture } from './picture.ts';

export interface Setting {
  readonly clock: Clock;
  /** The room as the page was opened on it. Another game is another page. */
  readonly first: RoomView;
  readonly show?: Show;
  readonly ownPuzzle: () => unknown;
  readonly sound: (tones: readonly Tone[]) => void;
}

const TICK: Tone[] = [{ hz: 1320, at: 0, ms: 30 }];
/** A rising note for each beat of a reveal. */
const noteFor = (beat: number): Tone[] => [{ hz: 440 + 40 * Math.min(beat, 12), at: 0, ms: 70 }];

export function liveStage(
  room: RoomSession,
  { clock, first, show, sound, ownPuzzle }: Setting,
): LiveStage & { readonly draw: () => void } {
  const pictureAt = (view: RoomView): Picture =>
    pictureOf(view, room.live.getSnapshot(), room.getSnapshot().onStage, show);
  let picture = pictureAt(first);
  let moment = START;
  let news: (News & { readonly at: number }) | undefined;
  let stopEnding: (() => void) | undefined;
  let stopClock: (() => void) | undefined;
  let isAsked = false;
  const { subscribe, getSnapshot, publish } = signal<Stage>({ ...picture, ...moment });

  function draw(): void {
    const { clock: running } = room.live.getSnapshot();
    const { face, holdsFor } = running ? countdown(running, clock.date().getTime()) : {};
    stopClock?.();
    stopClock = holdsFor === undefined ? undefined : clock.after(holdsFor, draw);
    if (face?.isUrgent && face.text !== getSnapshot().clock?.text) sound(TICK);
    publish({
      ...picture,
      ...moment,
      own: ownPuzzle(),
      call: news ?? picture.caption,
      clock: face,
    });
  }

  function reach(next: Moment): void {
    const { act, beat } = (moment = next);
    if (act === 'reveal') sound(show?.tones?.(picture.reveal, beat) ?? noteFor(beat));
    else sound(act === 'table' ? jingles.good : jingles.won);
    draw();
  }

  /** Against the Dragon nobody is named once play has begun, as a name would say whose slip it was. */
  function callOut(before: Picture): void {
    const { phase, cast, dragon, caption } = picture;
    const fresh =
      dragon && before.dragon && phase !== 'lobby'
        ? dragonNews(before.dragon, dragon)
        : newsBetween(before.cast, cast, show);
    if (fresh && replaces(fresh, news, clock.now() - (news?.at ?? 0))) {
      news = { ...fresh, at: clock.now() };
      if (fresh.tones) sound(fresh.tones);
    }
    // A setter whom everybody is waiting for, or the Dragon's end, comes before any news.
    if (caption && (caption.player ?? dragon?.outcome)) news = undefined;
  }

  function follow(): void {
    const { view = first, isConnected } = room.getSnapshot();
    // A new connection knows nothing of what the last one asked for.
    if (isConnected && !isAsked) void room.send({ type: 'watch', isOn: true });
    isAsked = isConnected;
    if (view.game !== first.game) return;

    const before = picture;
    picture = pictureAt(view);
    const { phase, round, reveal, isPodium } = picture;
    if (phase !== before.phase || round !== before.round || !reveal !== !before.reveal) {
      stopEnding?.();
      [moment, news, stopEnding] = [START, undefined, undefined];
    } else if (phase !== 'results') callOut(before);
    const beats = reveal ? (show?.beats?.(reveal) ?? 0) : 0;
    if (phase === 'results') stopEnding ??= playEnding(clock, { beats, isPodium }, reach);
    draw();
  }

  return {
    getSnapshot,
    draw,
    subscribe(listener) {
      const stops = [subscribe(listener), room.live.subscribe(follow)];
      follow();
      return () => {
        for (const stop of [...stops, stopEnding, stopClock]) stop?.();
        [isAsked, stopEnding] = [false, undefined];
        void room.send({ type: 'watch', isOn: false });
      };
    },
    skip() {
      const end = endOf(picture.isPodium);
      if (picture.phase !== 'results' || moment === end) return;
      stopEnding?.();
      reach(end);
    },
  };
}

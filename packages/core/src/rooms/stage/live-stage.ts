import type { Clock } from '../../base/clock.ts';
import { signal } from '../../base/signal.ts';
import { jingles, type Tone } from '../../base/sound.ts';
import type { Show } from '../../engine/show.ts';
import type { RoomSession } from '../client/session.ts';
import type { RoomView } from '../rules/protocol.ts';
import { newsBetween, replaces, type News } from './calls.ts';
import type { LiveStage, Stage } from './model.ts';
import { pictureOf, type Picture } from './picture.ts';
import { END, playReveal, START, type Moment } from './reveal.ts';

interface Setting {
  readonly clock: Clock;
  /** The room as the page was opened on it. Another game is another page. */
  readonly first: RoomView;
  readonly show?: Show;
  readonly sound: (tones: readonly Tone[]) => void;
}

/** A rising note for each beat of a reveal. */
const noteFor = (beat: number): Tone[] => [{ hz: 440 + 40 * Math.min(beat, 12), at: 0, ms: 70 }];

export function liveStage(room: RoomSession, { clock, first, show, sound }: Setting): LiveStage {
  let picture = pictureOf(first, room.live.getSnapshot(), room.getSnapshot().onStage);
  let moment = START;
  let call: (News & { readonly at: number }) | undefined;
  let stopReveal: (() => void) | undefined;
  let isAsked = false;

  function compose(): Stage {
    const { scene, phase, cast } = picture;
    const isFresh = phase === 'playing' && cast.every(({ status }) => status !== 'won');
    const opening = isFresh && scene !== undefined ? show?.opening(scene) : undefined;
    return { ...picture, ...moment, call: call ?? (opening && { text: opening, mood: 'plain' }) };
  }
  const { subscribe, getSnapshot, publish } = signal(compose());

  function reach(next: Moment): void {
    moment = next;
    const { reveal } = picture;
    sound(next === END ? jingles.won : (show?.tones?.(reveal, next.beat) ?? noteFor(next.beat)));
    publish(compose());
  }

  function callOut(before: Picture): void {
    const news = newsBetween(before.cast, picture.cast, show);
    if (!news || !replaces(news, call, clock.now() - (call?.at ?? 0))) return;
    call = { ...news, at: clock.now() };
    if (news.tones) sound(news.tones);
  }

  function follow(): void {
    const { view = first, onStage, isConnected } = room.getSnapshot();
    // A new connection knows nothing of what the last one asked for.
    if (isConnected && !isAsked) void room.send({ type: 'watch', isOn: true });
    isAsked = isConnected;
    if (view.game !== first.game) return;

    const before = picture;
    picture = pictureOf(view, room.live.getSnapshot(), onStage);
    const { phase, round, reveal } = picture;
    const isNew = phase !== before.phase || round !== before.round;
    if (isNew || !reveal !== !before.reveal) {
      stopReveal?.();
      [moment, call, stopReveal] = [START, undefined, undefined];
    } else if (phase !== 'results') callOut(before);
    if (phase === 'results')
      stopReveal ??= playReveal(clock, reveal ? (show?.beats?.(reveal) ?? 0) : 0, reach);
    publish(compose());
  }

  return {
    getSnapshot,
    subscribe(listener) {
      const stops = [subscribe(listener), room.live.subscribe(follow)];
      follow();
      return () => {
        for (const stop of stops) stop();
        stopReveal?.();
        [isAsked, stopReveal] = [false, undefined];
        void room.send({ type: 'watch', isOn: false });
      };
    },
    skip() {
      if (picture.phase !== 'results' || moment === END) return;
      stopReveal?.();
      reach(END);
    },
  };
}

import type { Review } from '../../engine/coach/review.ts';
import { frameOf } from '../../match/frame.ts';
import { opening, turnsOf, type Position } from '../../engine/replay.ts';
import { msg, type Message } from '../../base/message.ts';
import { shownOptions } from '../preferences.ts';
import { back, door, doors, type Go, type Session, type Stage } from '../stage.ts';

/** Steps through a finished game. The coach's review, once asked for, is worked out in the background. */
export function replay(session: Session, position: Position, goBack: Go): Stage {
  const { game, rules, record } = position;
  // Ticks are nobody's moves, so the replay stops on one only if it ended the game.
  const turns = turnsOf(game, record)
    .map((turn, index) => ({ ...turn, index }))
    .filter(({ move, index }) => move.type !== 'tick' || index === record.moves.length - 1);
  const start = rules.view(opening(game, record).state);
  const options = shownOptions(session, position);
  let step = 0;
  let serial = 0;
  let progress: number | undefined;
  let review: Review | undefined;

  const jump = (to: () => number) => (): undefined => {
    step = Math.max(0, Math.min(turns.length, to()));
    serial++;
  };
  const turningPoint = (): number => turns.findIndex(({ index }) => index === review?.turningPoint);

  function askCoach(): undefined {
    progress = 0;
    const onProgress = (done: number): void => {
      progress = done;
      session.redraw();
    };
    void session.host
      .think({ kind: 'review', game: game.id, record }, onProgress)
      .then(
        (result) => {
          review = result;
          // Someone who has not begun stepping sees the verdict first.
          if (step === 0) jump(() => turns.length)();
        },
        () => session.notify(msg('review.failed')),
      )
      .finally(() => {
        progress = undefined;
        session.redraw();
      });
  }

  function notes(): Message[] {
    const next = turns[step];
    if (!review) return [];
    if (!next) {
      const turned =
        turningPoint() >= 0 ? [msg('review.turned', { move: turningPoint() + 1 })] : [];
      return [...review.remarks, ...turned];
    }
    const lines = review.judgements[next.index]?.lines ?? [
      msg('review.next', {
        move:
          next.move.type === 'resign'
            ? msg('choice.resign')
            : game.narration.label(next.move, next.before),
      }),
    ];
    return step === turningPoint() ? [msg('review.turning-point'), ...lines] : [...lines];
  }

  const stage: Stage = {
    draw() {
      const last = turns[step - 1];
      const ending = step === turns.length ? record.ending : undefined;
      const frame = frameOf(
        position,
        session.host.medium,
        last ? last.after : start,
        ending,
        last?.events,
      );
      return {
        kind: 'replay',
        game: game.id,
        title: msg('replay.title', { game: msg(`games.${game.id}.title`) }),
        options,
        frame: { ...frame, serial, at: last?.at ?? 0, tones: [], hasHint: false },
        step,
        steps: turns.length,
        progress,
        notes: notes(),
        map: review?.judgements[turns[step]?.index ?? -1]?.map,
        scores: review?.scores,
        choices: doors([
          door(
            'first',
            jump(() => 0),
          ),
          door(
            'previous',
            jump(() => step - 1),
          ),
          door(
            'next',
            jump(() => step + 1),
            { role: 'primary' },
          ),
          door(
            'last',
            jump(() => turns.length),
          ),
          !!game.coach &&
            !review &&
            progress === undefined &&
            door('review', askCoach, { icon: '🦉' }),
          turningPoint() >= 0 && door('turning-point', jump(turningPoint)),
          door('share', () => session.to.share(position, () => stage), { icon: '🔗' }),
          back(goBack),
        ]),
      };
    },
  };
  return stage;
}

import { msg, type Message } from '../../base/message.ts';
import type { Review } from '../../engine/coach/review.ts';
import { opening, turnsOf, winnersOf } from '../../engine/replay.ts';
import { frameOf } from '../../match/frame.ts';
import { action, back, offered, type Outcome } from '../controller.ts';
import { findGame } from '../find-game.ts';
import { goBack, open } from '../navigation.ts';
import { shownOptions } from '../preferences.ts';
import type { Address } from '../screen.ts';
import type { Session } from '../session.ts';

/** Steps through a finished game. The coach's review, once asked for, is worked out in the background. */
export async function replay(session: Session, address: Address): Promise<Outcome> {
  const finished = await findGame(session, address);
  if (!finished?.record.ending) return goBack;
  const { game, rules, record } = finished;
  const { step: _step, coach: _coach, ...place } = address;
  // Ticks are nobody's moves, so the replay stops on one only if it ended the game.
  const turns = turnsOf(game, record)
    .map((turn, index) => ({ ...turn, index }))
    .filter(({ move, index }) => move.type !== 'tick' || index === record.moves.length - 1);
  const start = rules.view(opening(game, record).state);
  const options = shownOptions(session, game, record);
  let step = Math.max(0, Math.min(turns.length, Math.floor(Number(address.step)) || 0));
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

  if (address.coach !== undefined) askCoach();
  return {
    address: () => ({
      ...place,
      ...(step > 0 && { step: `${step}` }),
      ...((review ?? progress) !== undefined && { coach: '1' }),
    }),
    draw() {
      const last = turns[step - 1];
      const frame = frameOf(finished, {
        view: last ? last.after : start,
        winners: step === turns.length ? winnersOf(finished) : undefined,
        events: last?.events,
        typed: !session.can.draw,
      });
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
        choices: offered([
          action(
            'first',
            jump(() => 0),
          ),
          action(
            'previous',
            jump(() => step - 1),
          ),
          action(
            'next',
            jump(() => step + 1),
            { role: 'primary' },
          ),
          action(
            'last',
            jump(() => turns.length),
          ),
          !!game.coach &&
            !review &&
            progress === undefined &&
            action('review', askCoach, { icon: '🦉' }),
          turningPoint() >= 0 && action('turning-point', jump(turningPoint)),
          action('share', open({ ...place, page: 'share' }), { icon: '🔗' }),
          back(),
        ]),
      };
    },
  };
}

import { deal, hasSecret, type Order } from '../engine/deal.ts';
import { startMatch } from '../match/match.ts';
import type { Position } from '../engine/replay.ts';
import { msg, type Message } from '../base/message.ts';
import { keepOptions } from '../engine/options.ts';
import { keptLists } from '../storage/lists.ts';
import { saveRecord } from '../storage/records.ts';
import { isRefusal, type Refusal } from '../base/refusal.ts';
import { languageDoor, muteDoor, optionsDoor, secretDoor } from './doors.ts';
import { shownOptions } from './preferences.ts';
import { rulesPage } from './rules.ts';
import { back, door, doors, stay, type Go, type Session, type Stage } from './stage.ts';

/** What surrounds one game. */
interface Sitting {
  /** How it was asked for, if that was on this visit. */
  readonly order?: Order;
  /** In a run of games, what comes after this one instead of playing again. */
  readonly next?: { readonly label: Message; readonly go: Go };
  readonly subtitle?: Message;
  /** Called once the game is over and saved, before that is shown. */
  readonly onEnd?: (won: boolean) => Promise<void>;
}

/** The same again, with nothing entered twice. Only a friend's secret has to be a new one. */
async function playAgain(
  session: Session,
  position: Position,
  order?: Order,
): Promise<Stage | Refusal | undefined> {
  const { game, record } = position;
  const list =
    order?.list ??
    (record.list
      ? (await keptLists(session.player)).find(({ name }) => name === record.list)
      : undefined);
  const again = { game, list, options: shownOptions(session, position) };
  if (record.origin.kind === 'daily') return dealAndPlay(session, again);
  const secret =
    record.origin.kind === 'friend' && secretDoor(session, again, () => session.to.lobby(again));
  return secret ? secret.go() : session.to.begin(again);
}

export async function play(
  session: Session,
  position: Position,
  sitting: Sitting = {},
): Promise<Stage> {
  const { game, record } = position;
  const { player } = session;
  const live = startMatch(
    position,
    session.host,
    async (changed) => {
      const { id } = await saveRecord(player, changed);
      if (changed.ending) await sitting.onEnd?.(changed.ending.won);
      return id;
    },
    session.translator,
  );
  const { match } = live;
  // The flow starts the clock when the game is on screen.
  match.pause('away', true);
  if (!record.ending && !player.profile().met.includes(game.id)) {
    await player.change(({ met }) => ({ met: [...new Set([...met, game.id])] }));
  }
  const medium = session.host.medium === 'lines' ? 'lines' : 'screen';
  const resumption =
    !record.ending && !sitting.order && game.resume?.(match.getSnapshot().view, medium);
  await (resumption ? match.play(resumption) : match.settled());

  const here = (): Stage => stage;
  const again = (): ReturnType<typeof playAgain> => playAgain(session, position, sitting.order);
  const rules = (): Stage =>
    rulesPage(game, shownOptions(session, position), [back(here), languageDoor(session, rules)]);
  const share = (): Promise<Stage> => session.to.share(live.position(), here);
  const replay = (): Promise<Stage> => session.to.replay(live.position(), here);

  /** A game that was begun counts as lost, or starting afresh would wipe out every slip. */
  async function restart(): Promise<Stage | Refusal | undefined> {
    const { order } = sitting;
    const fresh = await (order && !hasSecret(order) ? dealAndPlay(session, order) : again());
    if (!fresh || isRefusal(fresh)) return fresh;
    // The old game leaves the screen first, so that its end is neither shown nor announced.
    await session.preview(fresh);
    const { moves, ending } = live.position().record;
    if (moves.length > 0 && !ending) await match.resign();
    return fresh;
  }

  const stage: Stage = {
    live,
    draw() {
      const { status, hasHint } = match.getSnapshot();
      const options = shownOptions(session, position);
      const playing = status === 'playing';
      return {
        kind: 'play',
        game: game.id,
        title: msg(`games.${game.id}.title`),
        subtitle:
          sitting.subtitle ??
          (record.origin.kind === 'daily'
            ? msg('play.daily', { date: record.origin.date })
            : undefined),
        match,
        matchId: `${record.id}/${record.moves.length}`,
        options,
        choices: doors([
          !playing && door('again', again, { icon: '🎲', role: 'primary', ...sitting.next }),
          !playing && door('replay', replay, { icon: '🔍' }),
          door('rules', rules, { icon: '📖' }),
          hasHint && door('hint', stay(match.hint), { icon: '💡' }),
          door('share', share, { icon: '🔗' }),
          muteDoor(session),
          !!position.rules.wakeAt && door('restart', restart, { icon: '🔄' }),
          playing && door('resign', stay(match.resign), { icon: '🚩', role: 'danger' }),
          optionsDoor(
            session,
            {
              game,
              options: keepOptions(
                game.options,
                options,
                (spec) => spec.kind !== 'choice' || 'default' in spec,
              ),
            },
            here,
          ),
          {
            ...back(() => match.settled().then(() => session.to.menu())),
            label: msg('choice.menu'),
          },
        ]),
      };
    },
  };
  return stage;
}

export async function dealAndPlay(
  session: Session,
  order: Order,
  sitting?: Sitting,
): Promise<Stage | Refusal> {
  const { player } = session;
  session.need(order.game.id);
  const dealt = await deal(order, session.host, session.lang(), () => player.seen());
  if (isRefusal(dealt)) return dealt;
  const { position, seen } = dealt;
  if (seen) await player.remember(() => seen);
  return play(session, position, { order, ...sitting });
}

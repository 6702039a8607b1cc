import { gameIds, loadGame } from '../catalogue.ts';
import { checkDailyDate } from '../engine/deal.ts';
import { msg } from '../base/message.ts';
import { keepOptions, readOptions } from '../engine/options.ts';
import { latestGame } from '../storage/records.ts';
import { isRefusal, refuse, type Refusal } from '../base/refusal.ts';
import { lobby, begin } from './lobby.ts';
import { menu } from './menu.ts';
import { play } from './play.ts';
import type { Destination, GameRequest } from './screen.ts';
import { isNewTo, usualOrder } from './preferences.ts';
import { back, closed, page, type Session, type Stage, type WayIn } from './stage.ts';
import { welcome } from './welcome.ts';

async function byGame(session: Session, request: GameRequest): Promise<WayIn | Refusal> {
  const { host, visit } = session;
  const game = await loadGame(request.game);
  session.need(game.id);
  const given = readOptions(
    game.options,
    request.options,
    host.content.languages.map(({ tag }) => tag),
  );
  if (isRefusal(given)) return given;
  const daily = request.daily === 'today' ? session.today() : request.daily;
  const badDate = daily === undefined ? undefined : checkDailyDate(daily, session.today());
  if (badDate) return badDate;

  // An address is no place for a secret: it would show in the bar and in the history.
  const options = keepOptions(
    game.options,
    given.options,
    (spec) => host.medium !== 'web' || spec.kind !== 'secret',
  );
  session.comforts[game.id] = {
    ...session.comforts[game.id],
    ...keepOptions(game.options, options, (spec) => !!spec.personal),
  };
  const { seed, words } = request;
  // A seed or a daily must mean the same game for everyone, whatever they usually choose.
  const exact = visit.unattended === true || seed !== undefined || daily !== undefined;
  const order = {
    game,
    seed,
    daily,
    options: { ...usualOrder(session, game, exact).options, ...options },
  };
  if (words) return session.to.byList(order, words);
  if (exact || Object.keys(options).length > 0) return { go: () => begin(session, order) };
  return {
    async go() {
      // On the web this is also what a reload looks like, and that must not lose the game.
      const unfinished =
        host.medium === 'web' &&
        (await latestGame(session.player, (record) => record.game === game.id));
      if (unfinished) return play(session, unfinished);
      return isNewTo(session, game) && !visit.guest ? lobby(session, order) : begin(session, order);
    },
  };
}

async function wayIn(session: Session, destination: Destination): Promise<WayIn | Refusal> {
  if ('game' in destination && !gameIds().includes(destination.game)) {
    return refuse('option', 'choice', { name: 'game', value: destination.game, values: gameIds() });
  }
  switch (destination.to) {
    case 'menu':
      return { go: () => menu(session) };
    case 'lobby':
      return {
        go: async () => lobby(session, usualOrder(session, await loadGame(destination.game))),
      };
    case 'game':
      return byGame(session, destination);
    case 'code':
      return session.to.byCode(destination.code);
    case 'resume': {
      const position = await latestGame(session.player, () => true);
      return position ? { go: () => play(session, position) } : refuse('resume', 'nothing');
    }
  }
}

/** Refusals of these kinds come from what was asked for, not from a file or a code. */
const MISUSE = new RegExp(`^(option|daily|${gameIds().join('|')})\\.`);

/** A way in that fails ends a command, but a browser needs a page to show. */
function problem(session: Session, { message }: Refusal): Stage {
  if (session.host.medium !== 'web')
    return closed(MISUSE.test(message.id) ? 'misused' : 'failed', message);
  return page({
    id: 'problem',
    title: msg('problem.title'),
    blocks: [{ kind: 'text', text: message, style: 'warning' }],
    choices: [{ ...back(() => arrive(session, { to: 'menu' })), label: msg('choice.menu') }],
  });
}

export async function arrive(session: Session, destination: Destination): Promise<Stage> {
  const way = await wayIn(session, destination);
  if (isRefusal(way)) return problem(session, way);
  const onward = async (): Promise<Stage> => {
    const result = (await way.go()) ?? (await menu(session));
    return isRefusal(result) ? problem(session, result) : result;
  };
  const { guest, unattended } = session.visit;
  const unasked = [guest, unattended, way.anonymous, session.player.profile().welcomed].includes(
    true,
  );
  if (unasked) return onward();
  return welcome(session, async (name) => {
    await session.player.change((profile) => ({ name: name || profile.name, welcomed: true }));
    return onward();
  });
}

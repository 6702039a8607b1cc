import { dailyName, hasSecret, type Order } from '../engine/deal.ts';
import { msg, verbatim } from '../base/message.ts';
import { withDefaults, type OptionSpec } from '../engine/options.ts';
import { keptLists } from '../storage/lists.ts';
import { latestGame } from '../storage/records.ts';
import { type Refusal } from '../base/refusal.ts';
import { dealAndPlay, play } from './play.ts';
import { languageDoor, optionsDoor, secretDoor } from './doors.ts';
import { isNewTo } from './preferences.ts';
import { rulesPage } from './rules.ts';
import { back, door, page, type Session, type Stage } from './stage.ts';

export function lobby(session: Session, order: Order): Stage {
  const { game } = order;
  const here = (changed = order): Stage => lobby(session, changed);
  const start = door('play', () => begin(session, order), { icon: '🎲', role: 'primary' });
  const isNew = isNewTo(session, game);
  const rules = (): Stage =>
    rulesPage(game, order.options, [start, back(here), languageDoor(session, rules)]);
  return page({
    id: 'lobby',
    game: game.id,
    title: msg(`games.${game.id}.title`),
    blocks: [{ kind: 'text', text: msg(`games.${game.id}.tagline`) }],
    choices: [
      door('story', rules, {
        id: 'rules',
        icon: '📖',
        ...(isNew && { role: 'primary', detail: msg('lobby.new') }),
      }),
      { ...start, role: isNew ? undefined : 'primary' },
      back(() => session.to.menu()),
      optionsDoor(session, order, here),
    ],
  });
}

async function ask(
  session: Session,
  order: Order,
  spec: OptionSpec & { kind: 'choice' },
): Promise<Stage> {
  const { game } = order;
  const name = `${game.id}.option.${spec.name}`;
  const here = (): Promise<Stage> => ask(session, order, spec);
  const lists = game.takesLists ? await keptLists(session.player) : [];
  return page({
    id: 'ask',
    game: game.id,
    title: msg(`${name}.ask`),
    choices: [
      ...spec.values.map((value) => ({
        id: value,
        label: msg(`${name}.${value}`),
        detail: spec.detailed && msg(`${name}.${value}.detail`),
        go: () => begin(session, { ...order, options: { ...order.options, [spec.name]: value } }),
      })),
      ...lists.map((list) => ({
        id: `list:${list.name}`,
        label: verbatim(list.name),
        icon: '📝',
        go: () => dealAndPlay(session, { ...order, list }),
      })),
      secretDoor(session, order, here),
      game.takesLists &&
        door('lists', () => session.to.lists(here), {
          icon: '📝',
          role: 'minor',
        }),
      optionsDoor(session, order, (changed) => lobby(session, changed)),
      back(() => lobby(session, order)),
    ],
  });
}

/** Plays an order, after asking a person for whatever has no default. */
export async function begin(session: Session, order: Order): Promise<Stage | Refusal> {
  const { game, daily } = order;
  if (daily) {
    // Walking away from a daily does not buy a fresh start.
    const begun = await latestGame(
      session.player,
      ({ game: id, origin }) =>
        id === game.id &&
        origin.kind === 'daily' &&
        origin.date === daily &&
        origin.name === dailyName(order),
    );
    return begun ? play(session, begun) : dealAndPlay(session, order);
  }
  const options = withDefaults(game.options, order.options);
  const missing = game.options.find(
    (spec) =>
      spec.kind === 'choice' && !(spec.name in options) && spec.applies?.(options) !== false,
  );
  const decided = session.visit.unattended === true || order.list !== undefined || hasSecret(order);
  return missing?.kind === 'choice' && !decided
    ? ask(session, order, missing)
    : dealAndPlay(session, order);
}

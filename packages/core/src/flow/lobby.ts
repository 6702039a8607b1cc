import type { Game } from '../game.ts';
import { dailyName, hasSecret, type Order } from '../match/deal.ts';
import { msg, verbatim } from '../message.ts';
import {
  keepOptions,
  readOptions,
  withDefaults,
  type Options,
  type OptionSpec,
} from '../options.ts';
import { keptLists } from '../player/lists.ts';
import { latestGame } from '../player/records.ts';
import { isRefusal, type Refusal } from '../refusal.ts';
import { later } from './later.ts';
import { menu } from './menu.ts';
import { dealAndPlay, play } from './play.ts';
import { back, door, page, type Door, type Go, type Session, type Stage } from './stage.ts';
import { languageDoor } from './welcome.ts';

export const isNewTo = (session: Session, game: Game): boolean =>
  !session.player.profile().met.includes(game.id);

/** The options that this player last chose; with `exact`, only those that leave the puzzle alone. */
export function usualOrder(session: Session, game: Game, exact = false): Order {
  const tags = session.host.content.languages.map(({ tag }) => tag);
  const kept = readOptions(game.options, session.player.profile().options[game.id] ?? {}, tags);
  const usual = keepOptions(
    game.options,
    isRefusal(kept) ? {} : kept.options,
    (spec) => !exact || !!spec.personal,
  );
  return { game, options: { ...usual, ...session.comforts[game.id] } };
}

export function rulesPage(game: Game, options: Options, choices: Door[]): Stage {
  const values = Object.entries(withDefaults(game.options, options)).map(
    ([name, value]) =>
      [name.replaceAll('-', ''), typeof value === 'boolean' ? String(value) : value] as const,
  );
  return page({
    id: 'rules',
    game: game.id,
    title: msg(`games.${game.id}.title`),
    blocks: [
      { kind: 'text', text: msg(`${game.id}.story`, Object.fromEntries(values)), style: 'story' },
      { kind: 'heading', text: msg('rules.heading') },
      { kind: 'bullets', text: msg(`${game.id}.rules`, Object.fromEntries(values)) },
    ],
    choices,
  });
}

export function optionsDoor(session: Session, order: Order, goBack: Go<[order: Order]>): Door {
  return door(
    'options',
    async () => (await later(session, 'options')).options(session, order, goBack),
    {
      icon: '🔧',
      role: 'minor',
    },
  );
}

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
      back(() => menu(session)),
      optionsDoor(session, order, here),
    ],
  });
}

/** Leads to a page on which a friend types the secret, if the game takes one. */
export function secretDoor(session: Session, order: Order, goBack: Go): Door | undefined {
  const { game } = order;
  const spec = game.options.find(({ kind }) => kind === 'secret');
  if (!spec || spec.applies?.(withDefaults(game.options, order.options)) === false)
    return undefined;
  const label = msg(`${game.id}.option.${spec.name}`);
  const go = (): Stage =>
    page({
      id: 'secret',
      game: game.id,
      title: label,
      field: { kind: 'secret', label: msg(`${game.id}.option.${spec.name}.ask`) },
      choices: [back(goBack)],
      answer: (secret) =>
        dealAndPlay(session, { game, options: { ...order.options, [spec.name]: secret } }),
    });
  return { id: 'secret', icon: '🤫', label, go };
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
        door('lists', async () => (await later(session, 'lists')).lists(session, here), {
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

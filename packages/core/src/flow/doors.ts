// Choices that several screens offer.
import type { Order } from '../engine/deal.ts';
import { msg, verbatim } from '../base/message.ts';
import { withDefaults } from '../engine/options.ts';
import { back, door, page, stay, type Door, type Go, type Session, type Stage } from './stage.ts';

/** Leads to the choice of language, and then to `from` again. */
export function languageDoor(session: Session, from: Go): Door {
  const name = session.host.content.languages.find(({ tag }) => tag === session.lang())?.name ?? '';
  return door('language', () => session.to.languages(from), {
    icon: '🌍',
    value: verbatim(name),
    role: 'minor',
  });
}

export function muteDoor(session: Session): Door {
  const { muted } = session.player.profile();
  const go = stay(() => session.player.change(() => ({ muted: !muted })));
  return door('mute', go, {
    icon: muted ? '🔇' : '🔊',
    value: msg(muted ? 'value.off' : 'value.on'),
  });
}

export function optionsDoor(session: Session, order: Order, goBack: Go<[order: Order]>): Door {
  return door('options', () => session.to.options(order, goBack), {
    icon: '🔧',
    role: 'minor',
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
        session.to.begin({ game, options: { ...order.options, [spec.name]: secret } }),
    });
  return { id: 'secret', icon: '🤫', label, go };
}

/** The smaller doors. The web shows them on the menu; the terminal keeps them one step in. */
export function sideDoors(session: Session, here: Go): Door[] {
  const side = (id: string, icon: string, go: Go): Door => door(id, go, { icon, role: 'minor' });
  return [
    side('history', '📜', () => session.to.history(here)),
    side('open-code', '🔗', () => session.to.askForCode(here)),
    side('lists', '📝', () => session.to.lists(here)),
    side('players', '👥', () => session.to.players(here)),
  ];
}

import type { Order } from '../../engine/deal.ts';
import { msg, verbatim, type Message } from '../../base/message.ts';
import { withDefaults, type Options, type OptionSpec } from '../../engine/options.ts';
import { secretDoor } from '../doors.ts';
import { back, door, page, type Door, type Go, type Session, type Stage } from '../stage.ts';

type Value = Options[string] | undefined;

/** The values that a form offers for an option, each with its name. */
function offered(session: Session, name: string, spec: OptionSpec): [Value, Message][] {
  switch (spec.kind) {
    case 'choice':
      return spec.default === undefined
        ? []
        : spec.values.map((value) => [value, msg(`${name}.${value}`)]);
    case 'flag':
      return [
        [false, msg('value.off')],
        [true, msg('value.on')],
      ];
    case 'number':
      return spec.offered.map((value) => [value, verbatim(`${value}`)]);
    case 'language':
      return [
        [undefined, msg('value.same-language')],
        ...session.host.content.languages.map(({ tag, name }): [Value, Message] => [
          tag,
          verbatim(name),
        ]),
      ];
    case 'secret':
      return [];
  }
}

/** A form with a row for each option. Choosing a row moves it on to its next value. */
export function optionRows(
  session: Session,
  order: Order,
  onChange: Go<[order: Order, spec: OptionSpec]>,
): Door[] {
  const { game } = order;
  const current = withDefaults(game.options, order.options);
  return game.options.flatMap((spec) => {
    const name = `${game.id}.option.${spec.name}`;
    const values = offered(session, name, spec);
    if (values.length === 0 || spec.applies?.(current) === false) return [];
    const index = values.findIndex(([value]) => value === current[spec.name]);
    const next = values[(index + 1) % values.length]?.[0];
    const { [spec.name]: _replaced, ...others } = order.options;
    const change = (value: Value): ReturnType<Go> =>
      onChange(
        { ...order, options: value === undefined ? others : { ...others, [spec.name]: value } },
        spec,
      );
    const caution = (): Stage =>
      page({
        id: 'caution',
        game: game.id,
        title: msg(name),
        blocks: [{ kind: 'text', text: msg(`${name}.caution`), style: 'warning' }],
        choices: [
          door('accept', () => change(next)),
          back(() => change(values[(index + 2) % values.length]?.[0])),
        ],
      });
    const detailed = spec.kind === 'choice' && spec.detailed;
    return {
      id: `option:${spec.name}`,
      label: msg(name),
      value: values[index]?.[1] ?? verbatim(String(current[spec.name])),
      detail: detailed ? msg(`${name}.${String(current[spec.name])}.detail`) : undefined,
      go: next !== undefined && next === spec.caution ? caution : () => change(next),
    };
  });
}

export function options(session: Session, order: Order, goBack: Go<[order: Order]>): Stage {
  const { game } = order;
  const here = (): Stage => options(session, order, goBack);

  async function keep(changed: Order, { name }: OptionSpec): Promise<Stage> {
    const value = changed.options[name];
    const put = ({ [name]: _replaced, ...others }: Options = {}): Options =>
      value === undefined ? others : { ...others, [name]: value };
    const { [name]: _overruled, ...comforts } = session.comforts[game.id] ?? {};
    session.comforts[game.id] = comforts;
    await session.player.change((profile) => ({
      options: { ...profile.options, [game.id]: put(profile.options[game.id]) },
    }));
    return options(session, changed, goBack);
  }

  return page({
    id: 'options',
    game: game.id,
    title: msg('options.title', { game: msg(`games.${game.id}.title`) }),
    choices: [
      ...optionRows(session, order, keep),
      door('new-game', () => session.to.begin(order), { id: 'play', icon: '🎲', role: 'primary' }),
      secretDoor(session, order, here),
      back(() => goBack(order)),
    ],
  });
}

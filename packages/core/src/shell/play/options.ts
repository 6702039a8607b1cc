import { msg } from '../../base/message.ts';
import type { Game } from '../../engine/game.ts';
import { keepOptions, type Options, type OptionSpec } from '../../engine/options.ts';
import { secretAction } from '../actions.ts';
import type { At } from '../address.ts';
import { action, back, page, type Controller, type Handler, type Outcome } from '../controller.ts';
import { folded } from '../form.ts';
import { backTo, goBack, open, reopen } from '../navigation.ts';
import type { Session } from '../session.ts';
import { isRare, optionRows, withValue } from './option-rows.ts';
import { gameAddress, isQuestion, nextGame, overridesAt, saveOptions } from './preferences.ts';
import { begin } from './start-game.ts';

/**
 * A new game asks its questions afresh, unless an answer came from elsewhere. No page asks for a
 * number, such as a rank, so it stays, and with it the hero who had reached it.
 */
const canAskAgain = (game: Game, given: Options): boolean =>
  !game.options.some((spec) => isQuestion(spec) && spec.kind === 'number' && spec.name in given);

export function options(session: Session, game: Game, address: At<'options'>): Controller {
  const overrides = overridesAt(game, address);
  const next = nextGame(session, game, overrides);
  const settings = keepOptions(game.options, next.options, (spec) => !isQuestion(spec));

  async function save(spec: OptionSpec, value?: Options[string]): Promise<Outcome> {
    if (value === spec.caution) return open({ ...address, page: 'caution', option: spec.name });
    // Another window may have changed the other options since this page was drawn.
    const { options: now } = nextGame(session, game, overrides);
    await saveOptions(session, game, withValue(now, spec.name, value));
    return reopen;
  }
  const languages = open({ ...address, page: 'word-language' });
  const form = { game, options: settings, save, languages };
  const specs = game.options.filter((spec) => !isQuestion(spec));
  const play: Handler = () =>
    begin(session, game, canAskAgain(game, next.options) ? { ...next, options: settings } : next);
  return page({
    id: 'options',
    followsStore: true,
    game: game.id,
    title: msg('options.title', { game: msg(`games.${game.id}.title`) }),
    choices: [
      ...optionRows(
        session,
        form,
        specs.filter((spec) => !isRare(spec)),
      ),
      ...folded(session, 'options', optionRows(session, form, specs.filter(isRare))),
      action('new-game', play, { id: 'play', icon: '🎲', role: 'primary' }),
      secretAction(session, game, overrides),
      back(),
    ],
  });
}

/** Warns about a value before it is taken. */
export function caution(session: Session, game: Game, address: At<'caution'>): Outcome {
  const spec = game.options.find(({ name }) => name === address.option);
  if (spec?.caution === undefined) return goBack;
  const { options: now } = nextGame(session, game, overridesAt(game, address));
  const accepted = { ...now, [spec.name]: spec.caution };
  const accept: Handler = () =>
    saveOptions(session, game, accepted).then(() => backTo(gameAddress('options', game)));
  const name = `${game.id}.option.${spec.name}` as const;
  return page({
    id: 'caution',
    game: game.id,
    title: msg(name),
    blocks: [{ kind: 'text', text: msg(`${name}.caution`), style: 'warning' }],
    choices: [action('accept', accept), back()],
  });
}

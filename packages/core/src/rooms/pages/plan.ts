// The host's form: a game's options, the rounds and the room's switches.
import { msg, verbatim } from '../../base/message.ts';
import { isRefusal } from '../../base/refusal.ts';
import { plainList, type WordList } from '../../base/words/list.ts';
import { gameIds, LIST_GAME, loadGame } from '../../engine/catalogue.ts';
import type { Game } from '../../engine/game.ts';
import { keepOptions, withDefaults, type Options, type OptionSpec } from '../../engine/options.ts';
import { activityRow, classOptions, classSpecs } from '../../lists/activities.ts';
import { findList } from '../../lists/find-list.ts';
import type { At } from '../../shell/address.ts';
import { action, back, page, type Outcome } from '../../shell/controller.ts';
import { folded, named, numberRow, switchRow } from '../../shell/form.ts';
import { goBack, open, reopen, replaceWith } from '../../shell/navigation.ts';
import { optionRows, withValue } from '../../shell/play/option-rows.ts';
import { isPersonal, savedOptions, soundOptions } from '../../shell/play/preferences.ts';
import { pickWordLanguage } from '../../shell/players/languages.ts';
import type { Session } from '../../shell/session.ts';
import type { Joiner } from '../client/join.ts';
import { checkSize } from '../client/site.ts';
import type { RoomSession } from '../client/session.ts';
import { MAX_ROUNDS } from '../rules/limits.ts';
import { roundsThrough, shortfallOf } from '../rules/list-rounds.ts';
import type { Plan } from '../rules/protocol.ts';
import { asHost } from './host-key.ts';
import { isPlayingHost, keepHostPlays } from './host-plays.ts';
import { modeOf, modeRow, switchRows, usualSwitches } from './switch-rows.ts';

/** A list has as many rounds as it takes to ask every word, as far as a room allows. */
export async function usualRounds(game: Game, list?: WordList): Promise<number> {
  const race = await game.race?.();
  return race && list ? Math.min(roundsThrough(race, list), MAX_ROUNDS) : (race?.rounds ?? 1);
}

export function planOf(
  session: Session,
  game: Game,
  { list, ...chosen }: Omit<Plan, 'game' | 'lang'>,
): Plan {
  // The rest of a list's reading, such as the rows that were skipped, stays on the device.
  return { ...chosen, game: game.id, lang: session.lang(), list: list && plainList(list) };
}

/** The host's last choices are kept beside their own options. */
function keep(session: Session, key: string, options: Options): Promise<void> {
  return session.player.change((profile) => ({ options: { ...profile.options, [key]: options } }));
}

/** With a `current` room, the plan is for that room's next rounds. */
export async function planPage(
  session: Session,
  joiner: Joiner,
  address: At<'room-plan' | 'room-words'>,
  current?: RoomSession,
): Promise<Outcome> {
  const list = address.id === undefined ? undefined : await findList(session, address);
  const { game: id = LIST_GAME } = address;
  const game = gameIds().includes(id) ? await loadGame(id) : undefined;
  const race = await game?.race?.();
  if (!game || !race || (address.id !== undefined && !list)) return goBack;
  session.need(game.id);

  const key = `room.${game.id}${list ? '.list' : ''}`;
  const { [key]: saved, room: usual = {} } = session.player.profile().options;
  const specs = (list ? classSpecs(game) : game.options).filter(
    ({ name }) => !(name in (race.options ?? {})),
  );
  const chosen = saved
    ? soundOptions(game, saved)
    : savedOptions(session, game, (spec) => !isPersonal(spec));
  const options = list
    ? classOptions(game, saved ? chosen : {})
    : keepOptions(specs, chosen, () => true);
  // A test asks its whole list, so there is nothing to choose.
  const hasRounds = !(list && race.wordsARound);
  // What suits one list does not suit the next, so only a game's rounds are kept.
  const roundsKey = `${game.id}-rounds`;
  const asked = Number(list ? address.rounds : usual[roundsKey]);
  const isSound = hasRounds && Number.isInteger(asked) && asked >= 1 && asked <= MAX_ROUNDS;
  const rounds = isSound ? asked : await usualRounds(game, list);
  const usuallyPlays = usual.hostPlays === undefined ? !list : usual.hostPlays === true;
  // In an open room a television stays one, whatever the device usually is.
  const wouldPlay = current ? isPlayingHost(current) && (!list || usuallyPlays) : usuallyPlays;
  const hostPlays = address.plays ? address.plays === 'yes' : wouldPlay;
  // What friends like to play is no guide to what a class should.
  const modeKey = list ? 'list-mode' : 'mode';
  const canBeSet =
    !!race.setting && race.setting.suits?.(withDefaults(game.options, options)) !== false;
  const mode = modeOf(usual[modeKey], canBeSet);
  const switches = usualSwitches(usual, !!list);
  const hasEqualTurns = mode === 'turns' && !isSound;

  const save = (spec: OptionSpec, value?: Options[string]): Promise<Outcome> => {
    if (value !== undefined && value === spec.caution)
      session.notify(msg(`${game.id}.option.${spec.name}.caution`));
    return keep(session, key, withValue(options, spec.name, value)).then(() => reopen);
  };
  const saveUsual = (change: Partial<Options>): Promise<Outcome> =>
    keep(session, 'room', { ...usual, ...(change as Options) }).then(() => reopen);
  if (address.page === 'room-words') {
    return pickWordLanguage(session, game, options, (next) =>
      keep(session, key, next).then(() => goBack),
    );
  }

  async function finish(played: Game): Promise<Outcome> {
    const plan = planOf(session, played, { options, list, rounds, hostPlays, mode, hasEqualTurns });
    if (current)
      return checkSize(plan) ?? (await current.send({ type: 'plan', plan })) ?? current.to();
    return asHost(session, async (typed) => {
      const opened = await joiner.host(plan, switches, typed);
      return isRefusal(opened) ? opened : opened.to();
    });
  }

  const languages = open({ ...address, page: 'room-words' });
  const form = { game, options, usual: list && classOptions(game, {}), save, languages };
  // Few rows show. Unless a list and its rounds take two, the game's first option is among them.
  const leading = list && hasRounds ? 0 : 1;
  const hostRow = named('host-plays', { detail: msg(`room.host-plays.${hostPlays}`) });
  const shortfall = list && shortfallOf(race, list, rounds);
  return page({
    id: 'room-plan',
    game: game.id,
    title: msg('form.pair', {
      label: msg(current ? 'choice.room-game' : 'choice.host-room'),
      value: list ? verbatim(list.name) : msg(`games.${game.id}.title`),
    }),
    blocks: shortfall
      ? [{ kind: 'text', text: msg('room.shortfall', { ...shortfall }), style: 'warning' }]
      : [],
    choices: [
      action(current ? 'use-plan' : 'open-room', () => finish(game), {
        icon: '🏁',
        role: 'primary',
        isUnnumbered: true,
      }),
      list && activityRow(game, (id) => replaceWith({ ...address, game: id, rounds: undefined })),
      modeRow(mode, canBeSet, (next) => saveUsual({ [modeKey]: next })),
      ...optionRows(session, form, specs.slice(0, leading)),
      hasRounds &&
        numberRow(
          named('rounds', hasEqualTurns && !list ? { detail: msg('night.equal-turns') } : {}),
          { value: rounds, min: 1, max: MAX_ROUNDS },
          (count) =>
            list
              ? replaceWith({ ...address, rounds: `${count}` })
              : saveUsual({ [roundsKey]: count }),
        ),
      switchRow(hostRow, hostPlays, async (isOn) => {
        await keepHostPlays(session, isOn);
        return current ? replaceWith({ ...address, plays: isOn ? 'yes' : 'no' }) : reopen;
      }),
      ...folded(session, 'room-plan', [
        ...(current
          ? []
          : switchRows({ switches, mode, isClass: !!list }, ({ speed, ...rest }) =>
              saveUsual(speed === undefined ? rest : { [list ? 'list-speed' : 'speed']: speed }),
            )),
        ...optionRows(session, form, specs.slice(leading)),
      ]),
      back(),
    ],
  });
}

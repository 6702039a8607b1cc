import { msg } from '../base/message.ts';
import type { WholeList } from '../base/words/list.ts';
import { LIST_GAME, TEST_GAME } from '../engine/catalogue.ts';
import type { Game } from '../engine/game.ts';
import { withDefaults, type Options, type OptionSpec } from '../engine/options.ts';
import type { Action, Handler } from '../shell/controller.ts';
import { named, selectRow } from '../shell/form.ts';
import { isClassSetting, soundOptions } from '../shell/play/preferences.ts';
import type { Session } from '../shell/session.ts';

/** What a class link can set. */
export const ACTIVITIES: readonly string[] = [LIST_GAME, TEST_GAME];

export function activityRow(game: Game, save: Handler<[game: string]>): Action {
  const options = ACTIVITIES.map((value) => ({ value, label: msg(`games.${value}.title`) }));
  return selectRow(named('activity'), { value: game.id, options }, save);
}

/** What a teacher can set. A game with levels uses its difficulty only to pick built-in words. */
export function classSpecs({ options }: Game): OptionSpec[] {
  const hasLevels = options.some((spec) => spec.name === 'level' && isClassSetting(spec));
  return options.filter(
    (spec) => isClassSetting(spec) && !(hasLevels && spec.name === 'difficulty'),
  );
}

/** A teacher's settings, with the defaults for a class. */
export function classOptions(game: Game, chosen: Options): Options {
  const specs = classSpecs(game);
  const all = withDefaults(specs, { gentle: true, ...chosen });
  return Object.fromEntries(
    Object.entries(all).filter(([name]) => specs.some((spec) => spec.name === name)),
  );
}

/** The teacher's last settings are kept beside their own options, under this name. */
const CLASS = 'class';

const saved = ({ player }: Session): Options => player.profile().options[CLASS] ?? {};

/** A scheme, which alone has a credit, is made for spelling. */
export const usualActivity = (list?: WholeList): string => (list?.credit ? TEST_GAME : LIST_GAME);

export const savedActivity = (session: Session, usual: string): string =>
  ACTIVITIES.find((id) => id === saved(session).activity) ?? usual;

export const savedSettings = (session: Session, game: Game): Options =>
  classOptions(game, soundOptions(game, saved(session)));

export const saveSettings = ({ player }: Session, changes: Options): Promise<void> =>
  player.change(({ options }) => ({
    options: { ...options, [CLASS]: { ...options[CLASS], ...changes } },
  }));

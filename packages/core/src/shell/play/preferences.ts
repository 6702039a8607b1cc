import * as v from 'valibot';
import { parseJson } from '../../base/json.ts';
import { isRefusal } from '../../base/refusal.ts';
import type { Game } from '../../engine/game.ts';
import {
  keepOptions,
  readOptions,
  withDefaults,
  type Options,
  type OptionSpec,
} from '../../engine/options.ts';
import { optionsSchema, type GameRecord } from '../../engine/record.ts';
import type { PageName } from '../address.ts';
import type { Session } from '../session.ts';

/*
 * A game's options live in the player's profile. Flags, a link or a friend's code may ask for others.
 * Those hold, game after game, until the player next changes an option; the profile's revision says
 * whether they have. Either way, Options shows what the next game will use.
 */

/** Options other than the saved ones. Addresses and records both carry these. */
export interface Overrides {
  readonly options: Options;
  readonly revision?: number;
  readonly seed?: string;
}

export const isNewTo = (session: Session, game: Game): boolean =>
  !session.player.profile().met.includes(game.id);

export const revisionOf = (session: Session, game: Game): number =>
  session.player.profile().revisions?.[game.id] ?? 0;

/** A choice or a number without a default belongs to one run, and is no setting. */
export const isQuestion = (spec: OptionSpec): boolean =>
  spec.kind === 'choice' || spec.kind === 'number'
    ? spec.default === undefined
    : !!spec.isForOneRun;

export const isPersonal = (spec: OptionSpec): boolean => !!spec.personal;

/** What a teacher can set for a class: the lives, the level and the switches. */
export const isClassSetting = (spec: OptionSpec): boolean =>
  !spec.picksWords && (['difficulty', 'level'].includes(spec.name) || spec.kind === 'flag');

/**
 * Options from a profile, a record or an address, if they are sound. A secret is never among them.
 * Any language's tag will do here, as dealing checks that its words can be had.
 */
export function soundOptions(game: Game, given: Partial<Options>): Options {
  const specs = game.options.filter(({ kind }) => kind !== 'secret');
  const tags = Object.values(given).flatMap((value) => /^[a-z]{2,3}$/.exec(String(value)) ?? []);
  const read = readOptions(specs, given, tags);
  return isRefusal(read) ? {} : read.options;
}

export function savedOptions(
  session: Session,
  game: Game,
  keep: (spec: OptionSpec) => boolean = () => true,
): Options {
  const saved = soundOptions(game, session.player.profile().options[game.id] ?? {});
  return keepOptions(game.options, saved, keep);
}

/** Whoever has asked for something personal, such as gentle art, gets it in every game. */
function personalWishes(session: Session, game: Game, isMarked = false): Options {
  const holds = (spec: OptionSpec): boolean => isPersonal(spec) && !(isMarked && spec.reveals);
  const personal = Object.entries(savedOptions(session, game, holds));
  return Object.fromEntries(personal.filter(([, value]) => value));
}

/** The options of the next game, and its seed if it has one. */
export function nextGame(session: Session, game: Game, overrides?: Overrides): Overrides {
  const revision = revisionOf(session, game);
  const options = soundOptions(game, overrides?.options ?? {});
  if (overrides?.revision !== revision) {
    // An answer, such as a hero or a rank, is no setting, so no change of settings ends it.
    const answers = keepOptions(game.options, options, isQuestion);
    return { options: { ...answers, ...savedOptions(session, game) }, revision };
  }
  return {
    options: { ...options, ...personalWishes(session, game) },
    revision,
    seed: overrides.seed,
  };
}

const overridesSchema = v.object({
  options: optionsSchema,
  revision: v.number(),
  seed: v.optional(v.string()),
});

export function overridesAt(game: Game, { next = '' }: { readonly next?: string }): Overrides {
  const given = parseJson(next);
  if (!v.is(overridesSchema, given)) return { options: {} };
  return { ...given, options: soundOptions(game, given.options) };
}

/** The address of a page that leads to a game. It spells options out only if they are not the saved. */
export function gameAddress<Page extends PageName>(
  page: Page,
  game: Game,
  overrides?: Overrides,
): { page: Page; game: string; next?: string } {
  const { options, revision, seed } = overrides ?? {};
  if (revision === undefined) return { page, game: game.id };
  return { page, game: game.id, next: JSON.stringify({ options, revision, seed }) };
}

/** Saves what Options shows, which ends any overrides. */
export function saveOptions(session: Session, game: Game, options: Options): Promise<void> {
  const settings = keepOptions(game.options, options, (spec) => !isQuestion(spec));
  return session.player.change((profile) => ({
    options: { ...profile.options, [game.id]: settings },
    revisions: { ...profile.revisions, [game.id]: (profile.revisions?.[game.id] ?? 0) + 1 },
  }));
}

/** An option that `sticks` becomes the player's own. Any other in a flag or a link is for its games. */
export async function adoptPersonal(session: Session, game: Game, given: Options): Promise<void> {
  const personal = keepOptions(game.options, given, ({ sticks }) => !!sticks);
  if (session.visit.unattended || Object.keys(personal).length === 0) return;
  await session.player.change(({ options }) => ({
    options: { ...options, [game.id]: { ...options[game.id], ...personal } },
  }));
}

/** A game's options for drawing it. In a lesson or a room, others mark what the player does. */
export function shownOptions(
  session: Session,
  game: Game,
  record: Pick<GameRecord, 'options' | 'lesson'>,
  isMarked: boolean = record.lesson !== undefined,
): Options {
  return withDefaults(game.options, {
    ...soundOptions(game, record.options),
    ...personalWishes(session, game, isMarked),
  });
}

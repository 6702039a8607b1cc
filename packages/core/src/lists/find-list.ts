import { sectionOf, type WholeList, type WordList } from '../base/words/list.ts';
import type { Game } from '../engine/game.ts';
import type { ForList } from '../shell/address.ts';
import {
  isClassSetting,
  overridesAt,
  revisionOf,
  savedOptions,
  type Overrides,
} from '../shell/play/preferences.ts';
import type { Session } from '../shell/session.ts';
import { findKept } from './storage/kept.ts';

type Named = { readonly id?: string };

/** The kept list that an address names by its `id`, with the section that it names in use. */
export const findWhole = async (session: Session, { id }: Named): Promise<WholeList | undefined> =>
  id === undefined ? undefined : (await findKept(session.player, id))?.list;

/** That section alone. */
export async function findList(session: Session, address: Named): Promise<WordList | undefined> {
  const whole = await findWhole(session, address);
  return whole && sectionOf(whole);
}

/** Unless flags say otherwise, a list is played in the ordinary mode, whatever was last chosen. */
export function listOptions(session: Session, game: Game, address: ForList): Overrides {
  const revision = revisionOf(session, game);
  const given = overridesAt(game, address);
  if (given.revision === revision) return given;
  return { options: savedOptions(session, game, isClassSetting), revision };
}

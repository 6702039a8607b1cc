import { msg } from '../../base/message.ts';
import { isRefusal } from '../../base/refusal.ts';
import { LIST_GAME, loadGame } from '../../catalogue.ts';
import { withDefaults } from '../../engine/options.ts';
import { lessonCode, withLink } from '../../engine/share.ts';
import { back, page, type Outcome } from '../controller.ts';
import { findList } from '../find-list.ts';
import { goBack, replaceWith } from '../navigation.ts';
import { optionRows, withNextValue } from '../option-rows.ts';
import { gameAddress, isClassSetting, overridesAt, revisionOf } from '../preferences.ts';
import type { Address } from '../screen.ts';
import type { Session } from '../session.ts';

/** The link follows the settings below it. They are the class's, so they live in the address. */
export async function classLink(session: Session, address: Address): Promise<Outcome> {
  const list = await findList(session, address);
  if (!list) return goBack;
  const game = await loadGame(LIST_GAME);
  session.need(game.id);
  const specs = game.options.filter(isClassSetting);
  const options = withDefaults(
    specs,
    overridesAt(session, { ...game, options: specs }, address).options,
  );
  const code = lessonCode({ list, options });
  if (isRefusal(code)) return code;
  const rows = optionRows(session, game, specs, options, (spec) => {
    const changed = withNextValue(session, game, options, spec);
    const revision = revisionOf(session, game);
    return replaceWith({
      ...address,
      ...gameAddress('class-link', game, { options: changed, revision }),
    });
  });
  return page({
    id: 'class-link',
    title: msg('choice.class-link'),
    blocks: [
      { kind: 'text', text: msg('class.intro', { name: list.name }) },
      { kind: 'code', ...withLink(code, session.host.siteUrl) },
    ],
    choices: [...rows, back()],
  });
}

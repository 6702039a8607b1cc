import { msg } from '../../base/message.ts';
import { TEXT_SIZES } from '../../storage/profile.ts';
import { changeReading, languageAction, sideActions } from '../actions.ts';
import { back, link, page, type Action, type Controller } from '../controller.ts';
import { folded, linkRow, named, selectRow, switchRow } from '../form.ts';
import type { Session } from '../session.ts';
import { hasEasierGames, setEasierGames } from './easier-games.ts';

function textSizeRow(session: Session): Action {
  const { size = 'normal' } = session.player.profile().reading ?? {};
  const options = TEXT_SIZES.map((value) => ({ value, label: msg(`value.size.${value}`) }));
  return selectRow(named('text-size'), { value: size, options }, (chosen) =>
    changeReading(session, { size: TEXT_SIZES.find((one) => one === chosen) }),
  );
}

export function settings(session: Session): Controller {
  const { player } = session;
  const { showManyChoices, styleText, draw } = session.can;
  const { muted, reading: { aloud = false, spaced = false } = {} } = player.profile();
  const easier = named('easier', { icon: '🎈', detail: msg('choice.easier.detail') });
  const readAloud = named('read-aloud', { icon: '💬', detail: msg('choice.read-aloud.detail') });
  return page({
    id: 'settings',
    followsStore: true,
    title: msg(showManyChoices ? 'choice.settings' : 'choice.more'),
    blocks: [
      {
        kind: 'text',
        text: msg(session.visit.guest ? 'settings.guest' : 'settings.private'),
        style: 'note',
      },
    ],
    choices: [
      ...(showManyChoices ? [] : sideActions(session)),
      linkRow(languageAction(session)),
      switchRow(named('mute', { icon: muted ? '🔇' : '🔊' }), !muted, (isOn) =>
        player.change(() => ({ muted: !isOn })),
      ),
      switchRow(easier, hasEasierGames(player.profile()), (isOn) => setEasierGames(session, isOn)),
      draw && switchRow(readAloud, aloud, (isOn) => changeReading(session, { aloud: isOn })),
      styleText && textSizeRow(session),
      !showManyChoices && link('album', { icon: '⭐' }),
      ...folded(
        session,
        'settings',
        [
          styleText &&
            switchRow(named('spacing', { isChanged: spaced }), spaced, (isOn) =>
              changeReading(session, { spaced: isOn }),
            ),
          link('export', { icon: '📤' }),
          link('import', { icon: '📥' }),
        ],
        { label: msg('form.more'), detail: msg('form.settings') },
      ),
      back(),
    ],
  });
}

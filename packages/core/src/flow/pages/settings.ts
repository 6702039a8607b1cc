import { msg, verbatim } from '../../base/message.ts';
import { languageAction, link, muteAction, sideActions } from '../actions.ts';
import { back, page, type Action, type Controller } from '../controller.ts';
import { goBack, reopen } from '../navigation.ts';
import type { Session } from '../session.ts';

export function languages(session: Session): Controller {
  const choices = session.host.content.languages.map(({ tag, name }): Action => ({
    id: tag,
    label: verbatim(name),
    role: tag === session.lang() ? 'current' : undefined,
    async run() {
      session.chosenLang = tag;
      await session.player.change(() => ({ lang: tag }));
      return goBack;
    },
  }));
  return page({ id: 'language', title: msg('choice.language'), choices: [...choices, back()] });
}

export function settings(session: Session): Controller {
  const { showManyChoices } = session.can;
  const mute = muteAction(session);
  return page({
    id: 'settings',
    title: msg(showManyChoices ? 'choice.settings' : 'choice.more'),
    blocks: [
      {
        kind: 'text',
        text: msg(session.visit.guest ? 'settings.guest' : 'settings.private'),
        style: 'note',
      },
    ],
    choices: [
      ...(showManyChoices ? [] : sideActions()),
      languageAction(session),
      { ...mute, run: async () => (await mute.run()) ?? reopen },
      link('export', { icon: '📤' }),
      link('import', { icon: '📥' }),
      back(),
    ],
  });
}

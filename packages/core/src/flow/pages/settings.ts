import { msg, verbatim } from '../../message.ts';
import { later } from '../later.ts';
import { sideDoors } from '../menu.ts';
import { muteDoor } from '../play.ts';
import { back, door, page, type Door, type Go, type Session, type Stage } from '../stage.ts';
import { languageDoor } from '../welcome.ts';

export function languages(session: Session, goBack: Go): Stage {
  const choices = session.host.content.languages.map(({ tag, name }): Door => ({
    id: tag,
    label: verbatim(name),
    role: tag === session.lang() ? 'current' : undefined,
    async go() {
      session.chosenLang = tag;
      await session.player.change(() => ({ lang: tag }));
      return goBack();
    },
  }));
  return page({
    id: 'language',
    title: msg('choice.language'),
    choices: [...choices, back(goBack)],
  });
}

export function settings(session: Session, goBack: Go): Stage {
  const here = (): Stage => settings(session, goBack);
  const onWeb = session.host.medium === 'web';
  const mute = muteDoor(session);
  return page({
    id: 'settings',
    title: msg(onWeb ? 'choice.settings' : 'choice.more'),
    blocks: [
      {
        kind: 'text',
        text: msg(session.visit.guest ? 'settings.guest' : 'settings.private'),
        style: 'note',
      },
    ],
    choices: [
      ...(onWeb ? [] : sideDoors(session, here)),
      languageDoor(session, here),
      { ...mute, go: async () => (await mute.go()) ?? here() },
      door('export', async () => (await later(session, 'backup')).exportPage(session, here), {
        icon: '📤',
      }),
      door('import', async () => (await later(session, 'backup')).importPage(session, here), {
        icon: '📥',
      }),
      back(goBack),
    ],
  });
}

import { msg, verbatim } from '../../base/message.ts';
import { languageDoor, muteDoor, sideDoors } from '../doors.ts';
import { back, door, page, type Door, type Go, type Session, type Stage } from '../stage.ts';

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
      door('export', () => session.to.export(here), {
        icon: '📤',
      }),
      door('import', () => session.to.import(here), {
        icon: '📥',
      }),
      back(goBack),
    ],
  });
}

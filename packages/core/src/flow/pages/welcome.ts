import { msg } from '../../base/message.ts';
import { isRefusal } from '../../base/refusal.ts';
import { languageAction, link } from '../actions.ts';
import { back, closed, page, type Controller, type Handler, type Outcome } from '../controller.ts';
import { readAge, readName, YOUNGEST } from '../name-and-age.ts';
import { reopen, toMenu } from '../navigation.ts';
import type { Session } from '../session.ts';

/** The answer only decides whether to go on. It is passed on to nobody and stored nowhere. */
export function askAge(name: string, admitted: Handler, tooYoung: Handler): Controller {
  return page({
    id: 'welcome-age',
    title: name ? msg('welcome.hello.named', { name }) : msg('welcome.hello'),
    blocks: [{ kind: 'text', text: msg('welcome.age.private'), style: 'note' }],
    field: { kind: 'number', label: msg('welcome.age') },
    choices: [back(reopen)],
    answer(typed) {
      const verdict = readAge(typed);
      if (isRefusal(verdict)) return verdict;
      return verdict === 'old-enough' ? admitted() : tooYoung();
    },
  });
}

const kindRefusal = msg('welcome.too-young', { age: YOUNGEST });

export function tooYoungPage(): Controller {
  return page({
    id: 'too-young',
    title: msg('welcome.too-young.title'),
    blocks: [{ kind: 'text', text: kindRefusal }],
    choices: [back(reopen)],
  });
}

export function welcome(session: Session): Promise<Outcome> | Outcome {
  const { afterWelcome = (): Outcome => toMenu, player } = session;
  // An import, or another window, may have done the introductions.
  if (player.profile().welcomed) return afterWelcome();

  async function admit(name: string): Promise<Outcome> {
    await player.change((profile) => ({ name: name || profile.name, welcomed: true }));
    return afterWelcome();
  }
  const tooYoung = (): Controller =>
    session.can.exit ? closed('too-young', kindRefusal) : tooYoungPage();
  return page({
    id: 'welcome-name',
    title: msg('welcome.title'),
    blocks: [{ kind: 'text', text: msg('welcome.intro') }],
    field: { kind: 'text', label: msg('welcome.name') },
    choices: [
      languageAction(session),
      link('import', { label: msg('welcome.import'), icon: '📥', role: 'minor' }),
    ],
    answer(typed) {
      const name = readName(typed);
      return isRefusal(name) ? name : askAge(name, () => admit(name), tooYoung);
    },
  });
}

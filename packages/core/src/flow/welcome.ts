import { msg } from '../base/message.ts';
import { readAge, readName, YOUNGEST } from './name-and-age.ts';
import { isRefusal } from '../base/refusal.ts';
import { languageDoor } from './doors.ts';
import { back, closed, page, type Go, type Session, type Stage } from './stage.ts';

/** The answer only opens the door. It is passed on to nobody and stored nowhere. */
export function askAge(name: string, admitted: Go, tooYoung: Go, goBack: Go): Stage {
  return page({
    id: 'welcome-age',
    title: name ? msg('welcome.hello.named', { name }) : msg('welcome.hello'),
    blocks: [{ kind: 'text', text: msg('welcome.age.private'), style: 'note' }],
    field: { kind: 'number', label: msg('welcome.age') },
    choices: [back(goBack)],
    answer(typed) {
      const verdict = readAge(typed);
      if (isRefusal(verdict)) return verdict;
      return verdict === 'old-enough' ? admitted() : tooYoung();
    },
  });
}

const kindRefusal = msg('welcome.too-young', { age: YOUNGEST });

export function tooYoungPage(goBack: Go): Stage {
  return page({
    id: 'too-young',
    title: msg('welcome.too-young.title'),
    blocks: [{ kind: 'text', text: kindRefusal }],
    choices: [back(goBack)],
  });
}

export function welcome(session: Session, admitted: Go<[name: string]>): Stage {
  const again = (): Stage => welcome(session, admitted);
  const tooYoung = (): Stage =>
    session.host.medium === 'web' ? tooYoungPage(again) : closed('too-young', kindRefusal);
  return page({
    id: 'welcome-name',
    title: msg('welcome.title'),
    blocks: [{ kind: 'text', text: msg('welcome.intro') }],
    field: { kind: 'text', label: msg('welcome.name') },
    choices: [languageDoor(session, again)],
    answer(typed) {
      const name = readName(typed);
      return isRefusal(name) ? name : askAge(name, () => admitted(name), tooYoung, again);
    },
  });
}

import { msg } from '../../base/message.ts';
import { isRefusal } from '../../base/refusal.ts';
import { languageAction, link, readAloudAction } from '../actions.ts';
import { action, back, closed, page } from '../controller.ts';
import type { Action, Controller, Handler, Outcome } from '../controller.ts';
import { readAge, readName, YOUNGEST } from '../name-and-age.ts';
import { reopen, toMenu } from '../navigation.ts';
import type { Choice } from '../screen.ts';
import type { Session } from '../session.ts';

/** These can be pressed. They begin too young, so that they do not suggest the answer. */
const AGES = ['4', '5', '6', '7', '8', '9', '10', '11'];

type Admit = Handler<[wantsEasier: boolean]>;

function offerEasier(admit: Admit): Controller {
  const answer = (id: string, more: Partial<Choice>): Action =>
    action(id, () => admit(id === 'easier'), { detail: msg(`choice.${id}.detail`), ...more });
  return page({
    id: 'welcome-easier',
    title: msg('welcome.easier'),
    choices: [answer('easier', { icon: '🎈', role: 'primary' }), answer('usual', { icon: '🐉' })],
  });
}

/** Takes up the offer for the player who has just come in. */
export async function settleIn(session: Session, wantsEasier: boolean): Promise<void> {
  if (wantsEasier) await (await import('../easier-games.ts')).setEasierGames(session, true);
}

/** The answer only decides what comes next. It is passed on to nobody and stored nowhere. */
export function askAge(name: string, admit: Admit, tooYoung: Handler): Controller {
  return page({
    id: 'welcome-age',
    title: name ? msg('welcome.hello.named', { name }) : msg('welcome.hello'),
    blocks: [{ kind: 'text', text: msg('welcome.age.private'), style: 'note' }],
    field: { kind: 'number', label: msg('welcome.age'), offered: AGES },
    choices: [back(reopen)],
    answer(typed) {
      const verdict = readAge(typed);
      if (isRefusal(verdict)) return verdict;
      if (verdict === 'too-young') return tooYoung();
      return verdict === 'young' ? offerEasier(admit) : admit(false);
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

  async function admit(name: string, wantsEasier: boolean): Promise<Outcome> {
    await settleIn(session, wantsEasier);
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
      readAloudAction(session),
    ],
    answer(typed) {
      const name = readName(typed);
      return isRefusal(name) ? name : askAge(name, (easier) => admit(name, easier), tooYoung);
    },
  });
}

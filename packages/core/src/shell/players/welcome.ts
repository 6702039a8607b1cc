import { msg } from '../../base/message.ts';
import { isRefusal, type Refusal } from '../../base/refusal.ts';
import type { Player } from '../../storage/player.ts';
import { languageAction, readAloudAction } from '../actions.ts';
import { action, back, closed, page } from '../controller.ts';
import type { Action, Controller, Handler, Outcome } from '../controller.ts';
import { link } from '../controller.ts';
import { reopen, toMenu } from '../navigation.ts';
import type { Choice } from '../choice.ts';
import type { Session } from '../session.ts';
import { playerAction, takeName, type Answered } from './ask-name.ts';
import { readAge, YOUNGEST } from './name-and-age.ts';
import { enrol, everyone, isFreeToClaim, switchTo, vacate } from './window-player.ts';

/** These can be pressed. They begin too young, so that they do not suggest the answer. */
const AGES = ['4', '5', '6', '7', '8', '9', '10', '11'];

type Admit = Handler<[wantsEasier: boolean]>;

function offerEasier(admit: Admit): Controller {
  const answer = (id: 'easier' | 'usual', more: Partial<Choice>): Action =>
    action(id, () => admit(id === 'easier'), { detail: msg(`choice.${id}.detail`), ...more });
  return page({
    id: 'welcome-easier',
    title: msg('welcome.easier'),
    isQuestion: true,
    choices: [answer('easier', { icon: '🎈', role: 'primary' }), answer('usual', { icon: '🐉' })],
  });
}

/** Switches to a player who has answered the welcome's questions, and takes up its offer for them. */
export async function settleIn(
  session: Session,
  player: Player,
  wantsEasier: boolean,
): Promise<void> {
  await player.change(() => ({ welcomed: true }));
  await switchTo(session, player);
  if (wantsEasier) await (await import('./easier-games.ts')).setEasierGames(session, true);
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

/** The first page for whoever Parlour does not know to be there. */
export async function welcome(session: Session): Promise<Outcome> {
  const { afterWelcome = (): Outcome => toMenu } = session;
  async function enter(player: Player): Promise<Outcome> {
    await switchTo(session, player);
    session.afterWelcome = undefined;
    return afterWelcome();
  }
  // An import may have done the introductions.
  if (session.player.profile().welcomed) return enter(session.player);
  // What is chosen on this page must not land with a pupil who was here before.
  if (!(await isFreeToClaim(session.player))) await vacate(session);

  async function admit(player: Player | Refusal, wantsEasier: boolean): Promise<Outcome> {
    if (isRefusal(player)) return player;
    await settleIn(session, player, wantsEasier);
    return enter(player);
  }
  const tooYoung = (): Controller =>
    session.can.exit ? closed('too-young', kindRefusal) : tooYoungPage();
  const then: Answered = {
    known(player) {
      const { name, welcomed } = player.profile();
      return welcomed ? enter(player) : askAge(name, (easier) => admit(player, easier), tooYoung);
    },
    newcomer: (name) =>
      askAge(
        name,
        async (easier) => admit(await enrol(session, name, isFreeToClaim), easier),
        tooYoung,
      ),
  };
  const known = (await everyone(session)).filter(({ id }) => id !== session.player.id);
  return page({
    id: 'welcome-name',
    title: msg('welcome.title'),
    blocks: [{ kind: 'text', text: msg(known.length > 0 ? 'who.intro' : 'welcome.intro') }],
    field: { kind: 'text', label: msg('welcome.name') },
    choices: [
      ...known.map((player) => playerAction(player, then.known, { icon: '🙂', role: 'minor' })),
      languageAction(session),
      link('import', { label: msg('welcome.import'), icon: '📥', role: 'minor' }),
      readAloudAction(session),
    ],
    answer: (typed) => takeName(session, typed, then),
  });
}

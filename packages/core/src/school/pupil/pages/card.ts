// The page that a card opens on a device which does not know it yet.
import { msg, verbatim } from '../../../base/message.ts';
import { isRefusal, type Refusal } from '../../../base/refusal.ts';
import { languageAction, readAloudAction } from '../../../shell/actions.ts';
import type { At } from '../../../shell/address.ts';
import { action, back, page } from '../../../shell/controller.ts';
import type { Controller, Handler, Outcome } from '../../../shell/controller.ts';
import { MENU, reopen, toMenu } from '../../../shell/navigation.ts';
import { playerAction } from '../../../shell/players/ask-name.ts';
import { isVacant, vacate } from '../../../shell/players/window-player.ts';
import type { Block } from '../../../shell/blocks.ts';
import type { Session } from '../../../shell/session.ts';
import type { Player } from '../../../storage/player.ts';
import { sameName } from '../../../storage/players.ts';
import type { About } from '../counts.ts';
import { giveCard, holdersIn, newcomerFor, readGivenCard, whoseCard } from '../open-card.ts';
import { WHAT_IS_SEEN } from './work.ts';

export const portraitOf = ({ can }: Session, { pupil }: About): Block[] =>
  can.present ? [{ kind: 'portrait', picture: pupil.picture }] : [];

function trouble({ refused, message }: Refusal): Controller {
  const isFinal = refused === 'ended' || refused === 'deleted';
  return page({
    id: 'card-trouble',
    title: msg('card.title'),
    blocks: [{ kind: 'text', text: message }],
    choices: [
      !isFinal &&
        action('retry', reopen, { label: msg('card.again'), icon: '🔄', role: 'primary' }),
      back(toMenu, { label: msg('choice.menu') }),
    ],
  });
}

type Give = Handler<[player?: Player]>;

function askIfSame(namesake: Player, give: Give): Controller {
  const { name } = namesake.profile();
  return page({
    id: 'same-name',
    title: msg('who.same.title', { name }),
    isQuestion: true,
    choices: [
      action('someone-else', () => give(), {
        label: msg('who.someone-else', { name }),
        icon: '🐣',
      }),
      action('thats-me', () => give(namesake), { label: msg('who.thats-me'), icon: '👋' }),
      back(reopen),
    ],
  });
}

const askWhich = (players: readonly Player[], give: Give): Controller =>
  page({
    id: 'card-player',
    title: msg('card.which'),
    isQuestion: true,
    choices: [...players.map((player) => playerAction(player, give)), back(reopen)],
  });

export async function cardPage(session: Session, { code }: At<'card'>): Promise<Outcome> {
  const given = readGivenCard(session, code);
  if (isRefusal(given)) return given;
  const { classId } = given.card;
  const about = await whoseCard(session, given);
  if (isRefusal(about)) return trouble(about);
  const { id, name } = about.pupil;
  const holders = await holdersIn(session, classId);
  const former = holders.find(({ membership }) => membership?.pupil.id === id)?.player;
  const free = former
    ? []
    : holders.flatMap(({ player, membership }) => (membership ? [] : player));
  const namesake = free.find((player) => sameName(player.profile().name, name));
  const give: Give = async (player = former) =>
    giveCard(session, player ?? (await newcomerFor(session, about)), given, about);
  const claim = (): ReturnType<Give> => (namesake ? askIfSame(namesake, give) : give());

  if ((await session.player.journal.list(`classes/${classId}`)).length > 0) {
    return (await import('./trying.ts')).tryingPage(session, classId, about, claim);
  }
  function asTeacher(): Outcome {
    session.notify(msg('card.teacher.how'));
    return { navigate: () => [MENU, { page: 'classes' }, { page: 'open-class' }] };
  }
  // What is chosen on this page must not land with whoever was here before.
  if (!(await isVacant(session.player))) await vacate(session);
  return page({
    id: 'card',
    title: msg('card.hello', { name }),
    isQuestion: true,
    blocks: [
      ...portraitOf(session, about),
      { kind: 'heading', text: verbatim(about.class.name) },
      ...WHAT_IS_SEEN,
      { kind: 'text', text: msg('card.hands-in', { name }), style: 'note' },
    ],
    choices: [
      action('thats-me', claim, { label: msg('card.me', { name }), icon: '👋', role: 'primary' }),
      action('not-me', toMenu, { label: msg('card.not-me', { name }), icon: '🙈' }),
      free.length > 0 &&
        action('players', () => askWhich(free, give), { label: msg('card.known'), role: 'minor' }),
      action('teacher', asTeacher, {
        label: msg('card.teacher'),
        kind: 'class-key',
        role: 'minor',
      }),
      readAloudAction(session),
      languageAction(session),
    ],
  });
}

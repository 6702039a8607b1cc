// Setting a list for a class: by a link, on the whiteboard or on paper.
import { msg, verbatim } from '../../base/message.ts';
import { isRefusal } from '../../base/refusal.ts';
import { LIST_GAME, loadGame } from '../../catalogue.ts';
import type { Game } from '../../engine/game.ts';
import type { Options } from '../../engine/options.ts';
import { link } from '../actions.ts';
import { ACTIVITIES, classOptions, classSpecs, makeClassLink } from '../class-settings.ts';
import { action, back, page, type Action, type Outcome } from '../controller.ts';
import { findList } from '../find-list.ts';
import { goBack, reopen } from '../navigation.ts';
import { optionRows, withNextValue } from '../option-rows.ts';
import { revisionOf, soundOptions } from '../preferences.ts';
import type { Address, Block } from '../screen.ts';
import type { Session } from '../session.ts';
import { playNew } from '../start-game.ts';

/** More would be too small to read from the back, or too many for one sheet of paper a child. */
const MOST_SHOWN = 100;

/** The teacher's last settings are kept beside their own options, under this name. */
const CLASS = 'class';

function settingsFor(session: Session, game: Game): Options {
  const saved = session.player.profile().options[CLASS] ?? {};
  return classOptions(game, soundOptions(game, saved));
}

async function save(session: Session, changes: Options): Promise<Outcome> {
  await session.player.change(({ options }) => ({
    options: { ...options, [CLASS]: { ...options[CLASS], ...changes } },
  }));
  return reopen;
}

/** The link follows the settings below it. */
export async function classLink(session: Session, address: Address): Promise<Outcome> {
  const list = await findList(session, address);
  if (!list) return goBack;
  const saved = session.player.profile().options[CLASS]?.activity;
  const game = await loadGame(ACTIVITIES.find((id) => id === saved) ?? LIST_GAME);
  session.need(game.id);
  const options = settingsFor(session, game);
  const made = makeClassLink(list, game, options, session.host.siteUrl);
  const blocks: Block[] = isRefusal(made)
    ? [{ kind: 'text', text: made.message, style: 'warning' }]
    : [
        { kind: 'text', text: msg('class.intro', { name: list.name }) },
        ...made.warnings.map((text) => ({ kind: 'text', text, style: 'warning' }) as const),
        { kind: 'code', code: made.code, link: made.link },
      ];
  const activity = ACTIVITIES.find((id) => id !== game.id) ?? game.id;
  return page({
    id: 'class-link',
    title: msg('choice.class-link'),
    blocks,
    choices: [
      action('activity', () => save(session, { activity }), {
        value: msg(`games.${game.id}.title`),
      }),
      ...optionRows(session, game, classSpecs(game), options, (spec) =>
        save(session, withNextValue(game, options, spec)),
      ),
      link('class-results', { icon: '📋', role: 'minor' }),
      back(),
    ],
  });
}

export async function whiteboard(session: Session, address: Address): Promise<Outcome> {
  const list = await findList(session, address);
  if (!list) return goBack;
  const rows = list.words.slice(0, MOST_SHOWN).map(({ word }) => [verbatim(word)]);
  const games = ACTIVITIES.map((id): Action => ({
    id,
    game: id,
    label: msg(`games.${id}.title`),
    role: 'minor',
    async run() {
      const game = await loadGame(id);
      const next = { options: settingsFor(session, game), revision: revisionOf(session, game) };
      return playNew(session, game, next, list);
    },
  }));
  return page({
    id: 'whiteboard',
    title: verbatim(list.name),
    blocks: [{ kind: 'table', layout: 'whiteboard', head: [msg('preview.word')], rows }],
    choices: [...games, back()],
  });
}

export async function worksheet(session: Session, address: Address): Promise<Outcome> {
  const list = await findList(session, address);
  if (!list) return goBack;
  const head = ['look', 'write', 'check', 'again', 'check'].map((step) => msg(`worksheet.${step}`));
  const rows = list.words
    .slice(0, MOST_SHOWN)
    .map(({ word }) => [word, '', '☐', '', '☐'].map(verbatim));
  const more = list.words.length - rows.length;
  return page({
    id: 'worksheet',
    title: verbatim(list.name),
    blocks: [
      { kind: 'text', text: msg('worksheet.intro') },
      { kind: 'table', layout: 'worksheet', head, rows },
      ...(more > 0
        ? [{ kind: 'text', text: msg('preview.more', { count: more }), style: 'note' } as const]
        : []),
    ],
    choices: [back()],
    isPrintable: true,
  });
}

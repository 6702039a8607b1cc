// Mending a list row by row, where a table cannot be typed into.
import { msg, verbatim } from '../../base/message.ts';
import { action, back, page, type Action } from '../controller.ts';
import { goBack, open, reopen, replaceWith } from '../navigation.ts';
import { editRow } from '../open-list.ts';
import type { Route } from '../session.ts';
import { ofDraft } from './preview.ts';

/** With the two page-turners and the way back, every row has a digit. */
const PAGE = 6;

export const rows: Route = ofDraft((_, { list }, address) => {
  const all = list.rows ?? [];
  const from = Math.max(0, Math.min(Number(address.from) || 0, all.length - 1));
  const turn = (id: string, start: number): Action =>
    action(id, replaceWith({ page: 'list-rows', from: `${start}` }), { role: 'minor' });
  return page({
    id: 'list-rows',
    title: msg('choice.list-rows'),
    choices: [
      ...all.slice(from, from + PAGE).map(({ id, word, clue, isIncluded, problem }): Action => ({
        id: `row:${id}`,
        label: verbatim(word),
        detail: isIncluded ? (problem ?? verbatim(clue)) : msg('preview.left-out'),
        run: () => open({ page: 'list-row', id }),
      })),
      from + PAGE < all.length && turn('more-rows', from + PAGE),
      from > 0 && turn('earlier-rows', from - PAGE),
      back(),
    ],
  });
});

export const row: Route = ofDraft((session, draft, address) => {
  const found = draft.list.rows?.find(({ id }) => id === address.id);
  if (!found) return goBack;
  const { id, isIncluded, problem } = found;
  const part = (['word', 'clue'] as const).find((name) => name === address.part);
  if (part) {
    return page({
      id: `list-${part}`,
      title: verbatim(found.word),
      field: { kind: 'text', label: msg(`preview.${part}`), initial: found[part] },
      choices: [back()],
      answer: async (typed) => (await editRow(session, draft, id, { [part]: typed })) ?? goBack,
    });
  }
  const change = (name: 'word' | 'clue'): Action => ({
    id: name,
    label: msg(`preview.${name}`),
    value: verbatim(found[name]),
    run: () => open({ ...address, part: name }),
  });
  return page({
    id: 'list-row',
    title: verbatim(found.word),
    blocks: problem && [{ kind: 'text', text: problem, style: 'warning' }],
    choices: [
      change('word'),
      change('clue'),
      {
        id: 'include',
        label: msg('preview.use'),
        value: msg(isIncluded ? 'value.on' : 'value.off'),
        run: async () => (await editRow(session, draft, id, { isIncluded: !isIncluded })) ?? reopen,
      },
      back(),
    ],
  });
});

// A list as it was read, with all that can be done to it.
import { msg, verbatim } from '../../base/message.ts';
import { sectionOf } from '../../base/words/list.ts';
import type { ForList } from '../../shell/address.ts';
import { back, page } from '../../shell/controller.ts';
import { folded } from '../../shell/form.ts';
import { reopen } from '../../shell/navigation.ts';
import type { Route } from '../../shell/session.ts';
import { editRow } from '../draft.ts';
import { previewList, withNotes } from '../preview-blocks.ts';
import { listActions } from './actions.ts';
import { ofDraft, readingRows } from './reading.ts';
import { copyAndDelete, nameRow, sectionAndLanguage, setting } from './settings.ts';

export const preview: Route<ForList> = ofDraft((session, draft, address) => {
  const { id, list, kept } = draft;
  const { editTables, showManyChoices } = session.can;
  const inUse = sectionOf(kept.list);
  const hasGuesses = list.rows?.some(({ isPairGuess }) => isPairGuess);
  return page({
    id: 'list-preview',
    title: verbatim(inUse.name),
    blocks: withNotes(kept.list, previewList(list, 50, editTables)),
    choices: [
      !editTables && hasGuesses && { ...setting('list-pairs', address, '🔀'), isUnnumbered: true },
      ...listActions(session, inUse, address),
      showManyChoices && nameRow(session, draft.kept),
      ...sectionAndLanguage(session, kept, address),
      ...(showManyChoices
        ? folded(session, 'list-preview', readingRows(session, draft), {
            label: msg('preview.reading'),
          })
        : []),
      !showManyChoices && setting('mend-list', address, '🔧'),
      back(),
    ],
    async edit(row, change, { isTyping, begun }) {
      const refusal = await editRow(session, id, row, change, begun);
      if (!isTyping) return refusal ?? reopen;
      // Nothing is said of a half-typed word, as that would move the row under the cursor.
      return undefined;
    },
  });
});

/** Where choices are few, those that change a list have a page of their own. */
export const mend: Route<ForList> = ofDraft((session, draft, address) =>
  page({
    id: 'mend-list',
    title: msg('choice.mend-list'),
    blocks: previewList(draft.list, 3),
    choices: [
      nameRow(session, draft.kept),
      setting('list-rows', address, '📝'),
      ...readingRows(session, draft),
      ...copyAndDelete(session, draft.kept, address),
      back(),
    ],
  }),
);

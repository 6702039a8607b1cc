// What was typed into a form and refused. It stays in its box, and stops the main action, until it is mended.
import type { Message } from '../base/message.ts';
import { isRefusal } from '../base/refusal.ts';
import type { Action, Outcome } from './controller.ts';
import type { ControlValue } from './choice.ts';
import type { Page, Screen } from './screen.ts';

interface RefusedRows {
  readonly set: (row: Action, value: ControlValue) => Promise<Outcome>;
  /** Takes what has been typed so far if it will do, and else goes quietly back to `before`. */
  readonly draft: (row: Action, text: string, before: string) => Promise<Outcome>;
  readonly stops: (choice: Action, screen: Screen) => boolean;
  readonly shownOn: (page: Page) => Page;
  readonly forget: () => void;
}

export function refusedRows(): RefusedRows {
  const held = new Map<string, { text: string; why: Message }>();
  return {
    async set({ id, control, set }, value) {
      held.delete(id);
      const outcome = await set?.(value);
      const isTyped = control?.kind === 'text' || control?.kind === 'number';
      if (isTyped && isRefusal(outcome)) held.set(id, { text: `${value}`, why: outcome.message });
      return outcome;
    },
    async draft({ id, set }, text, before) {
      held.delete(id);
      const outcome = await set?.(text);
      return isRefusal(outcome) ? set?.(before) : outcome;
    },
    stops: ({ role, usesForm = role === 'primary' }, screen) =>
      usesForm && screen.kind === 'page' && screen.choices.some(({ id }) => held.has(id)),
    shownOn(page) {
      const [first] = page.choices.flatMap(({ id }) => held.get(id) ?? []);
      if (!first) return page;
      const choices = page.choices.map((row) => ({ ...row, refused: held.get(row.id)?.text }));
      return { ...page, choices, error: page.error ?? first.why };
    },
    forget: () => held.clear(),
  };
}

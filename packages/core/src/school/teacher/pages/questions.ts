// Further steps, at the address of the page that asks them.
import { msg, type Message } from '../../../base/message.ts';
import { isRefusal } from '../../../base/refusal.ts';
import { action, back, page, type Controller, type Handler } from '../../../shell/controller.ts';
import { reopen } from '../../../shell/navigation.ts';
import { readName } from '../../class/names.ts';

export function askForName(
  title: Message,
  initial: string,
  then: Handler<[name: string]>,
): Controller {
  return page({
    id: 'class-name',
    title,
    field: { kind: 'text', label: msg('choice.list-title'), initial },
    choices: [back(reopen)],
    answer(typed) {
      const name = readName(typed);
      return isRefusal(name) ? name : then(name);
    },
  });
}

/** The `title` is also what the button says. */
export function confirm(title: Message, warning: Message, then: Handler): Controller {
  return page({
    id: 'confirm',
    title,
    blocks: [{ kind: 'text', text: warning, style: 'warning' }],
    choices: [back(reopen), action('confirm', then, { label: title, role: 'danger' })],
  });
}

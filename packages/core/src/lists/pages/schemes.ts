// A scheme that is picked becomes a kept list, so that all that takes a list takes a scheme.
import { msg, verbatim } from '../../base/message.ts';
import { isRefusal } from '../../base/refusal.ts';
import { back, page, type Action, type Controller, type Outcome } from '../../shell/controller.ts';
import type { Session } from '../../shell/session.ts';
import { takeList } from '../open-list.ts';

export async function schemes(session: Session): Promise<Controller> {
  async function pick(scheme: string): Promise<Outcome> {
    const pages = await takeList(session, { name: '', data: '', scheme });
    if (isRefusal(pages)) return pages;
    // There is nothing to check in a preview.
    const [{ id }, ...question] = pages;
    return { navigate: (trail) => [...trail, { page: 'list', id }, ...question] };
  }
  const choices = (await session.host.content.schemes()).map(({ id, name, ...size }): Action => ({
    id: `scheme:${id}`,
    kind: 'list',
    label: verbatim(name),
    lang: size.lang,
    detail: msg('list.size', { sections: size.sections, words: size.words }),
    run: () => pick(id),
  }));
  return page({
    id: 'schemes',
    title: msg('choice.schemes'),
    blocks: [{ kind: 'text', text: msg('schemes.intro') }],
    choices: [...choices, back()],
  });
}

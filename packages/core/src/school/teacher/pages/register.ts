// Giving a register, and checking what was read before anybody is added.
import { msg, verbatim, type Message } from '../../../base/message.ts';
import { isRefusal } from '../../../base/refusal.ts';
import { MAX_REGISTER_BYTES, type Register } from '../../../base/register.ts';
import type { ListSource } from '../../../base/words/list.ts';
import type { At } from '../../../shell/address.ts';
import {
  action,
  back,
  page,
  type Action,
  type Controller,
  type Handler,
  type Outcome,
} from '../../../shell/controller.ts';
import { goBack } from '../../../shell/navigation.ts';
import type { Block } from '../../../shell/blocks.ts';
import type { Session } from '../../../shell/session.ts';
import { readName } from '../../class/names.ts';
import { newPupils } from '../../class/pupils.ts';
import type { ClassRoute } from './class-page.ts';

const MOST_LINES_NAMED = 10;

/** `again` comes back here, with what was pasted. */
function askForRegister(
  session: Session,
  title: Message,
  then: Handler<[register: Register, again: Handler]>,
  initial?: string,
): Controller {
  const again = (pasted: string) => (): Controller => askForRegister(session, title, then, pasted);
  async function give(source: ListSource): Promise<Outcome> {
    const register = await session.host.content.readRegister(source);
    const pasted = typeof source.data === 'string' ? source.data : '';
    return isRefusal(register) ? register : then(register, again(pasted));
  }
  const typeNames = (): Controller =>
    page({
      id: 'type-names',
      title,
      field: { kind: 'long', label: msg('register.names') },
      choices: [back(again(''))],
      answer: (data) => give({ name: '', data }),
    });
  return page({
    id: 'register',
    title,
    blocks: [{ kind: 'text', text: msg('register.how') }],
    field: {
      ...{ kind: 'file', label: msg('register.file'), maxBytes: MAX_REGISTER_BYTES },
      ...{ paste: true, initial },
      pasting: { label: msg('register.paste'), example: msg('register.example') },
    },
    // A terminal takes what is typed into a file's field for a path.
    choices: [!session.can.editTables && action('type-names', typeNames), back()],
    give,
  });
}

function topNote({ name, isTitle }: NonNullable<Register['top']>): Block {
  const text = msg(isTitle ? 'register.top.title' : 'register.top.pupil', { name });
  return { kind: 'text', text, style: isTitle ? 'warning' : 'note' };
}

/** Shows the same register with its first line read the other way. */
function otherReading(register: Register, show: Handler<[register: Register]>): Action | undefined {
  if (!register.top) return undefined;
  const { name, isTitle } = register.top;
  const pupils = isTitle ? [{ name }, ...register.pupils] : register.pupils.slice(1);
  return action(
    'register-top',
    () => show({ ...register, pupils, top: { name, isTitle: !isTitle } }),
    {
      label: msg(isTitle ? 'register.top.is-pupil' : 'register.top.is-title', { name }),
      role: 'minor',
    },
  );
}

function preview({ pupils, skipped, top, isGuessed }: Register): Block[] {
  const groups = [...new Set(pupils.map(({ group }) => group))];
  const lines = skipped.slice(0, MOST_LINES_NAMED).map(String);
  const leftOut = msg('register.skipped', { count: skipped.length, lines });
  return [
    { kind: 'heading', text: msg('grid.pupils', { count: pupils.length }) },
    ...groups.map((group): Block => {
      const names = pupils.flatMap((pupil) => (pupil.group === group ? pupil.name : []));
      const text = group ? msg('register.group', { group, names }) : verbatim(names.join(', '));
      return { kind: 'text', text };
    }),
    ...(top ? [topNote(top)] : []),
    ...(skipped.length > 0 ? [{ kind: 'text', text: leftOut, style: 'warning' } as const] : []),
    ...(isGuessed ? [{ kind: 'text', text: msg('register.guessed'), style: 'note' } as const] : []),
  ];
}

export function newClass(session: Session): Outcome {
  const { host, player } = session;
  const title = msg('choice.new-class');
  return askForRegister(session, title, function check(register, again): Outcome {
    const trial = newPupils(host, undefined, register.pupils);
    if (isRefusal(trial)) return trial;
    return page({
      id: 'name-class',
      title,
      blocks: preview(register),
      field: { kind: 'text', label: msg('register.class-name') },
      choices: [otherReading(register, (other) => check(other, again)), back(again)],
      async answer(typed) {
        const name = readName(typed);
        if (isRefusal(name)) return name;
        const { makeClass } = await import('../lifetime.ts');
        const made = await makeClass(host, player.journal, name, register.pupils);
        if (isRefusal(made)) return made;
        const pages = (['class-book', 'class-key'] as const).map((page) => ({ page, id: made.id }));
        return { navigate: (trail) => [...trail.slice(0, -1), ...pages] };
      },
    });
  });
}

export const addPupils: ClassRoute<At<'add-pupils'>> = ({ session, schoolClass, change }) => {
  const title = msg('choice.add-pupils');
  return askForRegister(session, title, function check(register, again): Outcome {
    const edits = newPupils(session.host, schoolClass, register.pupils);
    if (isRefusal(edits)) return edits;
    const pupils = edits.map(({ name = '', group }) => ({ name, group }));
    const count = register.pupils.length - pupils.length;
    const known: Block = { kind: 'text', text: msg('register.known', { count }), style: 'note' };
    const add = (): Promise<Outcome> => change(...edits).then(() => goBack);
    return page({
      id: 'check-pupils',
      title,
      blocks: [...preview({ ...register, pupils }), ...(count > 0 ? [known] : [])],
      choices: [
        pupils.length > 0 && action('add-pupils', add, { role: 'primary' }),
        otherReading(register, (other) => check(other, again)),
        back(again),
      ],
    });
  });
};

// The rows of a form. Each can be set in place, and each can be chosen too, which is all that a front
// end without controls needs: a switch then flips, and any other row asks on a page of its own.
import { msg, verbatim, type Message } from '../base/message.ts';
import { refuse } from '../base/refusal.ts';
import { onOrOff } from './actions.ts';
import {
  back,
  offered,
  page,
  type Action,
  type ChoiceId,
  type Handler,
  type Outcome,
} from './controller.ts';
import { reopen } from './navigation.ts';
import type { Control, ControlValue, Field } from './choice.ts';
import type { Session } from './session.ts';

type Row = Pick<Action, 'id' | 'label' | 'detail' | 'icon' | 'isChanged'>;
type Given<Kind> = Omit<Extract<Control, { kind: Kind }>, 'kind'>;

/** Takes a new value. If nothing else comes of that, the form is shown afresh. */
type Save<Value> = (value: Value) => ReturnType<Handler> | Promise<void>;

const saved = async <Value>(save: Save<Value>, value: Value): Promise<Outcome> =>
  (await save(value)) ?? reopen;

/** A row that is labelled by the message `choice.<id>`. */
export const named = (id: ChoiceId, more?: Partial<Row>): Row => ({
  id,
  label: { id: `choice.${id}` },
  ...more,
});

export function switchRow(row: Row, isOn: boolean, save: Save<boolean>): Action {
  const set = (value: ControlValue): Promise<Outcome> => saved(save, value === true);
  const control = { kind: 'switch', value: isOn } as const;
  return { ...row, control, value: onOrOff(isOn), set, run: () => set(!isOn) };
}

export function selectRow(row: Row, select: Given<'select'>, save: Save<string>): Action {
  const chosen = select.options.find(({ value }) => value === select.value);
  const set = (value: ControlValue): ReturnType<Handler> =>
    select.options.some((option) => option.value === value) ? saved(save, `${value}`) : undefined;
  const choices = select.options.map(({ value, ...shown }): Action => ({
    ...shown,
    id: value,
    role: value === select.value ? 'current' : undefined,
    run: () => set(value),
  }));
  return {
    detail: select.needsDetails ? undefined : chosen?.detail,
    ...row,
    control: { kind: 'select', ...select },
    value: chosen?.label,
    set,
    run: () => page({ id: row.id, title: row.label, choices: [...choices, back(reopen)] }),
  };
}

const asking =
  ({ id, label }: Row, field: Field, answer: Handler<[text: string]>): Handler =>
  () =>
    page({ id, title: label, field, answer, choices: [back(reopen)] });

export function numberRow(row: Row, number: Given<'number'>, save: Save<number>): Action {
  const { value, min, max } = number;
  const range = msg('form.range', { min, max });
  function set(given: ControlValue): ReturnType<Handler> {
    const typed = Number(given);
    const isSound = Number.isInteger(typed) && typed >= min && typed <= max;
    return isSound ? saved(save, typed) : refuse('form', 'number', { min, max });
  }
  return {
    ...row,
    control: { kind: 'number', ...number },
    value: verbatim(`${value}`),
    set,
    run: asking(row, { kind: 'number', label: range }, set),
  };
}

export function textRow(row: Row, text: Given<'text'>, save: Save<string>): Action {
  const set = (value: ControlValue): ReturnType<Handler> =>
    value === text.value ? reopen : saved(save, `${value}`);
  const field = { kind: 'text', label: row.detail ?? row.label, initial: text.value } as const;
  return {
    ...row,
    control: { kind: 'text', ...text },
    value: verbatim(text.value),
    set,
    run: asking(row, field, set),
  };
}

/** A row for a value that needs a page of its own, which the choice opens. */
export const linkRow = (choice: Action): Action => ({ ...choice, control: { kind: 'link' } });

/** Names the rows that are not at their defaults, with their values. */
export function changesIn(rows: readonly Action[]): Message | undefined {
  const [first, ...others] = rows.flatMap(({ label, value, isChanged }) =>
    isChanged && value ? msg('form.pair', { label, value }) : [],
  );
  return first && others.reduce((a, b) => msg('form.parts', { a, b }), first);
}

/** Folds rare rows away, and says which are changed. Once it is opened, the fold of that name stays so for the visit. */
export function folded(
  { openFolds }: Session,
  name: string,
  rare: readonly (Action | false | undefined)[],
  heading: Pick<Row, 'label' | 'detail'> = { label: msg('form.more'), detail: msg('form.usual') },
): Action[] {
  const rows = offered(rare);
  // A fold takes a row itself, so one or two are not worth hiding.
  if (rows.length < 3) return rows;
  const isOpen = openFolds.has(name);
  function set(value: ControlValue): Outcome {
    if (value) openFolds.add(name);
    else openFolds.delete(name);
    return reopen;
  }
  const detail = changesIn(rows) ?? heading.detail;
  const control = { kind: 'fold', value: isOpen } as const;
  return [
    { id: 'fold', icon: '🔧', ...heading, detail, control, set, run: () => set(!isOpen) },
    ...rows.map((row) => ({ ...row, isFolded: true as const })),
  ];
}

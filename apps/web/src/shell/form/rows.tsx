import type { Choice, Control, ControlValue, Flow, Page, Translate } from '@parlour/core';
import { useId, useState, type ReactNode } from 'react';
import { Icon } from '../../kit/icon.tsx';
import { choiceIcons } from '../menus/icons.ts';
import styles from './form.module.css';

export interface RowProps<Kind extends Control['kind']> {
  readonly choice: Choice;
  readonly control: Control & { readonly kind: Kind };
  readonly screen: Page;
  readonly flow: Flow;
  readonly t: Translate;
}

/** A phone has room for three names side by side, for four short ones, or for a few numbers. */
const fitSideBySide = (labels: readonly string[]): boolean =>
  labels.length <= 3 ||
  (labels.length === 4 && labels.join('').length <= 22) ||
  (labels.length <= 6 && labels.every(({ length }) => length <= 2));

/** The attributes that name a control, and describe it, by the `RowName` with this id. */
export const namedBy = (id: string, { detail }: Choice): Record<string, string | undefined> => ({
  'aria-labelledby': id,
  'aria-describedby': detail && `${id}-detail`,
});

export function RowName(props: { id?: string; choice: Choice; t: Translate }): ReactNode {
  const { id, choice, t } = props;
  return (
    <span className={styles.name}>
      <Icon path={choiceIcons[choice.id]} />
      <span>
        <span id={id}>{t(choice.label)}</span>{' '}
        {choice.detail && <small id={id && `${id}-detail`}>{t(choice.detail)}</small>}
      </span>
    </span>
  );
}

/** A control shows its new value at once, and from the next screen on whatever the flow made of it. */
function useValue<Value extends ControlValue>(
  { choice, screen, flow }: Omit<RowProps<never>, 'control'>,
  saved: Value,
): [Value, (value: Value) => void] {
  const [sent, setSent] = useState<{ screen: Page; value: Value }>();
  function set(value: Value): void {
    setSent({ screen, value });
    void flow.set(choice.id, value);
  }
  return [sent?.screen === screen ? sent.value : saved, set];
}

export function SwitchRow(props: RowProps<'switch'>): ReactNode {
  const { choice, control, t } = props;
  const id = useId();
  const [isOn, set] = useValue(props, control.value);
  return (
    <label className={styles.row} data-choice={choice.id}>
      <RowName {...{ id, choice, t }} />
      <input
        className={styles.switch}
        type="checkbox"
        role="switch"
        checked={isOn}
        onChange={({ target }) => set(target.checked)}
        {...namedBy(id, choice)}
      />
    </label>
  );
}

export function SelectRow(props: RowProps<'select'>): ReactNode {
  const { choice, control, t } = props;
  const { options, needsDetails, isGrouped } = control;
  const id = useId();
  const [chosen, set] = useValue(props, control.value);
  if (needsDetails || !fitSideBySide(options.map(({ label }) => t(label)))) {
    const groups: { heading?: string; items: ReactNode[] }[] = [];
    for (const { value, label, detail } of options) {
      const heading = isGrouped && detail && t(detail);
      if (groups.length === 0 || groups.at(-1)?.heading !== heading)
        groups.push({ heading, items: [] });
      groups.at(-1)?.items.push(
        <option key={value} value={value}>
          {needsDetails && detail ? `${t(label)} · ${t(detail)}` : t(label)}
        </option>,
      );
    }
    return (
      <label className={styles.wideRow} data-choice={choice.id}>
        <RowName {...{ id, choice, t }} />
        <select
          {...namedBy(id, choice)}
          className={styles.box}
          value={chosen}
          onChange={({ target }) => set(target.value)}
        >
          {groups.map(({ heading, items }, at) =>
            heading ? (
              <optgroup key={at} label={heading}>
                {items}
              </optgroup>
            ) : (
              items
            ),
          )}
        </select>
      </label>
    );
  }
  return (
    <div className={styles.wideRow} data-choice={choice.id}>
      <RowName {...{ id, choice, t }} />
      <div className={styles.segments} role="radiogroup" {...namedBy(id, choice)}>
        {options.map(({ value, label }) => (
          <label key={value} data-chosen={value === chosen}>
            <input
              type="radio"
              name={id}
              value={value}
              checked={value === chosen}
              onChange={() => set(value)}
            />
            <span>{t(label)}</span>
          </label>
        ))}
      </div>
    </div>
  );
}

export function LinkRow({ choice, flow, t }: RowProps<'link'>): ReactNode {
  return (
    <button
      className={styles.link}
      data-choice={choice.id}
      onClick={() => void flow.choose(choice.id)}
    >
      <RowName {...{ choice, t }} />{' '}
      <span className={styles.value}>
        {choice.value && t(choice.value)}
        <Icon path="m9 5 7 7-7 7" />
      </span>
    </button>
  );
}

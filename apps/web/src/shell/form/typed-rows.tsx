// The rows that are typed into.
import { useId, useState, type ComponentProps, type ReactNode } from 'react';
import { Icon } from '../../kit/icon.tsx';
import styles from './form.module.css';
import { namedBy, RowName, type RowProps } from './rows.tsx';

/** `before` is the row's value when the typing began. */
interface Draft {
  readonly text: string;
  readonly before: string;
}

/** What is typed is kept as it comes. Only Enter, or leaving the box, says if it will not do. */
function useTyping({
  choice,
  control,
  flow,
}: RowProps<'text' | 'number'>): ComponentProps<'input'> {
  const { id, refused } = choice;
  const saved = `${control.value}`;
  const [draft, setDraft] = useState<Draft>();
  const [sent, setSent] = useState<string>();

  function keep(text: string): void {
    const before = draft?.before ?? saved;
    setDraft({ text, before });
    void flow.draft(id, text, before);
  }

  function send({ text, before }: Draft): void {
    setDraft(undefined);
    setSent(text);
    // A part of it may have been saved, which must not stay if the whole is refused.
    void flow.draft(id, text, before);
    void flow.set(id, text).then(() => setSent(undefined));
  }
  return {
    className: styles.box,
    value: draft?.text ?? sent ?? refused ?? saved,
    autoComplete: 'off',
    enterKeyHint: 'done',
    'aria-invalid': refused !== undefined,
    onChange: ({ target }) => keep(target.value),
    onBlur: () => draft && send(draft),
    onKeyDown(event) {
      if (event.key === 'Enter' && draft) send(draft);
      // Escape first takes back what was typed, and only then leaves the page.
      if (event.key !== 'Escape' || (!draft && refused === undefined)) return;
      event.preventDefault();
      const before = draft?.before ?? saved;
      send({ text: before, before });
    },
  };
}

export function TextRow(props: RowProps<'text'>): ReactNode {
  const { choice, control, t } = props;
  const id = useId();
  const typing = useTyping(props);
  return (
    <label className={styles.wideRow} data-choice={choice.id}>
      <RowName {...{ id, choice, t }} />
      <input
        type={control.isDate ? 'date' : 'text'}
        dir={typing.value ? 'auto' : undefined}
        maxLength={control.maxLength}
        {...typing}
        {...namedBy(id, choice)}
      />
    </label>
  );
}

export function NumberRow(props: RowProps<'number'>): ReactNode {
  const { choice, control, flow, t } = props;
  const { min, max } = control;
  const id = useId();
  const typing = useTyping(props);
  const stepper = (label: string, path: string, next: number): ReactNode => (
    <button
      // A keyboard has the box's own arrow keys.
      tabIndex={-1}
      aria-label={label}
      disabled={next < min || next > max}
      onClick={() => void flow.set(choice.id, next)}
    >
      <Icon path={path} />
    </button>
  );
  return (
    <div className={styles.row} data-choice={choice.id}>
      <RowName {...{ id, choice, t }} />
      <span className={styles.stepper}>
        {stepper(t('form.fewer'), 'M5 12h14', control.value - 1)}
        <input type="number" {...{ min, max }} {...typing} {...namedBy(id, choice)} />
        {stepper(t('form.greater'), 'M12 5v14M5 12h14', control.value + 1)}
      </span>
    </div>
  );
}

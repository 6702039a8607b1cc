import type { Field, Flow, Translate } from '@parlour/core';
import { useState, type ReactNode } from 'react';
import { Icon } from '../../kit/icon.tsx';
import { SecretField } from './secret-field.tsx';
import styles from './sheet.module.css';

const ONWARD = 'M4 12h15m-6-6 6 6-6 6';

interface Props {
  readonly field: Exclude<Field, { kind: 'file' }>;
  readonly refused: boolean;
  /** The page's main action is one of its choices. */
  readonly isAside: boolean;
  readonly flow: Flow;
  readonly t: Translate;
}

export function TextField({ field, refused, isAside, flow, t }: Props): ReactNode {
  const [text, setText] = useState(field.initial ?? '');
  async function send(box: HTMLInputElement | null): Promise<void> {
    await flow.answer(text);
    const { screen } = flow.getSnapshot();
    if (screen.kind !== 'page' || box?.value !== text) return;
    // A wrong answer is ready to be mended or typed over. A box for lots of codes is emptied for the next.
    if (field.canScan && !screen.error) setText('');
    else box.select();
  }
  const common = {
    id: 'answer',
    className: 'field',
    value: text,
    dir: text ? 'auto' : undefined,
    autoComplete: 'off',
    autoCorrect: 'off',
    spellCheck: false,
    'aria-invalid': refused,
    'aria-describedby': refused ? 'page-error' : 'page-blocks',
    onChange: (event: { target: { value: string } }) => setText(event.target.value),
  };
  return (
    <form
      className={styles.form}
      data-kind={field.kind}
      onSubmit={(event) => {
        event.preventDefault();
        void send(event.currentTarget.querySelector('.field'));
      }}
    >
      <label htmlFor="answer">{t(field.label)}</label>
      {field.kind === 'long' ? (
        <textarea
          {...common}
          rows={4}
          autoCapitalize="none"
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.shiftKey) return;
            event.preventDefault();
            event.currentTarget.form?.requestSubmit();
          }}
        />
      ) : field.kind === 'secret' ? (
        <SecretField {...common} t={t} />
      ) : (
        <input
          {...common}
          type="text"
          inputMode={field.kind === 'number' ? 'numeric' : undefined}
          enterKeyHint="go"
        />
      )}
      <button className={isAside ? 'button' : 'button primary'}>
        {t('web.send')}
        <Icon path={ONWARD} />
      </button>
      {field.offered && (
        <div className={styles.offered}>
          {field.offered.map((answer) => (
            <button
              key={answer}
              type="button"
              className="button"
              onClick={() => void flow.answer(answer)}
            >
              {answer}
            </button>
          ))}
        </div>
      )}
      {field.latestDate && (
        <input
          className={`field ${styles.calendar}`}
          type="date"
          max={field.latestDate}
          aria-label={t('choice.pick-date')}
          onChange={({ target }) => setText(target.value)}
        />
      )}
    </form>
  );
}

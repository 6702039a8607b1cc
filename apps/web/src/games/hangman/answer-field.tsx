import type { Translate } from '@parlour/core';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { digitOf } from '../../kit/digits.ts';
import { Icon } from '../../kit/icon.tsx';
import { useKeys } from '../../kit/use-keys.ts';
import styles from './screen.module.css';

interface Props {
  readonly label: string;
  readonly initial: string;
  /** It asks for numbers, so the top row types digits on any keyboard. */
  readonly numeric?: boolean;
  readonly t: Translate;
  /** Gets nothing when the field is closed or left empty. */
  readonly onDone: (line?: string) => void;
}

export function AnswerField({ label, initial, numeric, t, onDone }: Props): ReactNode {
  const [line, setLine] = useState(initial);
  useKeys(({ key }) => {
    if (key === 'Escape') onDone();
    return key === 'Escape';
  });

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const { key, repeat, currentTarget: field } = event;
    // The Enter that opened the field may still be held down.
    if (key === 'Enter' && repeat) event.preventDefault();
    const digit = numeric ? digitOf(event.nativeEvent) : undefined;
    if (digit === undefined) return;
    event.preventDefault();
    field.setRangeText(String(digit), field.selectionStart ?? 0, field.selectionEnd ?? 0, 'end');
    setLine(field.value);
  }

  return (
    <form
      className={styles.actions}
      onSubmit={(event) => {
        event.preventDefault();
        onDone(line.trim() || undefined);
      }}
    >
      <input
        className="field"
        dir="auto"
        aria-label={label}
        placeholder={label}
        value={line}
        autoFocus
        autoComplete="off"
        autoCapitalize="none"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="go"
        onChange={(event) => setLine(event.target.value)}
        onKeyDown={onKeyDown}
      />
      <button className="button primary">{t('hangman.send')}</button>
      <button
        className="button"
        type="button"
        aria-label={t('hangman.cancel')}
        onClick={() => onDone()}
      >
        <Icon path="M6 6l12 12M18 6 6 18" />
      </button>
    </form>
  );
}

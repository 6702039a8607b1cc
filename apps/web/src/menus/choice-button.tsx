import type { Choice, Flow, Translate } from '@parlour/core';
import type { ReactNode } from 'react';
import { Icon } from '../kit/icon.tsx';
import styles from './choice-button.module.css';
import { choiceIcons } from './icons.ts';

interface Place {
  readonly choice: Choice;
  readonly choices: readonly Choice[];
}

/** The digit that takes a choice. */
export function Shortcut({ choice, choices }: Place): ReactNode {
  const number = choices.indexOf(choice) + 1;
  return number <= 9 && <kbd aria-hidden="true">{number}</kbd>;
}

export function ChoiceButton(props: Place & { flow: Flow; t: Translate }): ReactNode {
  const { choice, choices, flow, t } = props;
  const { id, label, detail, value, icon, role, game } = choice;
  const path = choiceIcons[role === 'back' ? 'back' : id];
  return (
    <button
      className={`button ${styles.choice} ${role === 'primary' ? 'primary' : ''}`}
      data-choice={id}
      data-role={role}
      data-game={game}
      aria-current={role === 'current' || undefined}
      onClick={() => void flow.choose(id)}
    >
      <Icon path={path} />
      {!path && icon && (
        <span className={styles.emoji} aria-hidden="true">
          {icon}
        </span>
      )}
      <span className={styles.words}>
        {t(label)} {detail && <small>{t(detail)}</small>}
      </span>{' '}
      {value && <span className={styles.value}>{t(value)}</span>}
      {role === 'current' && <Icon path="m5 13 5 5 9-12" />}
      <Shortcut {...{ choice, choices }} />
    </button>
  );
}

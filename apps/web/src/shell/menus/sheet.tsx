import type { Choice, Page } from '@parlour/core';
import { useContext, type ReactNode } from 'react';
import { Icon } from '../../kit/icon.tsx';
import { ReaderContext } from '../../platform/sound/use-reader.ts';
import type { ViewProps } from '../site/views.ts';
import { ChoiceButton } from './choice-button.tsx';
import { choiceIcons } from './icons.ts';
import { SayAgain } from './say-again.tsx';
import styles from './sheet.module.css';
import { buttonsOf, useMenu } from './use-menu.ts';

/** Pages on which going back is one of the answers. */
const QUESTIONS = new Set(['confirm', 'give-up', 'caution', 'problem', 'too-young', 'welcome-age']);

interface Props extends ViewProps<Page> {
  /** What hangs above the sheet. */
  readonly banner?: ReactNode;
  /** What stands below it. */
  readonly floor?: ReactNode;
  readonly picture?: ReactNode;
  /** Small pictures for choices, by id. */
  readonly emblems: Readonly<Record<string, ReactNode>>;
  /** The field or the form, which comes before the buttons. */
  readonly field?: ReactNode;
  /** Choices that the page has found other places for. */
  readonly placed?: readonly Choice[];
  readonly children: ReactNode;
}

/** Any page of the flow, as a sheet of paper on the wall. */
export function Sheet(props: Props): ReactNode {
  const { screen, flow, t, banner, floor, picture, emblems, field, placed = [], children } = props;
  const { root, heading } = useMenu(screen, flow);
  const { reader } = useContext(ReaderContext);
  const { choices, error } = screen;
  // Elsewhere the way out goes at the top, where it shows without scrolling.
  const back = QUESTIONS.has(screen.id) ? undefined : choices.find(({ role }) => role === 'back');
  // So does the way past the rules, for anyone too young or too eager to read them.
  const onward = screen.id === 'rules' ? choices.find(({ role }) => role === 'primary') : undefined;
  // A child who cannot read the first page has to find its voice before anything else.
  const voice = banner ? choices.find(({ id }) => id === 'read-aloud') : undefined;
  const answers = screen.field ? choices.filter(({ isAnswer }) => isAnswer) : [];
  const elsewhere = [back, onward, voice, ...placed, ...answers];
  const listed = buttonsOf(choices).filter(
    (choice) => !elsewhere.includes(choice) && !choice.isInBlock,
  );
  const isTyping = screen.field && (screen.field.kind !== 'file' || screen.field.paste);
  const hasQr = screen.blocks.some((block) => 'link' in block);
  // A form may be long, so what it refuses is said above it.
  const hasForm = choices.some(({ control }) => control);
  const refusal = error && (
    <p id="page-error" className={styles.error} role={reader ? undefined : 'alert'}>
      {t(error)}
    </p>
  );
  const button = (choice: Choice): ReactNode => (
    <ChoiceButton key={choice.id} emblem={emblems[choice.id]} {...{ choice, choices, flow, t }} />
  );

  const group = (some: readonly Choice[]): ReactNode =>
    some.length > 0 && (
      <div
        className={styles.choices}
        role="group"
        aria-labelledby="page-title"
        aria-describedby="page-blocks"
      >
        {some.map(button)}
      </div>
    );

  return (
    <div className={styles.wall} data-screen={screen.id}>
      {banner}
      <main
        ref={root}
        className={styles.page}
        data-typing={isTyping}
        data-qr={hasQr}
        data-refused={hasForm && !!error}
        data-room={!!screen.room}
        data-picture={!!picture}
      >
        {back && (
          <div className={styles.back}>
            {button(back)}
            {onward && button(onward)}
            {screen.isPrintable && (
              <button className="button primary" onClick={() => print()}>
                <Icon path={choiceIcons.worksheet} />
                {t('choice.print')}
              </button>
            )}
          </div>
        )}
        <SayAgain t={t} explains={choices.some(({ id }) => id === 'read-aloud')} />
        <div className={`card ${styles.sheet}`}>
          {picture && (
            <div className={`picture ${styles.picture}`} aria-hidden="true">
              {picture}
            </div>
          )}
          <div className={styles.body}>
            <h1 ref={heading} id="page-title" tabIndex={-1}>
              {t(screen.title)}
            </h1>
            {voice && <div className={styles.voice}>{button(voice)}</div>}
            {hasForm && refusal}
            <div id="page-blocks" className={styles.blocks}>
              {children}
            </div>
            {group(answers)}
            {field}
            {!hasForm && refusal}
            {group(listed)}
          </div>
        </div>
      </main>
      {floor}
    </div>
  );
}

import type { Choice } from '@parlour/core';
import type { ReactNode } from 'react';
import type { SheetProps } from '../../../kit/feature.ts';
import { Icon } from '../../../kit/icon.tsx';
import { ChoiceButton } from '../../../shell/menus/choice-button.tsx';
import { SayAgain } from '../../../shell/menus/say-again.tsx';
import { useMenu } from '../../../shell/menus/use-menu.ts';
import { commandIcons } from '../../../shell/play/icons.ts';
import land from './land.module.css';
import { Scene } from './scene.tsx';
import styles from './sheet.module.css';

export { Scene };

/** The meadow fills the window, with one big button in front of it. */
export function MeadowSheet({ screen, flow, t }: SheetProps): ReactNode {
  const { root, heading } = useMenu(screen, flow);
  const { choices, blocks, error } = screen;
  const meadow = blocks.find((block) => block.kind === 'meadow');
  const news = blocks.flatMap((block) => (block.kind === 'text' ? block.text : []));
  const named = (id: string): Choice[] => choices.filter((choice) => choice.id === id);
  const button = (choice: Choice): ReactNode => (
    <ChoiceButton key={choice.id} {...{ choice, choices, flow, t }} />
  );
  return (
    <main ref={root} className={`${land.outdoors} ${styles.meadow}`} data-screen={screen.id}>
      <header>
        {named('back').map(button)}
        <h1 ref={heading} tabIndex={-1}>
          {t(screen.title)}
        </h1>
        <SayAgain t={t} explains={false} />
      </header>
      <div className={styles.view}>{meadow && <Scene block={meadow} t={t} />}</div>
      <div className={styles.foot}>
        <p role={error && 'alert'}>{t(error ?? news)}</p>
        {named('play').map(({ id, label }) => (
          <button
            key={id}
            className={`button ${styles.play}`}
            data-choice={id}
            onClick={() => void flow.choose(id)}
          >
            <Icon path={commandIcons.again} />
            {t(label)}
          </button>
        ))}
        {[...named('album'), ...named('grown-up')].map(button)}
      </div>
    </main>
  );
}

import type { Choice, Page } from '@parlour/core';
import type { ReactNode } from 'react';
import { ChoiceButton, Shortcut } from '../menus/choice-button.tsx';
import { SayAgain } from '../menus/say-again.tsx';
import { useMenu } from '../menus/use-menu.ts';
import type { ViewProps } from '../site/views.ts';
import { BoxLid } from './box-lid.tsx';
import drawers from './drawers.module.css';
import { Gate } from './gate.tsx';
import styles from './home.module.css';
import { Shopfront } from './shopfront.tsx';

interface Props extends ViewProps<Page> {
  readonly pictures: Readonly<Record<string, ReactNode>>;
  readonly children: ReactNode;
}

/** The main menu: games on a shelf, and all else on the panelling below. */
export function Home({ screen, flow, t, pictures, children }: Props): ReactNode {
  const { root, heading } = useMenu(screen, flow);
  const { choices } = screen;
  const games = choices.filter(({ id, game }) => id === game);
  const unfinished = choices.find(({ id }) => id === 'continue');
  const featured = choices.find(({ isFeatured }) => isFeatured);
  const others = choices.filter(
    (choice) => ![unfinished, featured, ...games].includes(choice) && !choice.isInBlock,
  );
  const button = (choice: Choice): ReactNode => (
    <ChoiceButton key={choice.id} {...{ choice, choices, flow, t }} />
  );

  return (
    <div className={styles.home} data-screen={screen.id}>
      <Shopfront name={t('web.name')} />
      <main ref={root} className={styles.main}>
        <div className={styles.greeting} data-row={screen.blocks.length === 0}>
          <h1 ref={heading} tabIndex={-1}>
            {t(screen.title)}
          </h1>
          {children}
          <SayAgain t={t} explains />
          {unfinished && button(unfinished)}
          {featured && <Gate choice={featured} {...{ flow, t }} />}
        </div>
        <div className={styles.shelf}>
          {games.map((choice) => (
            <button
              key={choice.id}
              className={styles.box}
              data-choice={choice.id}
              data-game={choice.game}
              onClick={() => void flow.choose(choice.id)}
            >
              <BoxLid
                picture={pictures[choice.id]}
                title={t(choice.label)}
                tagline={choice.detail && t(choice.detail)}
                ribbon={choice.value && t(choice.value)}
                shortcut={<Shortcut {...{ choice, choices }} />}
              />
            </button>
          ))}
        </div>
        <div className={drawers.chest}>
          <div>{others.map(button)}</div>
        </div>
      </main>
    </div>
  );
}

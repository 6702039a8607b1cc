import type { Block } from '@parlour/core';
import { Children, type ReactNode } from 'react';
import type { SheetProps } from '../../kit/feature.ts';
import { useMedia } from '../../kit/use-media.ts';
import { ChoiceButton } from '../../shell/menus/choice-button.tsx';
import { SayAgain } from '../../shell/menus/say-again.tsx';
import { Sheet } from '../../shell/menus/sheet.tsx';
import { useMenu } from '../../shell/menus/use-menu.ts';
import styles from './theatre.module.css';

const BIG_SCREEN = '(min-width: 60rem) and (min-height: 32rem) and (orientation: landscape)';

type Place = 'stage' | 'door' | 'bill' | 'notes' | 'unseen';

/** What the stage shows in pictures stays in the page as words, for a screen reader. */
function placeOf(block: Block): Place {
  if (block.kind === 'stage') return 'stage';
  if (block.kind === 'invitation') return 'door';
  if (block.kind !== 'text') return 'unseen';
  if (block.text.id === 'room.about') return 'bill';
  return block.style === 'note' || block.style === 'warning' ? 'notes' : 'unseen';
}

function Theatre({ screen, flow, t, children }: SheetProps): ReactNode {
  const { root, heading } = useMenu(screen, flow);
  const { id, title, blocks, choices, error } = screen;
  const places = blocks.map(placeOf);
  const at = (place: Place): ReactNode[] =>
    Children.toArray(children).filter((_, index) => places[index] === place);
  return (
    <main ref={root} className={styles.theatre} data-screen={id}>
      <header className={styles.valance}>
        <h1 ref={heading} id="page-title" tabIndex={-1}>
          {t(title)}
        </h1>
        {at('bill')}
      </header>
      <div className={styles.boards} data-door={places.includes('door')}>
        {at('stage')}
        {places.includes('door') && <div className={`card ${styles.door}`}>{at('door')}</div>}
      </div>
      <div className="unseen">{at('unseen')}</div>
      <footer className={styles.apron}>
        <div className={styles.notes}>
          {at('notes')}
          {error && <p role="alert">{t(error)}</p>}
        </div>
        <div className={styles.choices} role="group" aria-labelledby="page-title">
          {choices.map((choice) => (
            <ChoiceButton key={choice.id} {...{ choice, choices, flow, t }} />
          ))}
          <SayAgain t={t} explains={false} />
        </div>
      </footer>
    </main>
  );
}

/** A room's own page. On a large screen the stage fills it, and on a phone heads the usual sheet. */
export function RoomSheet(props: SheetProps): ReactNode {
  const { screen, children } = props;
  const isBig = useMedia(BIG_SCREEN);
  const stage = screen.blocks.findIndex(({ kind }) => kind === 'stage');
  if (isBig && stage >= 0) return <Theatre {...props} />;
  const isLobby = screen.id === 'room-lobby';
  return (
    <Sheet {...props} emblems={{}}>
      {Children.toArray(children).filter((_, index) => !isLobby || index !== stage)}
    </Sheet>
  );
}

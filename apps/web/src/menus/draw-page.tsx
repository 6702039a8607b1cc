import type { ClosedScreen, Page } from '@parlour/core';
import { Fragment, type ReactNode } from 'react';
import { drawPicture } from '../games/pictures.ts';
import { Home } from '../home/home.tsx';
import { Shopfront } from '../home/shopfront.tsx';
import type { ViewProps } from '../site/views.ts';
import { isProse, ProseBlock } from './blocks.tsx';
import { Sheet } from './sheet.tsx';
import { TextField } from './text-field.tsx';

/** The pages that greet a visitor at the door, under the sign. */
const AT_THE_DOOR = new Set(['welcome-name', 'welcome-age', 'too-young', 'closed']);

function asPage(screen: Page | ClosedScreen): Page {
  if (screen.kind === 'page') return screen;
  const blocks = [{ kind: 'text', text: screen.message }] as const;
  return { kind: 'page', id: 'closed', title: { id: 'web.name' }, blocks, choices: [] };
}

function drawBlocks({ screen, t, lang }: ViewProps<Page>): Promise<ReactNode[]> {
  return Promise.all(
    screen.blocks.map(async (block, index) => (
      <Fragment key={index}>
        {isProse(block) ? (
          <ProseBlock block={block} t={t} />
        ) : (
          (await import('../blocks/draw-block.tsx')).drawBlock(block, t, lang)
        )}
      </Fragment>
    )),
  );
}

async function drawField({ screen, flow, t }: ViewProps<Page>): Promise<ReactNode> {
  const { field, error } = screen;
  if (!field) return undefined;
  if (field.kind !== 'file') return <TextField refused={!!error} {...{ field, flow, t }} />;
  const { FileField } = await import('./file-field.tsx');
  return <FileField {...{ field, flow, t }} />;
}

export async function drawPage(given: ViewProps<Page | ClosedScreen>): Promise<ReactNode> {
  const props = { ...given, screen: asPage(given.screen) };
  const { id, game, title, choices } = props.screen;
  const [blocks, field] = await Promise.all([drawBlocks(props), drawField(props)]);

  if (id === 'menu') {
    const games = choices.flatMap((choice) => choice.game ?? []);
    const drawn = games.map(async (name) => [name, await drawPicture(name)] as const);
    return (
      <Home {...props} pictures={Object.fromEntries(await Promise.all(drawn))}>
        {blocks}
      </Home>
    );
  }

  return (
    <Sheet
      // A new question starts afresh, while a page that only changes keeps its focus.
      key={[id, game, title.id].join()}
      {...props}
      banner={AT_THE_DOOR.has(id) && <Shopfront name={props.t('web.name')} />}
      picture={id === 'lobby' && game && (await drawPicture(game))}
      field={field}
    >
      {blocks}
    </Sheet>
  );
}

import type { Block, Flow, Page } from '@parlour/core';
import { createElement, type ComponentType, type ReactNode } from 'react';
import type { BlockProps } from '../../kit/feature.ts';
import { features } from '../looks.ts';
import type { RareBlock } from '../menus/blocks.tsx';
import type { ViewProps } from '../site/views.ts';
import { Calendar } from './calendar.tsx';
import { drawCards } from './cards.tsx';
import { Bars, Figures, Table } from './figures.tsx';
import { CopyLines, Download, ShareCode } from './sharing.tsx';
import { Stickers } from './stickers.tsx';

type Props = BlockProps<Block['kind']> & { readonly flow: Flow };
type Loaders = Partial<Record<Block['kind'], (block: Block) => Promise<ComponentType<Props>>>>;

/** A manifest's type holds each of its components to the kind that it is listed under. */
async function drawFeatureBlock(props: Props): Promise<ReactNode> {
  const [load] = features.flatMap(({ blocks }) => (blocks as Loaders)[props.block.kind] ?? []);
  return load && createElement(await load(props.block), props);
}

export function drawBlock(
  block: RareBlock,
  { t, lang, flow, screen }: ViewProps<Page>,
): ReactNode | Promise<ReactNode> {
  switch (block.kind) {
    case 'figures':
      return <Figures block={block} t={t} />;
    case 'bars':
      return <Bars block={block} t={t} />;
    case 'table':
      return <Table block={block} t={t} />;
    case 'cards':
      return drawCards({ block, t }, screen.game);
    case 'calendar':
      return <Calendar block={block} t={t} lang={lang} />;
    case 'stickers':
      return <Stickers block={block} t={t} />;
    case 'copy':
      return <CopyLines block={block} t={t} />;
    case 'code':
      return <ShareCode block={block} t={t} />;
    case 'download':
      return <Download block={block} t={t} />;
    default:
      return drawFeatureBlock({ block, t, flow });
  }
}

import type { Translate } from '@parlour/core';
import type { ReactNode } from 'react';
import type { RareBlock } from '../menus/blocks.tsx';
import { Calendar } from './calendar.tsx';
import { Bars, Figures, Table } from './figures.tsx';
import { CopyLines, Download, ShareCode } from './sharing.tsx';

export function drawBlock(block: RareBlock, t: Translate, lang: string): ReactNode {
  switch (block.kind) {
    case 'figures':
      return <Figures block={block} t={t} />;
    case 'bars':
      return <Bars block={block} t={t} />;
    case 'table':
      return <Table block={block} t={t} />;
    case 'calendar':
      return <Calendar block={block} t={t} lang={lang} />;
    case 'copy':
      return <CopyLines block={block} t={t} />;
    case 'code':
      return <ShareCode block={block} t={t} />;
    case 'download':
      return <Download block={block} t={t} />;
  }
}

import { commandIcons } from '../play/icons.ts';

const LIST = 'M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1';
const BIN = 'M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14m-8 4v6m4-6v6';
const PENCIL = 'm4 20 1-5L16 4l4 4L9 19zm10-14 4 4';
const GRID = 'M3 4h18v16H3zm0 5h18M3 14h18M9 4v16m6-16v16';
const CALENDAR = 'M4 6h16v14H4zm4-3v5m8-5v5M4 11h16';
const [LEFT, RIGHT, PLUS] = ['m15 5-7 7 7 7', 'm9 5 7 7-7 7', 'M12 5v14M5 12h14'];

/** Line drawings by the id of a choice, up to any colon. Any other choice shows its emoji. */
export const choiceIcons: Readonly<Record<string, string | undefined>> = {
  ...commandIcons,
  play: commandIcons.again,
  continue: 'M3 5v14l9-7zm9 0v14l9-7z',
  'text-size': 'm2 19 4-9 4 9m-7-2h6m3 2 5-15 5 15m-8-4h6',
  spacing: 'm8 13 4-10 4 10M9 10h6M3 18h18M6 15l-3 3 3 3m12-6 3 3-3 3',
  settings: commandIcons.options,
  dailies: CALENDAR,
  'pick-date': CALENDAR,
  'day-before': LEFT,
  'day-after': RIGHT,
  newer: LEFT,
  older: RIGHT,
  stats: 'M4 20v-8h5m0 8V5h6v15m0-11h5v11H4',
  history: 'M3 12a9 9 0 1 0 3-6.5L3 8m0-5v5h5m4 0v5l3 2',
  'open-code': 'M3 6h18v13H3zm0 1 9 7 9-7',
  lists: LIST,
  list: LIST,
  'add-list': PLUS,
  'add-player': PLUS,
  'delete-list': BIN,
  'delete-player': BIN,
  delete: BIN,
  rename: PENCIL,
  player: 'M12 12a4 4 0 1 0-.1 0M4 21c0-8 16-8 16 0',
  secret: 'M5 11h14v10H5zm3 0V7a4 4 0 0 1 8 0v4m-4 4v2',
  practise: 'M12 3a9 9 0 1 0 .1 0m-.1 5a4 4 0 1 0 .1 0M12 12h.1',
  'class-link': commandIcons.share,
  'list-title': PENCIL,
  'add-name': PENCIL,
  'list-sheet': 'M8 8h12v13H8zM4 16V3h12',
  'word-column': 'M3 5h18v14H3zm8 0v14M6 9h2m-2 3h2m-2 3h2',
  'clue-column': 'M3 5h18v14H3zm8 0v14m3-10h4m-4 3h4m-4 3h4',
  swap: 'M4 8h15m-4-4 4 4-4 4m5 4H5m4-4-4 4 4 4',
  spell: 'm3 15 4-11 4 11m-7-3h6m2 6 3 3 6-8',
  whiteboard: 'M3 4h18v12H3zm5 17 4-5 4 5',
  worksheet: 'M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z',
  'class-results': GRID,
  grid: GRID,
  'delete-grid': BIN,
  'skip-name': RIGHT,
  'keep-list': 'M6 3h12v18l-6-5-6 5z',
  retry: commandIcons.restart,
  restore: commandIcons.restart,
  'keep-safe': 'M12 3 4 6v6c0 5 4 8 8 9 4-1 8-4 8-9V6zm0 5v5m0 3v.1',
  export: 'M12 3v12m-5-5 5 5 5-5M4 20h16',
  import: 'M12 15V3M7 8l5-5 5 5M4 20h16',
  players: commandIcons['next-pupil'],
};

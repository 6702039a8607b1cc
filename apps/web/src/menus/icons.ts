import { commandIcons } from '../play/icons.ts';

const PLAY = 'M7 4v16l13-8z';
const SLIDERS = 'M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6';

/** Line drawings by the id of a choice. Any other choice shows its emoji. */
export const choiceIcons: Readonly<Record<string, string>> = {
  ...commandIcons,
  play: PLAY,
  continue: PLAY,
  options: SLIDERS,
  settings: SLIDERS,
  dailies: 'M4 6h16v14H4zm4-3v5m8-5v5M4 11h16',
  stats: 'M4 20v-8h5m0 8V5h6v15m0-11h5v11H4',
  history: 'M3 12a9 9 0 1 0 3-6.5L3 8m0-5v5h5m4 0v5l3 2',
  'open-code': 'M3 6h18v13H3zm0 1 9 7 9-7',
  lists: 'M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1',
  players: 'M9 11a3.5 3.5 0 1 0-.1 0M2 20c0-8 14-8 14 0M16 4c4 1 4 6 0 7m3 4c2 1 3 3 3 5',
  language: 'M12 3a9 9 0 1 0 .1 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18',
};

const SPEAKER = 'M3 9.5v5h4l5 4v-13l-5 4z';
const TALK = `${SPEAKER}M16 9q2 3 0 6m3-9q4 6 0 12`;
const AGAIN = 'M20 13a8 8 0 1 1-2-6l2 2m0-5v5h-5';

/** Line drawings for the commands of play, by the id of their choice. */
export const commandIcons: Readonly<Record<string, string>> = {
  back: 'M20 12H4m7-7-7 7 7 7',
  rules: 'M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14',
  hint: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  mute: TALK,
  muted: `${SPEAKER}M16 9l6 6m0-6-6 6`,
  'read-aloud': TALK,
  again: 'M7 4v16l13-8z',
  album: 'm12 3 2.7 6 6.3.6-4.8 4.3 1.4 6.4-5.6-3.3-5.6 3.3 1.4-6.4L3 9.6 9.3 9z',
  meadow: 'M12 21v-8m0 7q0-4 6-4m-6-3C5 13 6 6 6 4l3.5 2.5L12 3l2.5 3.5L18 4c0 2 1 9-6 9',
  harder: 'M3 20h6v-5h6v-5h6M4 11l7-7M6 4h5v5',
  language: 'M12 3a9 9 0 1 0 .1 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18',
  restart: AGAIN,
  'retry-daily': AGAIN,
  'hand-in': 'M3 14h5l1 3h6l1-3h5v6H3zm9-11v9m-4-4 4 4 4-4',
  'next-pupil': 'M9 11a3.5 3.5 0 1 0-.1 0M2 20c0-8 14-8 14 0M16 4c4 1 4 6 0 7m3 4c2 1 3 3 3 5',
  end: 'M6 6h12v12H6z',
  resign: 'M5 21V4c5-3 9 3 14 0v10c-5 3-9-3-14 0',
  replay: 'M4 5h16v14H4zm6 4v6l5-3z',
  'turning-point': 'M3 18 10 6l5 8 6-9m0 5V5h-5',
  options: 'M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6',
  more: 'M4 7h16M4 12h16M4 17h16',
};

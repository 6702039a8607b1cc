/** Spots and rewards. Each is one code point and two columns wide, as terminals need. */
// prettier-ignore
export const icons: Readonly<Record<string, string | undefined>> = {
  manor: '🦇', tower: '🔔', graveyard: '💀', library: '📚', well: '💧', forge: '🔥',
  cafe: '☕', bridge: '🦆', market: '🍎', castle: '🏰',
  greatsword: '🤺', sabers: '✨', comet: '🌠', plate: '👑', cloak: '🌑', robe: '🌟',
  whetstone: '💎', boots: '👢', gauntlet: '🥊', feather: '🦅', clover: '🍀', spyglass: '🔭',
  hammer: '🔨', tooth: '🦷', spikes: '🦔', teacup: '🍵', ring: '💍', crystal: '🔮',
  hourglass: '⏳', heart: '🦁', fang: '🧛', honey: '🍯', blanket: '🧶', satchel: '🧪', pie: '🥧',
};

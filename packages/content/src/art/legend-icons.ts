/** Spots, rewards, trades and the like. Each is one code point and two columns wide, as terminals need. */
// prettier-ignore
export const icons: Readonly<Record<string, string | undefined>> = {
  manor: '🦇', tower: '🔔', graveyard: '💀', library: '📚', well: '💧', forge: '🔥',
  cafe: '☕', bridge: '🦆', market: '🍎', castle: '🏰',
  greatsword: '🤺', sabers: '✨', comet: '🌠', plate: '👑', cloak: '🌑', robe: '🌟',
  whetstone: '💎', boots: '👢', gauntlet: '🥊', feather: '🦅', clover: '🍀', spyglass: '🔭',
  hammer: '🔨', tooth: '🦷', spikes: '🦔', teacup: '🍵', ring: '💍', crystal: '🔮',
  hourglass: '⏳', heart: '🦁', fang: '🧛', honey: '🍯', blanket: '🧶', satchel: '🧪', pie: '🥧',
  bakery: '🍞', baths: '🛁', mill: '🌾', school: '🎓', theatre: '🎭', bog: '🐊',
  mitt: '🧤', pan: '🍳', dice: '🎲', badger: '🦡', glass: '🔪', shell: '🐢', cactus: '🌵', egg: '🥚',
  keyring: '🔗', jug: '🏺', fizz: '🥤', socks: '🧦', trumpet: '🎺', teddy: '🧸', firework: '🎆',
  biscuit: '🍪', soup: '🍲', rooster: '🐓',
  triple: '⚡', cocoa: '🍫', pay: '💰', stare: '👀', jumper: '🧣', tea: '🍗', pull: '💪', nibble: '🥐',
  kiss: '💋', checkup: '😬', stay: '💤', shift: '🐾', stock: '💧', swap: '🔥', follow: '🌿', feed: '🥛',
  reach: '🤞', snack: '🍼', lift: '🧱', skip: '🤸', listen: '👂', sing: '🎤', study: '📝', copy: '📖',
  giant: '🐘', fierce: '💢', armoured: '🥫', spiky: '🐡', mending: '🥨',
  espresso: '🔥', frappe: '🍧', mocha: '⚡', goblin: '👺', skeleton: '💀', vampire: '🧛',
  fight: '👊', leave: '👋', trade: '🤝', twist: '🌀',
};

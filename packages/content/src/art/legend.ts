import type { EnemyKind, HeroKind } from '@parlour/core/legend';

const picture = (art: TemplateStringsArray): string[] => (art.raw[0] ?? '').split('\n').slice(1);

/** Each is six rows of at most this many columns, in plain ASCII. */
export const PORTRAIT_COLUMNS = 15;

export const portraits: Readonly<Record<HeroKind | EnemyKind, readonly string[]>> = {
  knight: picture`
     ,;;~   /\
    .-^-.   ||
   |=[=]=|  ||
  __\_:_/_ _||_
 | + |   |\_()
  \_/|_|_|`,
  assassin: picture`
     .-.      /
    /___\    /
   (|- -|)  /
   /\===/\_#
  /  \_/ |
 '~~/_/\_\ `,
  wizard: picture`
      /\    ( )
     /* \  (())
   _/____\_ \/
    (o  o)  /
   /(~~~~)\/
  /__\~~/_\ `,
  goblin: picture`
  __  ,,,  __
  \ \/   \/ /
 ^ \( o O )/
 |  \ vwv /
 +--/(   )\
     _| |_`,
  skeleton: picture`
     .---.
    ( O O )
  o  \ ^ /
   \  |||
    o=-|-=o
     _/ \_ \ `,
  vampire: picture`
     .-v-.
  |\( o o )/|
  | \ v-v / |
 /   \>o</   \
/     | |     \
\/\/\_|_|_/\/\/`,
  dragon: picture`
    /|/|  /\/\
 __/ o \ //\/\\
(oo    |//    \
 vvv-, \/ /\/\/
 ^^^-'    \__/>
   /_/--\_\ `,
};

export const castle: readonly string[] = picture`
 |>  _ _ _  <|
|^|_| U U |_|^|
|_|__|"""|__|_|`;

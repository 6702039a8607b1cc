import type { Breed, Encounter, EnemyKind, HeroKind } from '@parlour/core/legend';

const picture = (art: TemplateStringsArray): string[] => (art.raw[0] ?? '').split('\n').slice(1);

/** Each is six rows of at most this many columns, in plain ASCII. */
export const PORTRAIT_COLUMNS = 15;

export const portraits: Readonly<
  Record<HeroKind | EnemyKind | Breed | Encounter, readonly string[]>
> = {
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
  espresso: picture`
 )) /|/|  /\/\
 __/ o \ //\/\\
(oo    |//    \
}vvv-, \/ /\/\/
)^^^-'    \__/>
   /_/--\_\ `,
  frappe: picture`
 *  /\/\ */\/\
 __/ - \ //\/\\
(oo    |//  * \
 VVV-,#\/ /\/\/
* '-'###  \__/>
   /_/-#\_\  *`,
  mocha: picture`
 z  /|/| z/\/\
 __/ @ \ //\/\\
(oo    |//    \
 www-, \/ /\/\/
c[_]-'    \__/>
(( /_/--\_\ ))`,
  ghost: picture`
     .---.
  ( / o o \
   )|  O  |
 c[_]     |
    |     |
    '^'^'^'`,
  duck: picture`
     _n_
   <(o  )   [!]
     ) (_____|
    (  \__) /
     \_____/
      _| _|`,
  gran: picture`
      (@)
    .-"""-.
    (O-O  )
  \/ \_- /
  ##=/    \
 o##/______\ `,
  scone: picture`
       o
     ==+==
      | |
   .--| |--.
  ( o  .  o )
 __'-.___.-'__`,
  frog: picture`
      \^/
    (o)-(o)
   (  ___  )
  __\_____/__
  \ /|   |\ /
  ^^ ^   ^ ^^`,
  cat: picture`
         z Z
  /\_/\ z
 ( -.- )---.
  > ^ <     )_
 (__)(_____/ _)
        (___/`,
  pedlar: picture`
     _[_]_
     (o -)
   __ \~/ __
  |!!\/ \/!!|
  |!!|   |!!|
  '--|_|_|--'`,
  goat: picture`
   (( ))
  <(- -)>
    \ /-----./
   ~(V)      )
     W|_____|
      ||   ||`,
  chest: picture`
   .-------.
  /  o   o  \
  |VVVVVVVVV|
   \__ U  __/
  |^^^^'^^^^|
  |_________|`,
  gym: picture`
[]=o=======o=[]
    \.---./
    (=====)
    ( O O )
     \|||/
     _/ \_`,
  bard: picture`
  d~   __/>
      /___\  d~
      (^O^)
  o===/(o)\
     /\___/
      _| |_`,
  owl: picture`
   __====__
    /\__/\ !
   ((O)(O))
   (  \/  )
   (\ vv /)
  ===""""===`,
};

export const castle: readonly string[] = picture`
 |>  _ _ _  <|
|^|_| U U |_|^|
|_|__|"""|__|_|`;

/** Each ending is eight rows of at most this many columns, with the hero or the foe beside it. */
export const ENDING_COLUMNS = 31;

export const endings: Readonly<Record<'won' | 'fell' | 'resigned', readonly string[]>> = {
  won: picture`
~v~v~v~v~v~v~v~v~v~v~v~v~v~v~
  *    \ | /    .     *    .
    . - (_) -   _    _    *
  * .          | |  | |
   ____/\/\ .--| |--| |-.
  (oo  x x \   ' '  ' '  \_/>
   U~~-.___/\/\/\/\/\/\/\_/
 c[_]~~.`,
  fell: picture`
   .  (    .      '     .
  '     .-------.    '
     ' /         \      '
  .    |  * * *  |  .
     ' |    ((   |     '
  '    |  c[__]  |   .
    ,  |         | ,    @
 ,,\|/,|_________|\|/,,\|/,,`,
  resigned: picture`
   .     (          z Z
       .      |>  _z_ _  <|
  .          |^|_| U U |_|^|
     ______  |_|__|"""|__|_|
    <  <<  |
     ''||''
 . o . || . o . o . o
,,,,,,,||,,,,,,,,,,,,,,,,,,,`,
};

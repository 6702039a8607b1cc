// A party's last round: no town, only a hero and a young Dragon. It is over in about a minute.
import { msg } from '../../base/message.ts';
import type { Version } from '../../engine/game.ts';
import { accuracyOf } from '../../engine/race.ts';
import { balance1 } from './balance.ts';
import { MINIONS } from './names.ts';
import { play } from './play.ts';
import { race } from './race.ts';
import { newRun, rulesOf } from './rules.ts';
import type { Balance } from './table.ts';
import { classicCustoms, enterCastle } from './town.ts';
import type { Event, Move, Setup, State, View } from './types.ts';
import { classic } from './version.ts';
import { viewOf } from './view.ts';

const balance: Balance = {
  ...balance1,
  enemies: { ...balance1.enemies, dragon: { ...balance1.enemies.dragon, hp: 100 } },
};
const book = { balance, ...classicCustoms(balance) };

export const showdown: Version<Setup, State, Move, View, Event> = {
  ...classic(balance),
  rules: rulesOf({
    begin: (setup) => enterCastle(balance, { ...newRun(balance, setup, 'well'), keys: MINIONS }),
    play: (run, move, random) => play(book, run, move, random),
    view: (run) => viewOf(balance, run),
  }),
  race: () =>
    Promise.resolve({
      ...race,
      keepsNoRecord: true,
      opening: msg('night.showdown'),
      standing({ stage, enemy, hero }) {
        const progress = 1 - (enemy ? enemy.hp / enemy.maxHp : 0);
        return { progress, accuracy: accuracyOf(stage === 'won', progress, hero.hp / hero.maxHp) };
      },
    }),
};

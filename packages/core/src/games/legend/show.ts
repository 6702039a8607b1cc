import { msg } from '../../base/message.ts';
import type { Figure, Show } from '../../engine/show.ts';
import { MINIONS, type HeroKind } from './names.ts';
import type { View } from './types.ts';

export interface Parts {
  readonly scene: { readonly hero: HeroKind };
  /** `done` counts keys and then the Dragon, but not who had them or where. `lives` is health. */
  readonly figure: Figure & {
    readonly keys: number;
    readonly isFighting: boolean;
    readonly percent: number;
  };
  /** Whether anybody beat the Dragon. */
  readonly reveal: { readonly isBeaten: boolean };
  readonly trace: never;
}

export const show: Show<View, Parts> = {
  scene: ({ hero }) => ({ hero: hero.kind }),

  figure: ({ keys, stage, hero }, start, progress) => ({
    done: keys.length + Number(stage === 'won'),
    goal: MINIONS.length + 1,
    lives: { left: hero.hp, of: hero.maxHp },
    keys: keys.length - start.keys.length,
    isFighting: stage === 'fight',
    percent: Math.round(100 * progress),
  }),

  reveal: (views) => ({ isBeaten: views.some(({ stage }) => stage === 'won') }),
  beats: () => 1,

  opening: () => msg('stage.legend.opening'),
  call: (happening, name) => msg(`stage.legend.${happening}`, { name }),
};

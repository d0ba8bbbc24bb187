import { resolveOptions, type OptionValues } from '../../core/options';
import { counted } from '../../core/words';
import type { Arena, Harm, Profile } from '../../kit/arena/fighters';
import { clamp } from '../../space/pose';
import { WOUNDS, type Duel, type Fencer } from './duel';
import { fencerForm, isDown, kitOf, lookOf, MOST_FATE, MOST_SKILL, worstWound, type Kit } from './fencers';
import { duelOptions, type DuelOptions } from './options';
import { STOCK } from './scenarios';

function kitFrom(profile: Profile, options: OptionValues): Kit {
  return kitOf({ name: 'The fighter', profile }, options as DuelOptions);
}

export function gearInWords({ weapon, offHand, armor, specialty, big }: Kit): string {
  const arms = offHand.id === 'empty' ? weapon.name : `${weapon.name} and ${offHand.name.toLowerCase()}`;
  const rest = [armor, specialty].filter(({ id }) => id !== 'none').map(({ name }) => name.toLowerCase());
  return [arms, ...rest, ...(big ? ['big'] : [])].join(', ');
}

/** Only what this duel did counts, not a wound that he came in with. */
function harmOf(fencer: Fencer): Harm {
  const wound = worstWound(fencer);
  if (isDown(fencer)) return wound === 'dead' ? 'dead' : 'down';
  if (WOUNDS.indexOf(wound) <= WOUNDS.indexOf(fencer.carried))
    return fencer.wounds.length > 1 ? 'hurt' : 'unhurt';
  return wound === 'light' ? 'hurt' : 'wounded';
}

const HERO: Profile = { skill: 4, offHand: 'buckler', armor: 'mail', fate: 1 };

export const ARENA: Arena<Duel> = {
  mostASide: 1,
  main: [],
  form: (options) => fencerForm(options as DuelOptions),
  rewardsThought: ({ resolution }) => resolution === 'cards',
  renowned: (profile) => ({ ...profile, fate: Math.min(MOST_FATE, Number(profile.fate ?? 0) + 1) }),
  heroic({ command, prowess, hardiness }, kit = HERO) {
    const { skill, fate, big } = kitFrom(kit, resolveOptions(duelOptions));
    return {
      ...kit,
      skill: clamp(skill + prowess, 0, MOST_SKILL),
      fate: clamp(fate + command, 0, MOST_FATE),
      big: Number(big) + hardiness > 0,
    };
  },
  stock: STOCK,
  describe(profile, options) {
    const kit = kitFrom(profile, options);
    return `${gearInWords(kit)}; skill ${kit.skill}${kit.fate > 0 ? `, ${counted(kit.fate, 'fate point')}` : ''}`;
  },
  look: (profile, options) => lookOf(kitFrom(profile, options)),
  tolls: ({ fencers }) =>
    fencers.map((one) => ({ fighter: one.fighter, side: one.id, harm: harmOf(one), cursed: one.cursed })),
};

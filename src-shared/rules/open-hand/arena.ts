import type { Arena, Harm, Profile } from '../../arena/fighters';
import type { OptionValues } from '../../core/options';
import { counted } from '../../core/words';
import { WOUNDS, type Duel, type Fencer } from './duel';
import { fencerForm, isDown, kitOf, lookOf, worstWound, type Kit } from './fencers';
import type { DuelOptions } from './options';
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

export const ARENA: Arena<Duel> = {
  mostASide: 1,
  form: (options) => fencerForm(options as DuelOptions),
  stock: STOCK,
  describe(profile, options) {
    const kit = kitFrom(profile, options);
    return `${gearInWords(kit)}; skill ${kit.skill}${kit.fate > 0 ? `, ${counted(kit.fate, 'fate point')}` : ''}`;
  },
  look: (profile, options) => lookOf(kitFrom(profile, options)),
  tolls: ({ fencers }) =>
    fencers.map((one) => ({ fighter: one.fighter, side: one.id, harm: harmOf(one), cursed: one.cursed })),
};

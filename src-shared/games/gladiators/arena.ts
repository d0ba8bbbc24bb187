import { sentenceCase } from '../../core/words';
import { profileOf, type Arena, type Harm, type Profile } from '../../kit/arena/fighters';
import { MOST_A_SIDE, type Bout, type Gladiator } from './bout';
import { isStanding } from './positions';
import { STOCK } from './scenarios';
import { gladiatorForm, inWords, lookOf, typical, type GladiatorProfile } from './types';

function whole(profile: Profile): GladiatorProfile {
  return profileOf(gladiatorForm, { name: 'The fighter', profile });
}

/** Only the wounds of this bout count, not those that he came in with. */
function harmOf(fighter: Gladiator): Harm {
  if (!isStanding(fighter)) return 'down';
  const taken = fighter.wounds - fighter.carried;
  return taken <= 0 ? 'unhurt' : taken === 1 ? 'hurt' : 'wounded';
}

export const ARENA: Arena<Bout> = {
  mostASide: MOST_A_SIDE,
  main: ['maneuver'],
  form: () => gladiatorForm,
  refit: (profile, changed) =>
    changed === 'type' ? typical(whole(profile).type, whole(profile).veteran) : profile,
  renowned: (profile) => ({ ...profile, veteran: true }),
  stock: STOCK,
  describe: (profile) => sentenceCase(inWords(whole(profile))),
  look: (profile) => lookOf(whole(profile)),
  tolls: ({ fighters }) =>
    fighters.map((one) => ({ fighter: one.id, side: one.side, harm: harmOf(one), cursed: false })),
};

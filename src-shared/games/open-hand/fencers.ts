import { FULL_DECK, without, type Card } from '../../core/dice/fate-deck';
import { memoized } from '../../core/memoized';
import { oneOf, toggle, wholeNumber } from '../../core/option-kinds';
import type { Option, Row } from '../../core/options';
import { present, Refused, withId } from '../../core/refusal';
import type { SideId } from '../../core/side';
import { nameKey } from '../../core/words';
import { profileOf, sideOf, type Fighter } from '../../kit/arena/fighters';
import type { Look } from '../../scene/arena/look';
import { WOUNDS, type Duel, type DuelSetup, type Fencer, type Wound } from './duel';
import type { Weapon } from './gear';
import type { DuelOptions } from './options';

export const [MOST_SKILL, MOST_FATE] = [12, 9];

const RATINGS = {
  skill: wholeNumber({
    label: 'Skill',
    description: 'For attack, defense and distance alike.',
    default: 3,
    min: 0,
    max: MOST_SKILL,
  }),
  fate: wholeNumber({
    label: 'Fate',
    description: 'Each point buys a reroll.',
    default: 0,
    min: 0,
    max: MOST_FATE,
  }),
  big: toggle({ label: 'Big', description: 'He ignores his first light injury.', default: false }),
  undead: toggle({ label: 'Undead', description: 'Only his figure.', default: false }),
};

type Form = typeof RATINGS & Record<'weapon' | 'offHand' | 'armor' | 'specialty', Option<string>>;

/** Every duel that starts needs the form, and nearly all have the same tables. */
function choiceOfRows(
  label: string,
  description: string,
  usual: string,
): (rows: readonly Row[]) => Option<string> {
  return memoized((rows) => {
    const names = Object.fromEntries(rows.map(({ id, name }) => [id, name]));
    return oneOf(Object.keys(names), { label, description, default: usual, names });
  });
}

const weaponFrom = choiceOfRows('Weapon', 'Its length says where he can strike.', 'arming-sword');
const offHandFrom = choiceOfRows('Off hand', 'A weapon for two hands leaves it empty.', 'empty');
const armorFrom = choiceOfRows('Armor', 'It adds to his defense.', 'none');
const specialtyFrom = choiceOfRows('Specialty', 'A bonus with a weapon, or against it.', 'none');

export function fencerForm({ weapons, offHands, armors, specialties }: DuelOptions): Form {
  return {
    weapon: weaponFrom(weapons),
    offHand: offHandFrom(offHands),
    armor: armorFrom(armors),
    specialty: specialtyFrom(specialties),
    ...RATINGS,
  };
}

function rowOf<Kind extends Row>(rows: readonly Kind[], id: string): Kind {
  return withId(rows, id);
}

export type Kit = Pick<
  Fencer,
  'skill' | 'fate' | 'big' | 'undead' | 'weapon' | 'offHand' | 'armor' | 'specialty'
>;

export function kitOf(fighter: Pick<Fighter, 'name' | 'profile'>, options: DuelOptions): Kit {
  const profile = profileOf(fencerForm(options), fighter);
  const weapon = rowOf(options.weapons, profile.weapon);
  const specialty = rowOf(options.specialties, profile.specialty);
  if (specialty.bonus > 0 && !options.weapons.some((known) => isWeapon(known, specialty.weapon)))
    throw new Refused(
      'bad-option',
      `The specialty ${specialty.name} is for "${specialty.weapon}", and there is no such weapon.`,
    );
  const offHand = rowOf(options.offHands, weapon.twoHanded ? 'empty' : profile.offHand);
  return { ...profile, weapon, offHand, armor: rowOf(options.armors, profile.armor), specialty };
}

export function isWeapon({ id, name }: Weapon, named: string): boolean {
  return named === name || named === id || nameKey(named) === nameKey(name);
}

export function startDuel({ corners, haunter }: DuelSetup, options: DuelOptions): Duel {
  if (haunter !== undefined && !corners.some(({ id }) => id === haunter))
    throw new Refused('unknown-side', `The hall is haunted by "${haunter}", who is not in the duel.`);
  const fencers = corners.map((corner): Fencer => {
    const fighter = present(corner.fighters[0], 'fighter');
    const kit = kitOf(fighter, options);
    const carried = WOUNDS[fighter.carried] ?? 'none';
    return {
      ...sideOf(corner),
      ...kit,
      name: fighter.name,
      fighter: fighter.id,
      wounds: carried === 'none' ? [] : [carried],
      carried,
      shrugs: kit.big,
      stunnedTo: 0,
      unconscious: false,
      cursed: false,
      armed: kit.weapon.blows !== 'bare',
      holding: false,
      fate: kit.fate + (options.resolution === 'cards' ? options.tokens : 0),
      hand: [],
      spent: [],
      ready: false,
      intent: null,
      struck: false,
    };
  });
  return {
    options,
    fencers,
    hall: haunter === undefined ? null : { revenant: haunter, dragged: 0, skyRead: 0 },
    round: 0,
    phase: 'between',
    distance: options.opening,
    due: [],
    contest: null,
    landing: [],
    placer: null,
    ending: null,
    winner: null,
    stats: { blows: 0, hits: 0, holds: 0, mended: 0 },
  };
}

export function fencerOf(duel: Duel, side: SideId | null): Fencer {
  return withId(duel.fencers, side);
}

export function foeOf(duel: Duel, side: SideId | null): Fencer {
  return present(
    duel.fencers.find(({ id }) => id !== side),
    'foe',
  );
}

export function worstWound({ wounds }: Pick<Fencer, 'wounds'>): Wound {
  return WOUNDS.findLast((level) => wounds.includes(level)) ?? 'none';
}

export function isDown({ wounds, unconscious }: Fencer): boolean {
  return unconscious || wounds.includes('incapacitated') || wounds.includes('dead');
}

export function isStunned(duel: Duel, { stunnedTo }: Fencer): boolean {
  return stunnedTo > 0 && stunnedTo >= duel.round;
}

export function bareHands(duel: Duel): Weapon {
  return rowOf(duel.options.weapons, 'hands');
}

export function wielded(duel: Duel, fencer: Fencer): Weapon {
  return fencer.armed || fencer.weapon.blows === 'bare' ? fencer.weapon : bareHands(duel);
}

export function hasOpenHand({ armed, weapon, offHand }: Fencer): boolean {
  return !armed || (offHand.open && !weapon.twoHanded);
}

export function deckOf({ hand, spent }: Fencer): Card[] {
  return without(FULL_DECK, [...hand, ...spent]);
}

export function lookOf({ weapon, offHand, armor, big, undead }: Kit, armed: boolean = true): Look {
  return {
    body: undead ? 'revenant' : 'man',
    head: armor.metal ? (armor.defense > 3 ? 'great' : 'cap') : weapon.figure === 'rapier' ? 'hat' : 'bare',
    arm: armed ? weapon.figure : 'hands',
    guard: offHand.figure,
    dress: armor.metal ? 'steel' : 'cloth',
    big,
  };
}

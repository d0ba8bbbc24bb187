import type { Dice } from '../../core/dice/dice';
import { flip } from '../../core/dice/fate-deck';
import type { Modifier, Roll, Test } from '../../core/dice/roll';
import type { SideId } from '../../core/side';
import { isWrestling, usesBlade } from './blows';
import { ringOf, type Distance } from './distance';
import type { Blow, Duel, Fencer } from './duel';
import { bareHands, deckOf, fencerOf, foeOf, isStunned, isWeapon, wielded } from './fencers';
import type { Weapon } from './gear';

export function withCards(duel: Duel): boolean {
  return duel.options.resolution === 'cards';
}

export function troopTags({ big, undead, armor }: Fencer): string[] {
  return [...(big ? ['big'] : []), ...(undead ? ['undead'] : []), ...(armor.defense > 0 ? ['armored'] : [])];
}

/** Skill and whatever bears on all of a man's rolls, then the amounts given. Those that come to nothing are left out. */
function testOf(
  duel: Duel,
  fencer: Fencer,
  name: string,
  tags: string[],
  amounts: Record<string, number>,
): Test {
  const { woundPenalty, lightPenalty, heldPenalty, stunPenalty } = duel.options;
  const foe = foeOf(duel, fencer.id);
  const modifiers: Modifier[] = [];
  const add = (reason: string, amount: number): void =>
    void (amount !== 0 && modifiers.push({ reason, add: amount }));
  add('skill', fencer.skill);
  for (const reason in amounts) add(reason, amounts[reason] ?? 0);
  if (fencer.wounds.includes('wounded')) add('wounded', -woundPenalty);
  else if (fencer.wounds.includes('light')) add('light', -lightPenalty);
  if (foe.holding) add('held', -heldPenalty);
  if (fencer.cursed) add('cursed', -1);
  if (isStunned(duel, fencer)) {
    if (withCards(duel)) modifiers.push({ reason: 'stunned', edge: 'disadvantage' });
    else add('stunned', -stunPenalty);
  }
  tags.push(
    ...troopTags(fencer),
    ...(fencer.wounds.length > 0 ? ['hurt'] : []),
    ...(foe.holding ? ['held'] : []),
  );
  return { name: `open-hand.${name}`, side: fencer.id, roller: fencer.id, dice: 3, tags, modifiers };
}

function specialtyOf({ specialty }: Fencer, own: Weapon, theirs: Weapon): number {
  return specialty.bonus > 0 && isWeapon(specialty.kind === 'with' ? own : theirs, specialty.weapon)
    ? specialty.bonus
    : 0;
}

function weaponBehind(duel: Duel, fencer: Fencer, blow: Blow): Weapon {
  return usesBlade(blow) || blow === 'pommel'
    ? fencer.weapon
    : fencer.weapon.blows === 'bare'
      ? fencer.weapon
      : bareHands(duel);
}

const POMMEL_LETHALITY = -2;

export function attackTest(duel: Duel, side: SideId, blow: Blow, at: Distance): Test {
  const fencer = fencerOf(duel, side);
  const weapon = weaponBehind(duel, fencer, blow);
  const lethality =
    blow === 'pommel' ? POMMEL_LETHALITY : blow === 'off-hand' ? fencer.offHand.lethality : weapon.lethality;
  return testOf(duel, fencer, 'attack', [blow, at], {
    specialty: blow === 'off-hand' ? 0 : specialtyOf(fencer, weapon, wielded(duel, foeOf(duel, side))),
    lethality: isWrestling(blow) ? 0 : lethality,
    cut: blow === 'cut' ? duel.options.cutBonus : 0,
    inside: usesBlade(blow) ? duel.options.insidePenalty * (ringOf(at) - ringOf(weapon.length)) : 0,
    'off-hand': isWrestling(blow) ? fencer.offHand.grapple : 0,
  });
}

/** The defense of `side` against the other's blow. */
export function defenseTest(duel: Duel, side: SideId, blow: Blow, at: Distance): Test {
  const [fencer, foe] = [fencerOf(duel, side), foeOf(duel, side)];
  const [own, theirs] = [wielded(duel, fencer), weaponBehind(duel, foe, blow)];
  const armor = isWrestling(blow) ? 0 : fencer.armor.defense;
  const piercing = usesBlade(blow) || blow === 'punch' ? theirs.piercing : 0;
  return testOf(duel, fencer, 'defense', [blow, at], {
    specialty: specialtyOf(fencer, isWrestling(blow) ? bareHands(duel) : own, theirs),
    weapon: own.defense,
    inside: own.cramped * Math.min(0, ringOf(at) - ringOf(own.length)),
    'off-hand': fencer.offHand.defense,
    armor,
    piercing: -Math.min(armor, piercing),
  });
}

export function distanceTest(duel: Duel, side: SideId): Test {
  const fencer = fencerOf(duel, side);
  return testOf(duel, fencer, 'distance', [duel.distance], {
    hold: fencer.holding ? duel.options.holdBonus : 0,
  });
}

/** Three dice, or a card from the roller's own deck. */
export function cast(duel: Duel, test: Test, dice: Dice): Roll {
  return withCards(duel) ? flip(dice, deckOf(fencerOf(duel, test.side)), test) : dice.roll(test);
}

import type { Dice } from '../../../core/dice/dice';
import { gathered, type Modifier, type Roll, type Test } from '../../../core/dice/roll';
import { clamp } from '../../../space/pose';
import { tagsOf } from './courage';
import { NO_ARMOR } from './profiles';
import type { Unit } from './state';
import { has, isEvil } from './units';

/** The three tests that each attack die may take. There is no save against it where `save` is null. */
export interface Stroke {
  hit: Test;
  save: Test | null;
  injure: Test;
}

type Party = Pick<Test, 'side' | 'roller' | 'target' | 'tags'>;
type StrokeModifiers = Record<keyof Stroke, Modifier[]>;

/** 4+ at equal Strength and Toughness, and one easier or harder for each point between them. */
export function injuryScore(strength: number, toughness: number): number {
  return clamp(4 + toughness - strength, 2, 6);
}

export function strokeOf(
  scores: { combat: number; strength: number; toughness: number; armor: number },
  striker: Party,
  struck: Party,
  modifiers: StrokeModifiers = { hit: [], save: [], injure: [] },
): Stroke {
  const test = (
    { side, roller, target, tags }: Party,
    name: string,
    needs: number,
    modifiers: Modifier[],
    oneOfMany = false,
  ): Test => ({ name, side, roller, target, tags, needs, naturals: true, modifiers, oneOfMany });
  const unarmored = scores.armor >= NO_ARMOR && !modifiers.save.some(({ add = 0 }) => add > 0);
  return {
    hit: test(striker, 'madison-hill.hit', scores.combat, modifiers.hit, true),
    save: unarmored ? null : test(struck, 'madison-hill.save', scores.armor, modifiers.save),
    injure: test(
      striker,
      'madison-hill.injure',
      injuryScore(scores.strength, scores.toughness),
      modifiers.injure,
    ),
  };
}

/** How two meet: whether the blow comes from the target's front, and who stands higher. */
interface Setting {
  charging: boolean;
  frontal: boolean;
  defended: boolean;
}

export function modifiersBetween(
  striker: Unit,
  target: Unit,
  { charging, frontal, defended }: Setting,
): StrokeModifiers {
  const { hit, save, injure }: StrokeModifiers = { hit: [], save: [], injure: [] };
  if (striker.blessed) hit.push({ reason: 'blessed', reroll: 'ones' });
  if (has(striker, 'hatred') && isEvil(target)) hit.push({ reason: 'hatred', reroll: 'ones' });

  if (target.blessed) save.push({ reason: 'blessed', reroll: 'ones' });
  if (target.turn.warded) save.push({ reason: 'warded', add: 2 });
  if (target.formation === 'ring' && has(target, 'polearms')) save.push({ reason: 'hedgehog', add: 1 });
  if (target.formation === 'line' && has(target, 'shieldwall') && frontal)
    save.push({ reason: 'shieldwall', add: 1 });
  if (defended && charging) save.push({ reason: 'defended', add: 1 });

  // A bonus to Strength is shown as a modifier, but only as far as it moves the score within 2+ and 6+.
  const { toughness } = target.profile;
  let raised = striker.profile.strength;
  const strengthen = (reason: string, by: number): void => {
    const add = injuryScore(raised, toughness) - injuryScore((raised += by), toughness);
    if (add > 0) injure.push({ reason, add });
  };
  if (charging && has(striker, 'lances')) strengthen('lances', 1);
  if (charging && striker.formation === 'wedge') strengthen('wedge', 1);
  if (target.profile.kind === 'monster' && has(striker, 'slayer')) strengthen('slayer', 2);
  return { hit, save, injure };
}

export function strokeBetween(striker: Unit, target: Unit, setting: Setting): Stroke {
  const { combat, strength } = striker.profile;
  const { toughness, armor } = target.profile;
  const party = (unit: Unit, other: Unit): Party => ({
    side: unit.side,
    roller: unit.id,
    target: other.id,
    tags: tagsOf(unit),
  });
  return strokeOf(
    { combat, strength, toughness, armor },
    party(striker, target),
    party(target, striker),
    modifiersBetween(striker, target, setting),
  );
}

interface Blow {
  score: number;
  hit: Roll;
  save: Roll | null;
  injure: Roll | null;
}

function isCritical({ faces }: Roll): boolean {
  return faces[0] === 6;
}

/** Hit, then save, then injure. A natural 6 to hit is one damage that nothing prevents, and an ordinary hit besides. */
export function blow(stroke: Stroke, dice: Dice): Blow {
  const hit = dice.roll(stroke.hit);
  const save = hit.passed && stroke.save ? dice.roll(stroke.save) : null;
  const injure = hit.passed && !save?.passed ? dice.roll(stroke.injure) : null;
  return { score: Number(isCritical(hit)) + Number(injure?.passed ?? false), hit, save, injure };
}

export function strike(
  stroke: Stroke,
  count: number,
  dice: Dice,
): { damage: number; criticals: number; rolls: Roll[] } {
  const { total, trials } = dice.sum(Math.max(0, count + dice.moreDice(stroke.hit)), (one) =>
    blow(stroke, one),
  );
  const stages = [
    trials.map(({ hit }) => hit),
    trials.map(({ save }) => save),
    trials.map(({ injure }) => injure),
  ];
  return {
    damage: total,
    criticals: trials.filter(({ hit }) => isCritical(hit)).length,
    rolls: stages
      .map((rolls) => gathered(rolls.filter((roll) => roll !== null)))
      .filter((roll) => roll !== null),
  };
}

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

type Party = Omit<Test, 'name'>;

/** 4+ at equal Strength and Toughness, and one easier or harder for each point between them. */
function injuryScore(strength: number, toughness: number): number {
  return clamp(4 + toughness - strength, 2, 6);
}

export function strokeOf(
  scores: { combat: number; strength: number; toughness: number; armor: number },
  striker: Party,
  struck: Party,
  modifiers: Record<keyof Stroke, readonly Modifier[]> = { hit: [], save: [], injure: [] },
): Stroke {
  const test = (party: Party, stage: keyof Stroke, needs: number): Test => ({
    ...party,
    name: `madison-hill.${stage}`,
    needs,
    naturals: true,
    modifiers: modifiers[stage],
  });
  const unarmored = scores.armor >= NO_ARMOR && !modifiers.save.some(({ add = 0 }) => add > 0);
  return {
    hit: { ...test(striker, 'hit', scores.combat), oneOfMany: true },
    save: unarmored ? null : test(struck, 'save', scores.armor),
    injure: test(striker, 'injure', injuryScore(scores.strength, scores.toughness)),
  };
}

function when(holds: boolean, modifier: Modifier): Modifier[] {
  return holds ? [modifier] : [];
}

/** `setting` says how the two meet: whether the blow comes from the target's front, and who stands higher. */
export function strokeBetween(
  striker: Unit,
  target: Unit,
  setting: { charging: boolean; frontal: boolean; defended: boolean },
): Stroke {
  const { charging, frontal, defended } = setting;
  const { combat, strength } = striker.profile;
  const { toughness, armor } = target.profile;
  const blessing = { reason: 'blessed', reroll: 'ones' } as const;
  const party = (unit: Unit, other: Unit): Party => ({
    side: unit.side,
    roller: unit.id,
    target: other.id,
    tags: tagsOf(unit),
  });
  // A bonus to Strength is shown as a modifier, but only as far as it moves the score within 2+ and 6+.
  let raised = strength;
  const stronger = (holds: boolean, reason: string, by: number): Modifier[] => {
    const add = holds ? injuryScore(raised, toughness) - injuryScore((raised += by), toughness) : 0;
    return when(add > 0, { reason, add });
  };
  return strokeOf({ combat, strength, toughness, armor }, party(striker, target), party(target, striker), {
    hit: [
      ...when(striker.blessed, blessing),
      ...when(has(striker, 'hatred') && isEvil(target), { reason: 'hatred', reroll: 'ones' }),
    ],
    save: [
      ...when(target.blessed, blessing),
      ...when(target.turn.warded, { reason: 'warded', add: 2 }),
      ...when(target.formation === 'ring' && has(target, 'polearms'), { reason: 'hedgehog', add: 1 }),
      ...when(target.formation === 'line' && has(target, 'shieldwall') && frontal, {
        reason: 'shieldwall',
        add: 1,
      }),
      ...when(defended && charging, { reason: 'defended', add: 1 }),
    ],
    injure: [
      ...stronger(charging && has(striker, 'lances'), 'lances', 1),
      ...stronger(charging && striker.formation === 'wedge', 'wedge', 1),
      ...stronger(has(striker, 'slayer') && target.profile.kind === 'monster', 'slayer', 2),
    ],
  });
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
  const stages = ['hit', 'save', 'injure'] as const;
  return {
    damage: total,
    criticals: trials.filter(({ hit }) => isCritical(hit)).length,
    rolls: stages.flatMap((stage) => gathered(trials.flatMap((trial) => trial[stage] ?? [])) ?? []),
  };
}

import { Dice } from '../../../core/dice/dice';
import { gathered, type Modifier, type Roll } from '../../../core/dice/roll';
import type { Options } from './options';
import { testBy } from './rolls';
import type { Fate, Man, ShotKind } from './state';

/** One man's share of a shot, a burst or a blast. */
export interface Shot {
  kind: ShotKind;
  /** Pairs of dice. An aimed shot is one die, and a blast hits with none. */
  rate: number;
  /** Null where only his cover is shot at, so that every hit is a suppression hit. */
  cover: number | null;
  dived: boolean;
  far: boolean;
}

export interface Struck {
  rolls: Roll[];
  hits: number;
  fate: Fate;
}

/** A grenade's own Suppression Value. */
const BLAST_SUPPRESSION = 2;

export function armorOf(options: Options, { troop }: Man): number {
  return troop.vehicle || options.bodyArmor ? troop.armor : 0;
}

function rollToHit(
  options: Options,
  shooter: Man,
  target: Man,
  { kind, rate }: Shot,
  dice: Dice,
): { rolls: Roll[]; hits: number } {
  if (kind === 'grenade') return { rolls: [], hits: 1 };
  const test = testBy(options, shooter, 'shot');
  test.target = target.id;
  const { trials, total: hits } = dice.sum(
    Math.max(0, (kind === 'aimed' ? 1 : rate) + dice.moreDice(test)),
    (one) => {
      const rolls = kind === 'aimed' ? [one.roll(test)] : [one.roll(test), one.roll(test)];
      return { rolls, score: Number(rolls.every(({ passed }) => passed)) };
    },
  );
  // Each pair is shown by itself, since it is pairs that hit.
  return { rolls: trials.map(({ rolls }) => gathered(rolls)).filter((roll) => roll !== null), hits };
}

function coverModifiers(options: Options, target: Man, { kind, dived, far }: Shot): Modifier[] {
  const all = [
    { reason: 'armor', dice: armorOf(options, target) },
    { reason: 'dived', dice: Number(dived) },
    { reason: 'far', dice: Number(far) },
    { reason: 'aimed', dice: -Number(kind === 'aimed') },
  ];
  return all.filter(({ dice }) => dice !== 0);
}

function suppressionValue(options: Options, { troop }: Man, kind: ShotKind): number {
  return kind === 'grenade'
    ? BLAST_SUPPRESSION
    : troop.suppression + (kind === 'suppressing' ? options.suppressingFire : 0);
}

/** To hit, then cover dice for each hit, then a die for each hit that cover turned. With no hit there is nothing to roll. */
export function resolveShot(options: Options, shooter: Man, target: Man, shot: Shot, dice: Dice): Struck {
  const { rolls, hits } = rollToHit(options, shooter, target, shot, dice);
  const ending = (fate: Fate): Struck => ({
    rolls: rolls.filter(({ faces }) => faces.length > 0),
    hits,
    fate,
  });
  if (hits === 0) return ending('missed');
  if (shot.cover !== null) {
    const test = testBy(options, target, 'cover', coverModifiers(options, target, shot), shot.cover);
    const through = dice.sum(hits, (one) => {
      const roll = one.handful(test);
      return { roll, score: Number(!roll.passed) };
    });
    rolls.push(...through.trials.map(({ roll }) => roll));
    if (through.total > 0) {
      if (!options.wounds || target.wounded || through.total > 1) return ending('down');
      const roll = dice.roll(testBy(options, target, 'wound'));
      rolls.push(roll);
      return ending(roll.passed ? 'wounded' : 'down');
    }
  }
  if (shot.dived) return ending('suppressed');
  if (target.troop.vehicle) return ending('steady');
  const nerves = hits + suppressionValue(options, shooter, shot.kind);
  const roll = dice.handful(testBy(options, target, 'suppression', [], nerves));
  rolls.push(roll);
  return ending(roll.total < roll.faces.length ? 'suppressed' : 'steady');
}

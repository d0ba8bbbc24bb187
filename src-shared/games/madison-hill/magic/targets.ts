import type { Refusal } from '../../../core/refusal';
import { ANY } from '../../../core/rules/house-rules';
import { refuse } from '../../../core/rules/rules';
import { inches } from '../../../core/words';
import { isFighting } from '../../../kit/forces';
import { tagsOf } from '../rules/courage';
import { isRegiment } from '../rules/profiles';
import { stragglersOf } from '../rules/rally';
import type { State, Unit } from '../rules/state';
import {
  bodyOf,
  fullVigor,
  has,
  isEngaged,
  isEngine,
  isEvil,
  isHero,
  isSteady,
  rangeBetween,
  sees,
} from '../rules/units';
import { powersOf, type Effect, type Power } from './powers';

type Barred = { refusal: Refusal } | null;

interface Aim {
  on: 'friend' | 'enemy' | 'anyone';
  /** Finishes "It works only on ...". */
  who: string;
  suits(state: State, unit: Unit): boolean;
}

const AIMS: Record<Effect['kind'], Aim> = {
  firepower: { on: 'enemy', who: 'an enemy', suits: () => true },
  disrupt: {
    on: 'enemy',
    who: 'an enemy regiment that is not undead',
    suits: (_, unit) => isRegiment(unit.profile) && !has(unit, 'undead'),
  },
  entangle: {
    on: 'enemy',
    who: 'an enemy regiment that is not entangled',
    suits: (_, unit) => isRegiment(unit.profile) && !unit.turn.entangled,
  },
  ward: {
    on: 'friend',
    who: 'a regiment of your own that is not warded',
    suits: (_, unit) => isRegiment(unit.profile) && !unit.turn.warded,
  },
  raise: {
    on: 'friend',
    who: 'an undead regiment of your own that has lost models',
    suits: (_, unit) => isRegiment(unit.profile) && has(unit, 'undead') && unit.vigor < fullVigor(unit),
  },
  heal: {
    on: 'friend',
    who: 'a wounded hero or monster of your own, or a steady regiment with models left to rally',
    suits: (state, unit) =>
      isRegiment(unit.profile)
        ? isSteady(state, unit) && stragglersOf(state, unit) > 0
        : !isEngine(unit) && unit.vigor < fullVigor(unit),
  },
  banish: {
    on: 'anyone',
    who: 'the undead and demons',
    suits: (_, unit) => isFighting(unit) && isEvil(unit),
  },
  bless: {
    on: 'friend',
    who: 'a hero of your own who is not blessed',
    suits: (_, unit) => isHero(unit) && !unit.blessed,
  },
  hearten: {
    on: 'friend',
    who: 'a unit of your own that knows fear',
    suits: (_, unit) =>
      isFighting(unit) &&
      !isEngine(unit) &&
      !has(unit, 'undead') &&
      !has(unit, 'fearless') &&
      !unit.turn.heartened,
  },
};

/** It falls on everything that it can reach, and is not aimed. */
export function fallsOnAll({ effect }: Power): boolean {
  return AIMS[effect.kind].on === 'anyone';
}

function ruleOf({ school }: Pick<Power, 'school'>): string {
  return { miracle: 'miracles', spell: 'wizardry', ability: 'abilities' }[school];
}

export function knows(unit: Unit, { troops }: Power): boolean {
  return troops === ANY || tagsOf(unit).includes(troops);
}

/** Why a unit cannot pray, cast or counter, or use an ability, just now. An ability counts as the turn's prayer. */
export function invokerBarred(state: State, hero: Unit, school: Power['school']): Barred {
  const barred = (code: string, message: string): Barred => refuse(code, message, ruleOf({ school }));
  const [praying, casting] = [school === 'miracle', school === 'spell'];
  if ((praying || casting) && (!isHero(hero) || !has(hero, praying ? 'divine' : 'wizard')))
    return barred('not-gifted', `${hero.name} is ${praying ? 'not divine' : 'no wizard'}.`);
  if (casting ? hero.turn.cast : hero.turn.prayed)
    return barred('once-a-turn', `${hero.name} has had this turn’s ${praying ? 'prayer' : school}.`);
  const body = bodyOf(state, hero);
  if (!body) return barred('not-on-table', `${hero.name} is not on the table.`);
  if ((praying || casting) && isEngaged(state, hero)) return barred('in-melee', `${hero.name} is in melee.`);
  if (body.broken) return barred('broken', `${hero.name} is fleeing.`);
  return praying && body.turn.entangled
    ? barred('held', `${hero.name} is held fast, and not free to pray.`)
    : null;
}

function picksOut({ effect }: Power, target: Unit): boolean {
  return isHero(target) && AIMS[effect.kind].on === 'enemy';
}

function reachOf(state: State, power: Power, target: Unit): number {
  return Math.min(power.reach ?? Infinity, picksOut(power, target) ? state.options.heroRange : Infinity);
}

type Fault = 'not-known' | 'wrong-target' | 'into-melee' | 'too-far' | 'out-of-sight';

/** What keeps a hero's power from each target, if anything. */
function faultsOf(state: State, hero: Unit, power: Power): (target: Unit) => Fault | null {
  if (!knows(hero, power)) return () => 'not-known';
  const { on, suits } = AIMS[power.effect.kind];
  const shoots = power.school !== 'miracle' && power.effect.kind === 'firepower';
  const body = bodyOf(state, hero) ?? hero;
  return (target) => {
    const sided = on === 'anyone' || (target.side === hero.side) === (on === 'friend');
    if (!sided || !suits(state, target) || !bodyOf(state, target)) return 'wrong-target';
    if (shoots && (isEngaged(state, target) || isEngaged(state, body))) return 'into-melee';
    const reach = reachOf(state, power, target);
    if (reach < Infinity && rangeBetween(state, body, target) > reach) return 'too-far';
    return power.needsSight && !sees(state, body, target) ? 'out-of-sight' : null;
  };
}

export function targetBarred(state: State, hero: Unit, power: Power, target: Unit): Barred {
  const fault = faultsOf(state, hero, power)(target);
  if (!fault) return null;
  const reach = inches(reachOf(state, power, target));
  const messages: Record<Fault, string> = {
    'not-known': `${power.name} is not for ${hero.name}.`,
    'wrong-target': `${power.name} works only on ${AIMS[power.effect.kind].who}.`,
    'into-melee': 'Nobody shoots into or out of a melee, not even a wizard.',
    'too-far': `${power.name} reaches ${picksOut(power, target) ? 'a hero only within' : 'only'} ${reach}.`,
    'out-of-sight': 'The target is out of sight.',
  };
  return refuse(fault, messages[fault], ruleOf(power));
}

export function targetsOf(state: State, hero: Unit, power: Power): Unit[] {
  const faultOf = faultsOf(state, hero, power);
  return state.units.filter((target) => !faultOf(target));
}

/** A miracle's favor. All that it falls on must be paid for. */
export function costOf(state: State, hero: Unit, power: Power): number {
  if (power.school !== 'miracle') return 0;
  return power.price * (fallsOnAll(power) ? targetsOf(state, hero, power).length : 1);
}

/** The powers that a unit knows and is free to use now, whether or not it has the favor or a target. */
export function powersKnownTo(state: State, unit: Unit): Power[] {
  const schools: Power['school'][] = [];
  if (has(unit, 'divine') && !invokerBarred(state, unit, 'miracle')) schools.push('miracle');
  if (has(unit, 'wizard') && !invokerBarred(state, unit, 'spell')) schools.push('spell');
  if (state.options.abilities.length > 0 && !invokerBarred(state, unit, 'ability')) schools.push('ability');
  if (schools.length === 0) return [];
  return powersOf(state.options).filter((power) => schools.includes(power.school) && knows(unit, power));
}

/** The powers that a unit could try now, if they had a target. */
export function powersOpenTo(state: State, hero: Unit): Power[] {
  return powersKnownTo(state, hero).filter((power) => costOf(state, hero, power) <= hero.favor);
}

export function canInvoke(state: State, hero: Unit): boolean {
  return powersOpenTo(state, hero).some((power) => !state.units.every(faultsOf(state, hero, power)));
}

/** Why a priest or a wizard can do nothing in this magic phase. Null if he can, and for anybody else. */
export function whyNoMagic(state: State, hero: Unit): string | null {
  const school = has(hero, 'divine') ? 'miracle' : 'spell';
  if (!isHero(hero) || !(has(hero, 'divine') || has(hero, 'wizard'))) return null;
  if (!bodyOf(state, hero) || canInvoke(state, hero)) return null;
  const known = powersKnownTo(state, hero);
  if (known.length === 0) return invokerBarred(state, hero, school)?.refusal.message ?? null;
  const costs = known
    .filter((power) => targetsOf(state, hero, power).length > 0)
    .map((power) => costOf(state, hero, power));
  return costs.length > 0
    ? `${hero.name} has ${hero.favor} favor, and needs ${Math.min(...costs)} to pray.`
    : `${hero.name} has no target.`;
}

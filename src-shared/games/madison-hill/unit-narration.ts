import type { LogLine } from '../../core/rules/narration';
import { counted, inches } from '../../core/words';
import { unitOf } from '../../kit/forces';
import { frontsOf } from '../../kit/melee';
import { distance } from '../../space/pose';
import { findPower } from './magic/powers';
import { knowsFear } from './rules/courage';
import type { Condition, Event, Flight } from './rules/events';
import { SHOCK_NAMES } from './rules/options';
import { isRegiment } from './rules/profiles';
import type { State, Unit } from './rules/state';
import { has, heroWith, isEngine, modelsOf } from './rules/units';
import { doing, nameOf, orderInWords, powerName } from './turn/words';

export type About<Type extends Event['type']> = Extract<Event, { type: Type }>;
type UnitEvent = Extract<Event, { unit: string }>;
type Line = [text: string, rule: string, more?: Partial<LogLine>];

const FLIGHTS: Record<Flight, string> = {
  'fall-back': 'fall back',
  retreat: 'retreat',
  flight: 'flee',
  banished: 'reel back',
};

const CONDITIONS: Record<Condition, [on: string, off: string, rule: string]> = {
  disrupted: ['Disrupted', 'in good order again', 'morale'],
  broken: ['Broken', 'no longer fleeing', 'morale'],
  entangled: ['held fast for this turn', 'free to move', 'wizardry'],
  warded: ['warded for this turn', 'no longer warded', 'wizardry'],
  heartened: ['heartened for this turn', 'no longer heartened', 'miracles'],
  blessed: ['blessed', 'no longer blessed', 'miracles'],
};

const LAPSES: Record<string, string> = {
  'no-room': 'there is no room',
  blocked: 'there is no room',
  'has-hero': 'another hero got there first',
};

function being(unit: Unit, what: string): string {
  return doing(unit, `are ${what}`, `is ${what}`);
}

function harm(unit: Unit, { damage, cause }: About<'damageTaken'>): Line | null {
  const fallen = isRegiment(unit.profile)
    ? modelsOf(unit) - modelsOf({ ...unit, vigor: unit.vigor - damage })
    : 0;
  const toll = fallen > 0 ? `, and ${counted(fallen, 'model falls', 'models fall')}` : '';
  if (cause === 'backlash') return [`The double burns ${unit.name} for ${damage} damage.`, 'wizardry'];
  if (cause === 'crumbling') return [`${doing(unit, 'crumble')} for ${damage} damage${toll}.`, 'undead'];
  if (cause === 'banishing') return [`${being(unit, 'seared')} for ${damage} damage${toll}.`, 'miracles'];
  if (cause === 'melee' && unit.profile.kind === 'hero' && damage < unit.vigor)
    return [`${unit.name} is wounded, and has ${unit.vigor - damage} Vigor left.`, 'heroes'];
  // The blow or the volley has given the damage, which is all there is to say while it is one to a model.
  return fallen > 0 && unit.profile.vigor > 1
    ? [`${doing(unit, 'lose')} ${counted(fallen, 'model')}.`, 'profiles', { minor: cause === 'melee' }]
    : null;
}

function loss(unit: Unit, { cause }: About<'unitLost'>): Line {
  if (cause === 'fled') return [`${doing(unit, 'flee')} the field.`, 'morale'];
  if (cause === 'removed') return [`The umpire takes ${unit.name} off the table.`, 'umpire'];
  if (cause === 'overrun') return [`${unit.name} is overrun and smashed.`, 'engines'];
  return [
    unit.profile.kind === 'hero' ? `${unit.name} falls.` : `${being(unit, 'destroyed')}.`,
    isEngine(unit) ? 'engines' : 'profiles',
  ];
}

/** The table's threat is told only where it can come true. */
function threatTo(target: Unit, { threat, damage }: About<'volleyShot'>): string {
  if (!threat || !knowsFear(target) || damage >= target.vigor) return '';
  return has(target, 'undead') ? ', and a test of Courage' : `, threatening ${SHOCK_NAMES[threat]}`;
}

function meeting(before: State, unit: Unit, event: About<'unitCharged'>): string {
  const enemy = unitOf(before, event.enemy);
  if (event.arc !== 'front')
    return `${doing(unit, 'take')} ${enemy.name} in the ${event.arc === 'rear' ? 'rear' : 'flank'}.`;
  const mutual = enemy.turn.charged && frontsOf(before, enemy).some((front) => front.enemy.id === unit.id);
  return `${doing(unit, mutual ? 'meet the charge of' : 'close with')} ${enemy.name}.`;
}

function volley(before: State, unit: Unit, event: About<'volleyShot'>): Line {
  const target = nameOf(before, event.target);
  const shot =
    event.power === null ? `${doing(unit, 'shoot')} at` : `${powerName(before, event.power)} falls on`;
  const odds = `${event.firepower} against ${event.vigor}${event.cover ? ' in cover' : ''}`;
  const threat = threatTo(unitOf(before, event.target), event);
  const result =
    event.damage > 0 ? `${event.damage} damage${threat}` : event.column ? 'no effect' : 'too weak to tell';
  return [
    `${shot} ${target} (${odds}${event.column ? `, ${event.column}` : ''}): ${result}.`,
    'missiles',
    { rolls: event.rolls },
  ];
}

/** What befell one unit, in words. Null where the log has nothing to add. */
export function aboutUnit(event: UnitEvent, unit: Unit, before: State): Line | null {
  const name = (id: string): string => nameOf(before, id);
  switch (event.type) {
    case 'unitArrived':
      return [`${doing(unit, 'arrive')} on the field.`, 'deployment'];
    case 'favorGained':
      return [
        `${unit.name} gains ${event.favor} favor, and has ${unit.favor + event.favor}.`,
        'miracles',
        { rolls: event.rolls },
      ];
    case 'orderTested': {
      if (!event.roll)
        return event.order.kind === 'challenge'
          ? [`${unit.name} calls out ${name(event.order.target)}.`, 'heroes']
          : null;
      const given = `${heroWith(before, unit)?.name ?? 'The hero'} orders “${orderInWords(before, event.order)}”`;
      return [
        event.obeyed ? `${given}, and ${unit.name} obey.` : `${given}, but ${unit.name} pay no heed.`,
        'orders',
      ];
    }
    case 'orderLapsed':
      return [
        `The order for ${unit.name} lapses: ${LAPSES[event.why] ?? 'it can no longer be carried out'}.`,
        'orders',
      ];
    case 'heroJoined':
      return [`${unit.name} joins ${name(event.regiment)}.`, 'heroes'];
    case 'heroDetached':
      return [
        event.stranded
          ? `${unit.name} is left standing alone.`
          : `${unit.name} leaves ${name(unit.regiment ?? '')}.`,
        'heroes',
      ];
    case 'formationChanged':
      return [`${doing(unit, 'form')} a ${event.formation}.`, 'formations'];
    case 'prayerMade':
      if (findPower(before.options, event.power)?.school === 'ability')
        return [
          `${doing(unit, ...((event.roll.passed ? ['use', 'uses'] : ['fail to use', 'fails to use']) as [string, string]))} ${powerName(before, event.power)}.`,
          'abilities',
        ];
      return [
        `${unit.name} prays for ${powerName(before, event.power).replace(/^Prayer of /, '')}, ${event.roll.passed ? `and it is granted for ${event.cost} favor` : 'but is not heard'}.`,
        'miracles',
      ];
    case 'spellCast':
      return [
        `${unit.name} ${event.roll.passed ? 'casts' : 'fails to cast'} ${powerName(before, event.power)} on ${name(event.target)}.`,
        'wizardry',
      ];
    case 'counterTried':
      return [
        `${unit.name} ${event.roll.passed ? 'counters the spell' : 'tries to counter it, and fails'}.`,
        'wizardry',
      ];
    case 'willTested':
      return [
        `${event.roll.passed ? doing(unit, 'withstand') : doing(unit, 'succumb to')} ${powerName(before, event.power)}.`,
        'wizardry',
      ];
    case 'volleyShot':
      return volley(before, unit, event);
    case 'unitFaced':
      return [`${doing(unit, 'turn')} to face ${name(event.enemy)}.`, 'melee'];
    case 'unitCharged':
      return [meeting(before, unit, event), 'movement'];
    case 'chargeFellShort':
      return [`The charge of ${unit.name} falls short of ${name(event.target)}.`, 'orders'];
    case 'unitLeft':
      return [`${doing(unit, 'march', 'marches')} off the table.`, 'victory'];
    case 'blowsStruck': {
      const criticals = event.criticals > 0 ? ` (${counted(event.criticals, 'critical')})` : '';
      const attacks = counted(event.rolls[0]?.faces.length ?? 0, 'attack');
      return [
        `${doing(unit, 'strike')} ${name(event.target)} with ${attacks}: ${event.damage || 'no'} damage${criticals}.`,
        'melee',
        { rolls: event.rolls, minor: true },
      ];
    }
    case 'damageTaken':
      return harm(unit, event);
    case 'unitLost':
      return loss(unit, event);
    case 'courageTested':
      return [
        event.roll.passed
          ? `${doing(unit, 'stand')} firm.`
          : `${doing(unit, 'fail')} Courage by ${event.roll.total - (event.roll.needs ?? 0)}.`,
        'morale',
      ];
    case 'unitDisrupted':
      return [
        `${event.pinned ? doing(unit, 'cannot give ground, and are Disrupted', 'cannot give ground, and is Disrupted') : being(unit, 'Disrupted')}.`,
        'morale',
      ];
    case 'unitBroke':
      return [`${being(unit, 'Broken')}.`, 'morale'];
    case 'unitDriven':
      return [`${doing(unit, FLIGHTS[event.flight])} ${inches(distance(unit, event.to))}.`, 'morale'];
    case 'conditionChanged': {
      const [on, off, rule] = CONDITIONS[event.condition];
      return [`${being(unit, event.on ? on : off)}.`, rule];
    }
    case 'rallyTested':
      return [
        `${event.roll.passed ? doing(unit, 'rally', 'rallies') : `${doing(unit, 'fail')} to rally`}.`,
        'rallying',
      ];
    case 'vigorRegained':
      return [
        `${doing(unit, 'regain')} ${event.vigor} Vigor.`,
        { rally: 'rallying', healing: 'miracles', raising: 'wizardry' }[event.cause],
      ];
    case 'spellTookEffect':
      return null;
  }
}

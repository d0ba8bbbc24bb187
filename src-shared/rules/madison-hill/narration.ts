import type { LogLine } from '../../core/rule-set';
import { counted, inches, listed } from '../../core/words';
import { verdictInWords } from '../../field/briefing';
import { campOf, findUnit, isFighting, unitOf } from '../../field/forces';
import { frontsOf } from '../../field/grips';
import { distance } from '../../field/pose';
import { knowsFear } from './courage';
import type { Condition, Event, Flight } from './events';
import { isRegiment } from './profiles';
import type { State, Unit } from './state';
import { has, heroWith, isEngine, modelsOf } from './units';
import { doing, nameOf, orderInWords, powerName, SHOCK_NAMES, withSmallArticles } from './words';

type About<Type extends Event['type']> = Extract<Event, { type: Type }>;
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
  // The blow or the volley has given the damage, which is all there is to say while it is one to a model.
  return fallen > 0 && unit.profile.vigor > 1
    ? [`${doing(unit, 'lose')} ${counted(fallen, 'model')}.`, 'profiles']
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

function moving(before: State, { marches, move }: About<'regimentsMoved'>): string {
  const units = marches.map(({ unit }) => unitOf(before, unit));
  if (move === 1 && new Set(units.map(({ side }) => side)).size > 1) return 'Both sides move.';
  const [only, another] = units;
  const [many, one] = move === 1 ? ['move', 'moves'] : ['press on', 'presses on'];
  return only && !another
    ? `${doing(only, many, one)}.`
    : `${listed(units.map(({ name }) => name))} ${many}.`;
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

function aboutUnit(event: UnitEvent, unit: Unit, before: State): Line | null {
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
        { rolls: event.rolls },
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

const RULINGS: Record<About<'unitRuled'>['ruling'], string> = {
  placed: 'moves',
  added: 'adds',
  changed: 'changes',
  strength: 'sets the Vigor of',
  condition: 'changes the state of',
};

function lineOf(event: Event, before: State): LogLine | null {
  const army = (side: string): string => campOf(before, side).side.name;
  switch (event.type) {
    case 'turnBegan':
      return { text: `Turn ${event.turn}`, heading: true };
    case 'rolledOff': {
      const text =
        event.winner === null ? 'The roll-off is tied.' : `${army(event.winner)} win the roll-off.`;
      return { text, rolls: event.rolls, rule: 'turn', ...(event.winner !== null && { side: event.winner }) };
    }
    case 'ordersDeclared': {
      const orders = event.commands.map(
        ({ unit, order }) => `${nameOf(before, unit)}: ${orderInWords(before, order)}`,
      );
      const text = `${army(event.side)} ${event.revealed ? 'reveal' : 'declare'} their orders. ${orders.join('; ')}.`;
      return orders.length > 0
        ? { text, side: event.side, pieces: event.commands.map(({ unit }) => unit), rule: 'orders' }
        : null;
    }
    case 'regimentsMoved': {
      const pieces = event.marches.map(({ unit }) => unit);
      return { text: moving(before, event), pieces, rule: 'movement' };
    }
    case 'meleeDecided': {
      const [worse, better] = Object.entries(event.taken).sort(([, a], [, b]) => b - a);
      const left = event.units.map((id) => unitOf(before, id)).filter(isFighting);
      // Where one side has been wiped out, the score decides nothing.
      if (!worse || !better || new Set(left.map(({ side }) => side)).size < 2) return null;
      const text =
        worse[1] === better[1]
          ? `The melee is drawn, ${worse[1]} all.`
          : `${army(better[0])} win the melee by ${worse[1]} to ${better[1]}.`;
      return { text, pieces: event.units, rule: 'morale' };
    }
    case 'battleEnded':
      return { text: verdictInWords(before, event.verdict), rule: 'victory' };
    case 'unitRuled': {
      const { id, side, name, vigor } = event.unit;
      const text = `The umpire ${RULINGS[event.ruling]} ${findUnit(before, id)?.name ?? name}${event.ruling === 'strength' ? ` to ${vigor}` : ''}.`;
      return { text, side, pieces: [id], rule: 'umpire' };
    }
    case 'unitsDeployed':
    case 'sideFinished':
    case 'phaseBegan':
    case 'taskDone':
    case 'ordersPlotted':
    case 'counterDeclined':
      return null;
    default: {
      const unit = unitOf(before, event.unit);
      const line = aboutUnit(event, unit, before);
      if (!line) return null;
      const others =
        'targets' in event
          ? event.targets
          : 'target' in event
            ? [event.target]
            : 'enemy' in event
              ? [event.enemy]
              : [];
      const rolls = 'roll' in event && event.roll ? { rolls: [event.roll] } : {};
      return {
        text: line[0],
        rule: line[1],
        side: unit.side,
        pieces: [unit.id, ...others],
        ...rolls,
        ...line[2],
      };
    }
  }
}

export function narrate(event: Event, before: State): LogLine | null {
  const line = lineOf(event, before);
  return line && { ...line, text: withSmallArticles(line.text) };
}

import { EventRecorder } from '../../../core/rules/event-recorder';
import { withPlaced } from '../../../kit/deployment';
import { crediting, findUnit, withUnit } from '../../../kit/forces';
import { evolvePhases } from '../../../kit/phases';
import type { Event } from './events';
import { FRESH_TURN, type Command, type State, type TurnRecord, type Unit } from './state';

function turnRecordWith(unit: Unit, record: Partial<TurnRecord>): Pick<Unit, 'turn'> {
  return { turn: { ...unit.turn, ...record } };
}

function counting(state: State, name: string, amount: number = 1): State {
  if (amount === 0 && name in state.tally) return state;
  const tally = { ...state.tally };
  tally[name] = (tally[name] ?? 0) + amount;
  return { ...state, tally };
}

/** Kept in one order whoever plots first, so that a side's view does not depend on what was hidden from it. */
function commanding(state: State, side: string, commands: readonly Command[]): State {
  const all = [...state.commands.filter((command) => command.side !== side), ...commands];
  const placeOf = ({ unit }: Command): number => state.units.findIndex(({ id }) => id === unit);
  return { ...state, commands: all.sort((a, b) => placeOf(a) - placeOf(b)) };
}

function withoutCommand(state: State, id: string): State {
  return { ...state, commands: state.commands.filter(({ unit }) => unit !== id) };
}

export function evolve(state: State, event: Event): State {
  switch (event.type) {
    case 'unitsDeployed':
      return withPlaced(state, event.placements);
    case 'unitArrived':
      return withPlaced(state, [event]);
    case 'sideFinished':
      return { ...state, waiting: state.waiting.filter((side) => side !== event.side) };
    case 'turnBegan': {
      const units = state.units.map((unit) =>
        unit.turn === FRESH_TURN ? unit : { ...unit, turn: FRESH_TURN },
      );
      return { ...state, turn: event.turn, first: null, commands: [], beaten: [], units };
    }
    case 'phaseBegan':
    case 'taskDone':
      return evolvePhases(state, event);
    case 'favorGained':
      return withUnit(state, event.unit, ({ favor }) => ({ favor: favor + event.favor }));
    case 'rolledOff':
      return { ...state, first: event.winner };
    case 'ordersPlotted':
    case 'ordersDeclared':
      return commanding(state, event.side, event.commands);
    case 'orderTested': {
      if (!event.obeyed) return counting(withoutCommand(state, event.unit), 'ordersFailed');
      const commands = state.commands.map((command): Command =>
        command.unit === event.unit ? { ...command, stage: 'obeyed' } : command,
      );
      return counting({ ...state, commands }, `order.${event.order.kind}`);
    }
    case 'orderLapsed':
      return withoutCommand(state, event.unit);
    case 'heroJoined':
      return withUnit(state, event.unit, () => ({ status: 'attached', regiment: event.regiment }));
    case 'heroDetached':
      return withUnit(state, event.unit, () => ({ ...event.to, status: 'fighting', regiment: null }));
    case 'formationChanged':
      return withUnit(state, event.unit, (unit) => ({
        ...event.to,
        ...event.tray,
        formation: event.formation,
        ...turnRecordWith(unit, { moved: true }),
      }));
    case 'prayerMade':
      return withUnit(
        counting(state, `miracle.${event.power}`, Number(event.roll.passed)),
        event.unit,
        (unit) => ({ favor: unit.favor - event.cost, ...turnRecordWith(unit, { prayed: true }) }),
      );
    case 'spellCast': {
      const { unit, power, target, roll } = event;
      const casting = roll.passed ? { unit, power, target, total: roll.total, open: true } : null;
      return withUnit({ ...state, casting }, unit, (wizard) => turnRecordWith(wizard, { cast: true }));
    }
    case 'counterTried': {
      const casting = event.roll.passed ? null : state.casting && { ...state.casting, open: false };
      const counted = counting({ ...state, casting }, 'spellsCountered', Number(event.roll.passed));
      return withUnit(counted, event.unit, (wizard) => turnRecordWith(wizard, { cast: true }));
    }
    case 'counterDeclined':
      return { ...state, casting: state.casting && { ...state.casting, open: false } };
    case 'spellTookEffect':
      return counting({ ...state, casting: null }, `spell.${event.power}`);
    case 'unitFaced':
      return withUnit(state, event.unit, () => event.to);
    case 'regimentsMoved': {
      const units = state.units.map((unit) => {
        const to = event.marches.find((march) => march.unit === unit.id)?.path.at(-1);
        return to ? { ...unit, ...to, ...turnRecordWith(unit, { moved: true }) } : unit;
      });
      return { ...state, units };
    }
    case 'unitCharged':
      return withUnit(state, event.unit, (unit) => turnRecordWith(unit, { charged: true }));
    case 'unitLeft':
      return withUnit(state, event.unit, () => ({ status: 'left' }));
    case 'blowsStruck':
      return counting(
        counting(state, 'meleeDamage', event.damage),
        'heroMeleeDamage',
        event.byHero ? event.damage : 0,
      );
    case 'meleeDecided':
      return { ...state, beaten: [...state.beaten, ...event.beaten] };
    case 'volleyShot':
      return counting(state, 'missileDamage', event.damage);
    case 'damageTaken':
      return withUnit(state, event.unit, ({ vigor, suffered }) => ({
        vigor: vigor - event.damage,
        suffered: suffered + event.damage,
      }));
    case 'unitLost':
      return withUnit(crediting(state, event.by, event.unit), event.unit, () => ({
        status: 'lost',
        vigor: 0,
        regiment: null,
      }));
    case 'unitDisrupted':
      return withUnit(state, event.unit, () => ({ disruptedUntil: event.until }));
    case 'unitBroke':
      return withUnit(crediting(counting(state, 'unitsBroken'), event.by, event.unit), event.unit, () => ({
        broken: { turn: state.turn, heading: event.heading },
      }));
    case 'unitDriven':
      return withUnit(state, event.unit, (unit) => ({
        ...event.to,
        ...turnRecordWith(unit, { moved: true }),
      }));
    case 'conditionChanged':
      return withUnit(state, event.unit, () => event.becomes);
    case 'vigorRegained':
      return withUnit(counting(state, 'vigorRegained', event.vigor), event.unit, ({ vigor, rallied }) => ({
        vigor: vigor + event.vigor,
        rallied: rallied + (event.cause === 'rally' ? event.vigor : 0),
      }));
    case 'battleEnded':
      return { ...state, phase: 'over', waiting: [], tasks: [], verdict: event.verdict };
    case 'unitRuled':
      return findUnit(state, event.unit.id)
        ? withUnit(state, event.unit.id, () => event.unit)
        : { ...state, units: [...state.units, event.unit] };
    case 'willTested':
    case 'chargeFellShort':
    case 'courageTested':
    case 'rallyTested':
      return state;
  }
}

export class Recorder extends EventRecorder<State, Event> {
  constructor(state: State) {
    super(state, evolve);
  }
}

// Reads the matches that were played while Simple Ancients was a program.
import type { Roll } from '../../core/dice/roll';
import { meleesIn } from '../../engine/rules/melee';
import type { Effect, Event, State, Taken, Task, Unit } from '../../engine/rules/state';
import type { Referee } from '../../engine/rules/referee';
import { counted } from '../../core/words';
import { opponentOf, unitOf } from '../../kit/forces';
import { distance, roundInches, type Pose } from '../../space/pose';
import {
  countersCleared,
  effect,
  hitsSet,
  marked,
  phaseBegun,
  rolled,
  unitFrom,
  type Condition,
  type ProgramUnit,
  type ProgramUpgrade,
} from '../../engine/former-programs';

interface OldUnit extends ProgramUnit {
  stands: number;
  hero: { id: string; name: string; rerolls: number } | null;
  pilumThrown: boolean;
  routing: boolean;
  turn: { hits: number };
}

type Aims = { unit: string; target: string }[];
type Morale = { unit: string; inches: number; facingAway: boolean };
type Kept =
  | 'unitsDeployed'
  | 'sideFinished'
  | 'unitArrived'
  | 'initiativeRolled'
  | 'orderChosen'
  | 'unitMoved'
  | 'chargeBalked'
  | 'battleEnded';

type OldEvent =
  | Extract<Event, { type: Kept }>
  | { type: 'turnBegan'; turn: number }
  | { type: 'phaseBegan'; phase: 'shooting' | 'movement' | 'melee' | 'morale'; waiting: string[] }
  | { type: 'targetsChosen'; aims: Aims }
  | { type: 'volleyShot'; target: string; rolls: Roll[]; hits: number }
  | { type: 'skirmishersCharged' | 'chargeReceived'; unit: string; charger: string }
  | { type: 'unitEvaded'; unit: string; charger: string; to: Pose }
  | { type: 'pilumThrown' | 'unitTrampled'; unit: string; roll: Roll }
  | { type: 'blowsStruck'; first: boolean; rolls: Roll[] }
  | { type: 'meleeDecided'; units: string[]; beaten: string[] }
  | { type: 'standsLost'; unit: string; stands: number; cause: string; hits: number }
  | { type: 'unitLost'; unit: string; cause: 'destroyed' | 'fled' | 'removed'; by: string[] }
  | { type: 'heroFell' | 'moraleAccepted'; unit: string }
  | ({ type: 'moraleTested'; roll: Roll; reroll: boolean; mayReroll: boolean } & Morale)
  | ({ type: 'unitRetreated'; to: Pose; from: string[] } & Morale)
  | { type: 'ranAmok'; unit: string; roll: Roll; to: Pose; from: string[] }
  | { type: 'followedUp'; unit: string; to: Pose }
  | { type: 'unitPlaced'; unit: string; to: Pose; stands: number }
  | { type: 'strengthSet'; unit: string; stands: number; fielded: number }
  | { type: 'unitAdded' | 'unitChanged'; unit: OldUnit }
  | { type: 'choicesRepaired'; waiting: string[]; aims: Aims; beaten: string[]; wavering: Morale | null };

const [SHOOTING, MOVEMENT, MELEE, MORALE] = [0, 1, 2, 3];

const REASONS = {
  cover: 'target in cover',
  uphill: 'enemy uphill',
  flank: 'flank attack',
  rear: 'rear attack',
  suppressed: 'stand out of action',
  'rear-ranks': 'rear stands shoot',
  pikes: 'rear pikes',
  'chariot-charge': 'chariots charging',
  regular: 'regulars',
  veteran: 'veterans',
};

function unit({ stands, hero, pilumThrown, routing, turn: { hits } }: OldUnit): Condition {
  return {
    strength: stands,
    hero: hero && { id: hero.id, name: hero.name, rank: hero.rerolls },
    markers: [...(routing ? ['fleeing'] : []), ...(pilumThrown ? ['pila thrown'] : [])],
    counters: hits > 0 ? { hits } : {},
    formation: null,
  };
}

function blowOf(action: string, roll: Roll): Taken {
  const isShot = action === 'shoot' || action === 'throw pila';
  const target = effect(isShot ? { adds: { hits: roll.total } } : { loses: roll.total });
  return {
    unit: roll.roller ?? '',
    action,
    target: roll.target ?? null,
    ...rolled(REASONS, [roll], 0, { target }),
  };
}

function aimed(aims: Aims, choosing?: string[]): Event {
  return {
    type: 'targetsChosen',
    aims: aims.map((aim) => ({ ...aim, action: 'shoot' })),
    ...(choosing && { choosing }),
  };
}

/** The tasks that wait, less those of one unit, after any that now come first. */
function tasksWithout({ tasks }: State, id: string, ...first: Task[]): Event {
  const others = tasks.filter((it) =>
    'units' in it ? !it.units.includes(id) : !('unit' in it) || it.unit !== id,
  );
  return { type: 'tasksSet', tasks: [...first, ...others] };
}

function testsOf({ units }: State, test: string, isDue: (unit: Unit) => boolean): Task[] {
  return units.filter(isDue).map(({ id }) => ({ kind: 'test', test, unit: id }));
}

function phaseOf(event: Extract<OldEvent, { type: 'phaseBegan' }>, before: State, referee: Referee): Event[] {
  switch (event.phase) {
    case 'shooting':
      return [...phaseBegun(null, SHOOTING, [{ kind: 'volley' }]), aimed([], event.waiting)];
    case 'movement':
      return phaseBegun(before.first, MOVEMENT);
    case 'melee':
      return phaseBegun(null, MELEE, meleesIn(referee, before));
    case 'morale':
      return phaseBegun(
        null,
        MORALE,
        testsOf(before, 'morale', ({ turn }) => turn.margin > 0),
      );
  }
}

/** The line of the morale test's results, and what it does. */
function moraleOf({ inches, facingAway }: Morale, { troop }: Unit): [number, Effect] {
  if (inches === 0) return [0, effect({})];
  if (!facingAway) return [1, effect({ retreats: inches, clears: ['fleeing'] })];
  return troop.arm === 'elephant'
    ? [2, effect({ adds: { panic: inches }, takes: ['amok'] })]
    : [3, effect({ retreats: inches, turns: true, gets: ['fleeing'] })];
}

function retreated(before: State, id: string, to: Pose, wanted: number, fled: string[] | null): Event[] {
  const was = unitOf(before, id);
  const short = wanted - distance(was, to) > 0.03 ? roundInches(wanted - distance(was, to)) : 0;
  return [
    ...marked(was, 'fleeing', fled !== null),
    { type: 'unitRetreated', unit: id, to, wanted, short, ...(fled && { fled }) },
    tasksWithout(before, id),
  ];
}

function ruled(event: Extract<OldEvent, { type: 'unitPlaced' | 'strengthSet' }>, before: State): Event {
  const was = { ...unitOf(before, event.unit), strength: event.stands };
  if (event.type === 'strengthSet') {
    const ruling = `gives ${was.name} ${counted(event.stands, 'stand')}`;
    return { type: 'unitRuled', unit: { ...was, fielded: event.fielded }, ruling };
  }
  // A hero came back with his unit.
  const fallen = before.fallen.find((it) => it.unit === was.id) as Unit['hero'] | undefined;
  const hero = was.hero ?? (fallen ? { id: fallen.id, name: fallen.name, rank: fallen.rank } : null);
  return {
    type: 'unitRuled',
    unit: { ...was, ...event.to, hero, status: 'fighting' },
    ruling: `places ${was.name}`,
  };
}

function upgraded(event: OldEvent, before: State, referee: Referee): Event[] {
  switch (event.type) {
    case 'sideFinished':
      if (before.phase !== 'battle' || before.stage !== MOVEMENT) return [event];
      return event.side === before.first
        ? phaseBegun(opponentOf(before, event.side), MOVEMENT)
        : phaseBegun(null, MELEE, meleesIn(referee, before));
    case 'turnBegan':
      return [{ ...event, initiative: true }, ...countersCleared(before), { type: 'tasksSet', tasks: [] }];
    case 'phaseBegan':
      return phaseOf(event, before, referee);
    case 'targetsChosen':
      return [aimed(event.aims)];
    case 'volleyShot': {
      const { target, rolls, hits } = event;
      const tests = testsOf(before, 'missiles', ({ id, counters }) => id === target || 'hits' in counters);
      return [
        { type: 'blowsStruck', blows: rolls.map((roll) => blowOf('shoot', roll)) },
        hitsSet(target, hits),
        aimed(before.aims.filter((aim) => aim.target !== target)),
        { type: 'tasksSet', tasks: [{ kind: 'volley' }, ...tests] },
      ];
    }
    case 'unitMoved':
      return [event, ...marked(unitOf(before, event.unit), 'fleeing', false)];
    case 'skirmishersCharged': {
      const task: Task = {
        kind: 'reactions',
        to: 'charge',
        enemy: event.charger,
        units: [event.unit],
        only: 'evade',
      };
      return [{ type: 'tasksSet', tasks: [...before.tasks, task] }];
    }
    case 'chargeReceived':
      return [
        { type: 'chargeMet', unit: event.unit, enemy: event.charger },
        tasksWithout(before, event.unit),
      ];
    case 'unitEvaded': {
      const { unit: id, charger, to } = event;
      return [
        { type: 'unitReacted', unit: id, reaction: 'evade', enemy: charger },
        {
          type: 'actionTaken',
          unit: id,
          action: 'evade',
          target: charger,
          cause: 'reaction',
          ...rolled({}, [], 0),
        },
        { type: 'unitDriven', unit: id, to, drive: 'withdrew' },
        tasksWithout(before, id),
      ];
    }
    case 'pilumThrown':
      return [
        { type: 'blowsStruck', blows: [blowOf('throw pila', event.roll)] },
        ...marked(unitOf(before, event.unit), 'pila thrown', true),
      ];
    case 'unitTrampled':
      return [{ type: 'actionTaken', ...blowOf('trample', event.roll), cause: 'collision' }];
    case 'blowsStruck':
      return [
        {
          type: 'blowsStruck',
          blows: event.rolls.map((roll) => blowOf('fight', roll)),
          ...(event.first && { first: true }),
        },
      ];
    case 'meleeDecided': {
      const beaten = event.beaten.map((id) => ({ unit: id, margin: 1 }));
      return [
        { type: 'meleeEnded', units: event.units, scores: [], beaten, spent: false },
        tasksWithout(before, event.units[0] ?? ''),
      ];
    }
    case 'standsLost': {
      const { unit: id, stands: amount, cause, hits } = event;
      const test: Event = {
        type: 'testTaken',
        test: 'missiles',
        unit: id,
        ...rolled({}, [], Number(amount > 0)),
      };
      const loss: Event = {
        type: 'strengthLost',
        unit: id,
        amount,
        by: unitOf(before, id).turn.struckBy[0] ?? null,
        ...(cause === 'blocked' && { blocked: true }),
        ...(cause === 'shooting' && { test: 'missiles' }),
      };
      return [...(cause === 'shooting' ? [test] : []), ...(amount > 0 ? [loss] : []), hitsSet(id, hits)];
    }
    case 'unitLost':
      return [{ ...event, cause: event.cause === 'fled' ? 'routed' : event.cause }];
    case 'heroFell':
      return [{ type: 'heroFell', unit: event.unit }];
    case 'moraleTested': {
      const [line, told] = moraleOf(event, unitOf(before, event.unit));
      const result: Task = {
        kind: 'result',
        unit: event.unit,
        effect: told,
        retry: event.mayReroll ? 'morale' : null,
      };
      const test = {
        test: 'morale',
        unit: event.unit,
        ...rolled(REASONS, [event.roll], line, { unit: told }),
      };
      return [
        { type: 'testTaken', ...test, ...(event.reroll && { again: true }) },
        tasksWithout(before, event.unit, ...(line > 0 ? [result] : [])),
      ];
    }
    case 'moraleAccepted':
      return [
        {
          type: 'tasksSet',
          tasks: before.tasks.map((it) => (it.kind === 'result' ? { ...it, retry: null } : it)),
        },
      ];
    case 'unitRetreated':
      return retreated(before, event.unit, event.to, event.inches, event.facingAway ? event.from : null);
    case 'ranAmok': {
      const [task] = before.tasks;
      const wanted = task?.kind === 'result' ? (task.effect.adds?.panic ?? 0) : 0;
      return [
        { type: 'testTaken', test: 'amok', unit: event.unit, ...rolled({}, [event.roll], 0) },
        ...retreated(before, event.unit, event.to, wanted, event.from),
      ];
    }
    case 'followedUp':
      return [{ type: 'unitDriven', unit: event.unit, to: event.to, drive: 'followed' }];
    case 'unitPlaced':
    case 'strengthSet':
      return [ruled(event, before)];
    case 'unitAdded':
    case 'unitChanged': {
      const ruling = `${event.type === 'unitAdded' ? 'adds' : 'changes'} ${event.unit.name}`;
      return [{ type: 'unitRuled', unit: unitFrom({ unit }, event.unit, before), ruling }];
    }
    case 'choicesRepaired': {
      if (before.phase === 'battle' && before.stage === SHOOTING) return [aimed(event.aims, event.waiting)];
      const isLeft = (task: Task): boolean =>
        task.kind === 'test'
          ? event.beaten.includes(task.unit)
          : task.kind !== 'result' || event.wavering !== null;
      return [{ type: 'tasksSet', tasks: before.tasks.filter(isLeft) }];
    }
    default:
      return [event];
  }
}

export const UPGRADE: ProgramUpgrade<OldUnit, OldEvent> = { unit, event: upgraded };

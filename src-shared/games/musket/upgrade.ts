// Reads the matches that were played while Horse and Musket was a program.
import type { Roll } from '../../core/dice/roll';
import { reactionsTo } from '../../engine/rules/charges';
import type { Referee } from '../../engine/rules/referee';
import type { Event, State, Taken, Task } from '../../engine/rules/state';
import type { BodyEvent } from '../../kit/bodies/body';
import { unitOf, unitsOf } from '../../kit/forces';
import { meleeAround } from '../../kit/melee';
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
  strength: number;
  hero: { id: string; name: string; example: number } | null;
  formation: string;
  disrupted: boolean;
  turn: { hits: number };
}

type OldEvent =
  | Extract<
      Event,
      { type: Exclude<BodyEvent['type'], 'unitRuled'> | 'rolledOff' | 'turnBegan' | 'formationChanged' }
    >
  | { type: 'unitRuled'; unit: OldUnit; ruling: string }
  | { type: 'phaseBegan'; phase: string; waiting: string[]; tasks: { unit: string }[] }
  | { type: 'taskDone' }
  | { type: 'formationTried'; unit: string; formation: string; roll: Roll; hasty: boolean }
  | { type: 'targetsChosen'; aims: { unit: string; target: string; template: boolean }[] }
  | {
      type: 'volleyFired';
      unit: string;
      target: string;
      kind: string;
      rolls: Roll[];
      hits: number;
      lost: number;
    }
  | { type: 'unitDisrupted' | 'chargeFailed'; unit: string }
  | { type: 'squareCharged'; unit: string; square: string; roll: Roll }
  | { type: 'blowsStruck'; rolls: Roll[] }
  | { type: 'moraleTested' | 'recoveryTested'; unit: string; roll: Roll };

const [MOVEMENT, CHARGES, FIRE, MELEE, RECOVERY] = [0, 1, 2, 3, 4];

const REASONS = {
  officer: 'their officer',
  cover: 'skirmishers in cover',
  disrupted: 'Disrupted',
  charge: 'cavalry charge',
  weight: 'big men',
  flanked: 'caught in flank or rear',
};

function unit({ strength, hero, formation, disrupted, turn: { hits } }: OldUnit): Condition {
  return {
    strength,
    hero: hero && { id: hero.id, name: hero.name, rank: hero.example },
    markers: disrupted ? ['disrupted'] : [],
    counters: hits > 0 ? { hits } : {},
    formation,
  };
}

/** The first line of each of these rolls' results is for passing. */
function tested(roll: Roll): ReturnType<typeof rolled> {
  return rolled(REASONS, [roll], roll.passed ? 0 : 1);
}

function reacted(taken: Taken): Event[] {
  return [
    { type: 'unitReacted', unit: taken.unit, reaction: taken.action, enemy: taken.target ?? '' },
    { type: 'actionTaken', ...taken, cause: 'reaction' },
  ];
}

function chargesBegun(before: State, referee: Referee): Event[] {
  const tasks = unitsOf(before, before.playing ?? '').flatMap((it) => reactionsTo(referee, before, it));
  return phaseBegun(before.playing, CHARGES, tasks);
}

function phaseOf(event: Extract<OldEvent, { type: 'phaseBegan' }>, before: State, referee: Referee): Event[] {
  const { playing, aims } = before;
  const each = (taskFor: (unit: string) => Task): Task[] => event.tasks.map((it) => taskFor(it.unit));
  switch (event.phase) {
    case 'movement':
      return phaseBegun(event.waiting[0] ?? null, MOVEMENT);
    case 'charges':
      return chargesBegun(before, referee);
    case 'shooting':
      return [
        ...phaseBegun(playing, FIRE, [{ kind: 'volley' }]),
        { type: 'targetsChosen', aims, choosing: event.waiting },
      ];
    case 'melee':
      return phaseBegun(
        playing,
        MELEE,
        each((id) => ({ kind: 'melee', units: meleeAround(before, unitOf(before, id)).map((it) => it.id) })),
      );
    case 'recovery':
      return phaseBegun(
        playing,
        RECOVERY,
        each((id) => ({ kind: 'test', test: 'recovery', unit: id })),
      );
    default:
      return [];
  }
}

function volleyOf(event: Extract<OldEvent, { type: 'volleyFired' }>, before: State): Event[] {
  const { unit: id, target, kind, rolls, hits, lost } = event;
  const sum = (unitOf(before, target).counters.hits ?? 0) + hits;
  const line =
    sum >= Number(before.options.disruptAt) ? 0 : kind === 'defensive' || (hits > 0 && lost === 0) ? 1 : 2;
  const action = kind === 'defensive' ? 'defensive fire' : kind === 'template' ? 'shell' : 'fire';
  const taken = {
    unit: id,
    action,
    target,
    ...rolled(REASONS, rolls, line, { target: effect({ loses: lost }) }),
  };
  if (kind === 'defensive') return [...reacted(taken), hitsSet(target, sum)];
  return [
    { type: 'blowsStruck', blows: [taken] },
    hitsSet(target, sum),
    { type: 'targetsChosen', aims: before.aims.filter((aim) => aim.unit !== id) },
  ];
}

function upgraded(event: OldEvent, before: State, referee: Referee): Event[] {
  const [task] = before.tasks;
  switch (event.type) {
    case 'sideFinished':
      return before.phase === 'battle' && before.stage === MOVEMENT ? chargesBegun(before, referee) : [event];
    case 'phaseBegan':
      return [...phaseOf(event, before, referee), ...countersCleared(before)];
    case 'taskDone':
      // Drawing off and defensive fire were one task.
      return [
        {
          type: 'tasksSet',
          tasks: before.tasks.slice(task?.kind === 'reactions' && task.only === 'draw off' ? 2 : 1),
        },
      ];
    case 'formationTried': {
      const taken = { unit: event.unit, action: `form ${event.formation}`, ...tested(event.roll) };
      return event.hasty
        ? reacted({ ...taken, target: task?.kind === 'reactions' ? task.enemy : event.unit })
        : [{ type: 'actionTaken', ...taken, target: null }];
    }
    case 'targetsChosen':
      return [
        {
          ...event,
          aims: event.aims.map(({ template, ...aim }) => ({ ...aim, action: template ? 'shell' : 'fire' })),
        },
      ];
    case 'volleyFired':
      return volleyOf(event, before);
    case 'unitDisrupted':
      return marked(unitOf(before, event.unit), 'disrupted', true);
    case 'squareCharged':
      return reacted({
        unit: event.square,
        action: 'hold the square',
        target: event.unit,
        ...tested(event.roll),
      });
    case 'chargeFailed':
      return [{ type: 'chargeBalked', unit: event.unit }];
    case 'blowsStruck': {
      const blows = event.rolls.map((roll) => ({
        unit: roll.roller ?? '',
        action: 'fight',
        target: roll.target ?? null,
        ...rolled(REASONS, [roll], 0, { target: effect({ loses: roll.total }) }),
      }));
      return [{ type: 'blowsStruck', blows }];
    }
    case 'moraleTested':
      return [{ type: 'testTaken', test: 'morale', unit: event.unit, ...tested(event.roll) }];
    case 'recoveryTested':
      return [
        { type: 'testTaken', test: 'recovery', unit: event.unit, ...tested(event.roll) },
        ...marked(unitOf(before, event.unit), 'disrupted', !event.roll.passed),
      ];
    case 'unitRuled':
      return [{ ...event, unit: unitFrom({ unit }, event.unit, before) }];
    default:
      return [event];
  }
}

export const UPGRADE: ProgramUpgrade<OldUnit, OldEvent> = { unit, event: upgraded };

import type { Roll } from '@shared/core/dice/roll';
import { counted } from '@shared/core/words';
import { bearing, clamp, distance, towards, type Point, type Pose } from '@shared/field/pose';
import {
  ancients,
  campOf,
  foesOf,
  unitOf,
  type Ancients,
  type Event,
  type State,
} from '@shared/rules/ancients';
import { scatter } from '@shared/scene/scatter';
import type { Frame } from '../../features/match/timeline';
import type { Beat, Effect, Fallen, Tone } from '../../stage/battlefield/types';
import { piecesOf } from './pieces';

/** A beat, with the point of the table that should be in view for it. */
export interface Scene extends Beat {
  focus: Point | null;
  /** The battle as far as this scene tells it, so that the panel does not give away what is to come. */
  state: State;
}

/** Neighbouring events of one kind are played together. */
interface Cue {
  kind: 'move' | 'roll' | 'loss';
  ms: number;
  about: string | null;
  effects?: Effect[];
  routes?: Record<string, readonly Pose[]>;
}

/** So many units can fight in a turn before it is hurried. */
const UNHURRIED = 4;
const MOST_HASTE = 0.55;

const ARC_CRIES = { front: 'Charge!', left: 'In the flank!', right: 'In the flank!', rear: 'In the rear!' };

/** Dice land by their roller, on the side away from the enemy. */
function diceOf(state: State, roll: Roll): Effect[] {
  if (roll.side === null || roll.faces.length === 0) return [];
  const { side, zone } = campOf(state, roll.side);
  const dice = roll.faces.map((face, index) => ({ face, counts: roll.each?.[index] ?? true }));
  const middle = { x: state.table.width / 2, y: state.table.depth / 2 };
  const home = { x: zone.x + zone.width / 2, y: zone.y + zone.depth / 2 };
  const unit = roll.roller === null ? null : unitOf(state, roll.roller);
  const at = unit
    ? towards(
        unit,
        roll.target ? bearing(unitOf(state, roll.target), unit) : unit.facing + 180,
        unit.depth / 2 + 0.9,
      )
    : towards(middle, bearing(middle, home), 1.2);
  return [{ kind: 'dice', at, colour: side.colour, dice }];
}

function attacks(state: State, kind: 'volley' | 'clash', rolls: readonly Roll[], ms: number): Cue {
  const effects = rolls.flatMap((roll): Effect[] =>
    roll.roller && roll.target ? [{ kind, from: roll.roller, to: roll.target }, ...diceOf(state, roll)] : [],
  );
  return { kind: 'roll', ms, about: rolls[0]?.target ?? null, effects };
}

function cueOf(event: Event, state: State): Cue | null {
  const says = (unit: string, text: string, tone: Tone, at: Point = unitOf(state, unit)): Effect[] => [
    { kind: 'caption', at, text, tone },
  ];
  const goes = (unit: string, route: readonly Pose[], to: Pose, effects: Effect[] = []): Cue => {
    const ms = Math.min(400, 150 + 28 * distance(unitOf(state, unit), to));
    return { kind: 'move', ms, about: unit, routes: { [unit]: route }, effects };
  };
  const loses = (unit: string, effects: Effect[]): Cue => ({ kind: 'loss', ms: 340, about: unit, effects });

  switch (event.type) {
    case 'unitsDeployed':
    case 'unitPlaced':
    case 'unitAdded':
    case 'strengthSet':
      return { kind: 'move', ms: 180, about: null };
    case 'unitArrived':
      return {
        kind: 'move',
        ms: 600,
        about: event.unit,
        effects: says(event.unit, 'Arrived', 'plain', event.to),
      };
    case 'initiativeRolled':
      return {
        kind: 'roll',
        ms: 450,
        about: null,
        effects: event.rolls.flatMap((roll) => diceOf(state, roll)),
      };
    case 'volleyShot':
      return attacks(state, 'volley', event.rolls, 600);
    case 'pilumThrown':
      return attacks(state, 'volley', [event.roll], 700);
    case 'blowsStruck':
      return attacks(state, 'clash', event.rolls, 650);
    case 'unitTrampled':
      return attacks(state, 'clash', [event.roll], 700);
    case 'unitMoved': {
      const { unit, path, to, charge } = event;
      return goes(unit, path, to, charge ? says(unit, ARC_CRIES[charge.arc], 'chosen', to) : []);
    }
    case 'unitEvaded':
      return goes(event.unit, [event.to], event.to, says(event.unit, 'Evade', 'plain', event.to));
    case 'unitRetreated':
    case 'followedUp':
      return goes(
        event.unit,
        [{ ...unitOf(state, event.unit), facing: event.to.facing }, event.to],
        event.to,
      );
    case 'ranAmok':
      return goes(event.unit, [event.to], event.to, says(event.unit, 'Amok!', 'bad', event.to));
    case 'standsLost': {
      const { unit, stands } = event;
      if (stands >= unitOf(state, unit).stands) return null;
      return loses(
        unit,
        stands > 0 ? says(unit, `−${counted(stands, 'stand')}`, 'bad') : says(unit, 'Suppressed', 'fire'),
      );
    }
    case 'unitLost':
      return loses(event.unit, says(event.unit, event.cause === 'fled' ? 'Fled!' : 'Destroyed!', 'bad'));
    case 'heroFell': {
      const text = `${unitOf(state, event.unit).hero?.name} falls!`;
      return loses(
        event.unit,
        says(event.unit, text, 'chosen', towards(unitOf(state, event.unit), 180, 1.6)),
      );
    }
    case 'moraleTested': {
      const { unit, inches, facingAway, roll } = event;
      const verdict =
        inches === 0
          ? says(unit, 'Stand firm', 'good')
          : says(unit, facingAway ? 'Rout!' : 'Fall back', facingAway ? 'bad' : 'fire');
      return { kind: 'roll', ms: 480, about: unit, effects: [...diceOf(state, roll), ...verdict] };
    }
    default:
      return null;
  }
}

/** The more units that are fighting this turn, the less time each melee and each test is given. */
function hasteIn(state: State): number {
  if (state.phase !== 'melee' && state.phase !== 'morale') return 1;
  const fighting = state.units.filter((unit) => unit.turn.fought || foesOf(state, unit).length > 0);
  return clamp(UNHURRIED / fighting.length, MOST_HASTE, 1);
}

/** One step of a battle as the animations that show it, in order. */
export function stagingOf({ before, events }: Pick<Frame<Ancients>, 'before' | 'events'>): Scene[] {
  const scenes: Scene[] = [];
  const haste = hasteIn(before);
  let state = before;
  let lastKind: Cue['kind'] | null = null;
  for (const event of events) {
    const cue = cueOf(event, state);
    state = ancients.evolve(state, event);
    if (!cue) continue;
    const joined = cue.kind === lastKind && cue.kind !== 'roll' ? scenes.pop() : undefined;
    lastKind = cue.kind;
    scenes.push({
      state,
      // Hits wait on their target until all have shot, and until then mean nothing.
      pieces: event.type === 'volleyShot' ? piecesOf(before) : piecesOf(state),
      routes: { ...joined?.routes, ...cue.routes },
      effects: [...(joined?.effects ?? []), ...(cue.effects ?? [])],
      ms: Math.max(joined?.ms ?? 0, cue.ms * haste),
      focus: joined?.focus ?? (cue.about === null ? null : unitOf(state, cue.about)),
    });
  }
  return scenes;
}

/** The stands lost so far, lying about where their units stood. */
export function fallenIn(frames: readonly Pick<Frame<Ancients>, 'before' | 'events'>[]): Fallen[] {
  const chance = scatter('fallen');
  return frames.flatMap(({ before, events }) =>
    events.flatMap((event) => {
      if (event.type !== 'standsLost') return [];
      const unit = unitOf(before, event.unit);
      return Array.from({ length: event.stands }, () => ({
        ...towards(unit, chance.between(0, 360), chance.between(0.3, 1.2)),
        facing: chance.between(0, 360),
        colour: campOf(before, unit.side).side.colour,
      }));
    }),
  );
}

import type { Roll } from '@shared/core/dice/roll';
import { counted } from '@shared/core/words';
import { ancients, foesOf, piecesOf, unitOf, type Event, type State } from '@shared/games/ancients';
import type { Ancients } from '@shared/games/ancients/rules/game';
import { clamp, towards, type Point } from '@shared/space/pose';
import type { BattleEffect, MarkTone } from '../../stage/battlefield';
import { arrivalCue, routeCue, marchCue, PLACING_CUE } from '../../table/battle/marching';
import { caption, diceOf as diceAmong, type Cue, type EventAnimator } from '../../table/battle/staging';

/** So many units can fight in a turn before it is hurried. */
const UNHURRIED = 4;
const MOST_HASTE = 0.55;

function diceOf(state: State, ...rolls: Roll[]): BattleEffect[] {
  return rolls.flatMap((roll) => diceAmong(state, piecesOf(state), roll));
}

function attacks(state: State, kind: 'volley' | 'clash', rolls: readonly Roll[], ms: number): Cue {
  const effects = rolls.flatMap((roll): BattleEffect[] =>
    roll.roller && roll.target ? [{ kind, from: roll.roller, to: roll.target }, ...diceOf(state, roll)] : [],
  );
  return { kind: 'roll', ms, about: rolls[0]?.target ?? null, effects };
}

function cueOf(event: Event, state: State): Cue | null {
  const says = (
    unit: string,
    text: string,
    tone: MarkTone,
    at: Point = unitOf(state, unit),
  ): BattleEffect[] => [caption(at, text, tone)];
  const loses = (unit: string, effects: BattleEffect[]): Cue => ({
    kind: 'loss',
    ms: 340,
    about: unit,
    effects,
  });

  switch (event.type) {
    case 'unitsDeployed':
    case 'unitPlaced':
    case 'unitAdded':
    case 'unitChanged':
    case 'strengthSet':
      return PLACING_CUE;
    case 'unitArrived':
      return arrivalCue(event);
    case 'initiativeRolled':
      return { kind: 'roll', ms: 450, about: null, effects: diceOf(state, ...event.rolls) };
    case 'volleyShot':
      // Hits wait on their target until all have shot, and until then mean nothing.
      return { ...attacks(state, 'volley', event.rolls, 600), still: true };
    case 'pilumThrown':
      return attacks(state, 'volley', [event.roll], 700);
    case 'blowsStruck':
      return attacks(state, 'clash', event.rolls, 650);
    case 'unitTrampled':
      return attacks(state, 'clash', [event.roll], 700);
    case 'unitMoved':
      return marchCue(event, state);
    case 'unitEvaded':
      return routeCue(state, event.unit, [event.to], says(event.unit, 'Evade', 'plain', event.to));
    case 'unitRetreated':
    case 'followedUp':
      return routeCue(state, event.unit, [
        { ...unitOf(state, event.unit), facing: event.to.facing },
        event.to,
      ]);
    case 'ranAmok':
      return routeCue(state, event.unit, [event.to], says(event.unit, 'Amok!', 'bad', event.to));
    case 'standsLost': {
      const { unit, stands } = event;
      const words =
        stands > 0 ? says(unit, `−${counted(stands, 'stand')}`, 'bad') : says(unit, 'Suppressed', 'fire');
      return { ...loses(unit, stands < unitOf(state, unit).stands ? words : []), slain: true };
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

export const ANIMATOR: EventAnimator<Ancients> = { rules: ancients, cueOf, haste: hasteIn };

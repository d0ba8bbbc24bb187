import { counted } from '@shared/core/words';
import { raygun } from '@shared/games/raygun';
import { doctrineOf } from '@shared/games/raygun/rules/doctrines';
import type { Attack, Event, Raygun, State } from '@shared/games/raygun/rules/state';
import { isTank } from '@shared/games/raygun/rules/troops';
import { TABLETOP } from '@shared/games/raygun/tabletop';
import { unitOf } from '@shared/kit/forces';
import type { BattleEffect } from '../../stage/battlefield';
import { SharedCues } from '../../table/battle/shared-cues';
import type { Cue, EventAnimator } from '../../table/battle/staging';

const RAYS = { troopers: '#3fd8ff', brutes: '#ff9a3c' };
const PASSED = { rallyTested: 'Rallied', suppressionTested: 'Steady' };

function attackCue(cues: SharedCues<State>, state: State, attack: Attack): Cue {
  const { unit: from, target: to, distance, rolls, hits } = attack;
  const [unit, { x, y }] = [unitOf(state, from), unitOf(state, to)];
  const count = rolls.find(({ faces }) => faces.length > 0)?.faces.length ?? 0;
  const effects: BattleEffect[] =
    distance === 'melee'
      ? [{ kind: 'clash', from, to }]
      : [{ kind: 'rays', from, to, colour: RAYS[unit.troop.people], count }];
  if (distance !== 'melee' && isTank(unit) && hits > 0)
    effects.push({ kind: 'blast', at: { x, y }, radius: 1.5 });
  // Scores of dice would bury the table. The log has them all.
  const wounds = isTank(unitOf(state, to)) || hits === 0 ? '' : `, ${counted(attack.wounds, 'wound')}`;
  const toll = `${counted(hits, 'hit')}${wounds}`;
  return cues.shows(to, 520, [], ...effects, cues.says(from, toll, 'plain'));
}

function cueOf(event: Event, state: State): Cue | null {
  const cues = new SharedCues(TABLETOP, state);

  switch (event.type) {
    case 'rolledOff':
      return cues.shows(null, 450, event.rolls);
    case 'rallyTested':
    case 'suppressionTested':
      return cues.tests(event.unit, 420, event.roll, PASSED[event.type], 'Suppressed', 'fire');
    case 'moraleTested':
      return cues.shows(event.unit, 420, [event.roll]);
    case 'doctrineCalled':
      return cues.cries(event.unit, 280, doctrineOf(state, event.doctrine).name, 'chosen');
    case 'hatchSet':
      return cues.cries(event.unit, 280, event.open ? 'Unbuttoned' : 'Buttoned', 'plain');
    case 'tankStunned':
      return cues.cries(event.unit, 280, 'Stunned!', 'fire');
    case 'attackMade':
      return attackCue(cues, state, event);
    case 'harmTaken':
      return event.picked && cues.cries(event.unit, 280, 'Picked out!', 'bad');
    case 'ranksClosed':
    case 'targetsChosen':
    case 'stunWorn':
      return null;
    default:
      return cues.cueOf(event, true);
  }
}

export const ANIMATOR: EventAnimator<Raygun> = { rules: raygun, cueOf };

import { counted } from '@shared/core/words';
import { raygun } from '@shared/games/raygun';
import { doctrineOf } from '@shared/games/raygun/doctrines';
import type { Attack, Event, Raygun, State } from '@shared/games/raygun/state';
import { TABLETOP } from '@shared/games/raygun/tabletop';
import { isTank } from '@shared/games/raygun/troops';
import { unitOf } from '@shared/kit/forces';
import type { Effect } from '../../stage/battlefield/types';
import { SharedCues } from '../../table/battle/bodies';
import type { Cue, EventAnimator } from '../../table/battle/staging';

const RAYS = { troopers: '#3fd8ff', brutes: '#ff9a3c' };

function attackCue(hand: SharedCues<State>, state: State, attack: Attack): Cue {
  const { unit: from, target: to, distance, rolls, hits } = attack;
  const [unit, { x, y }] = [unitOf(state, from), unitOf(state, to)];
  const count = rolls.find(({ faces }) => faces.length > 0)?.faces.length ?? 0;
  const effects: Effect[] =
    distance === 'melee'
      ? [{ kind: 'clash', from, to }]
      : [{ kind: 'rays', from, to, colour: RAYS[unit.troop.people], count }];
  if (distance !== 'melee' && isTank(unit) && hits > 0)
    effects.push({ kind: 'blast', at: { x, y }, radius: 1.5 });
  // Scores of dice would bury the table. The log has them all.
  const wounds = isTank(unitOf(state, to)) || hits === 0 ? '' : `, ${counted(attack.wounds, 'wound')}`;
  const toll = `${counted(hits, 'hit')}${wounds}`;
  return hand.shows(to, 520, [], ...effects, hand.says(from, toll, 'plain'));
}

function cueOf(event: Event, state: State): Cue | null {
  const hand = new SharedCues(TABLETOP, state);

  switch (event.type) {
    case 'rolledOff':
      return hand.shows(null, 450, event.rolls);
    case 'rallyTested':
    case 'suppressionTested': {
      const { unit, roll } = event;
      const passed = event.type === 'rallyTested' ? 'Rallied' : 'Steady';
      return hand.shows(
        unit,
        420,
        [roll],
        hand.says(unit, roll.passed ? passed : 'Suppressed', roll.passed ? 'good' : 'fire'),
      );
    }
    case 'moraleTested':
      return hand.shows(event.unit, 420, [event.roll]);
    case 'doctrineCalled':
      return hand.cries(event.unit, 280, doctrineOf(state, event.doctrine).name, 'chosen');
    case 'hatchSet':
      return hand.cries(event.unit, 280, event.open ? 'Unbuttoned' : 'Buttoned', 'plain');
    case 'tankStunned':
      return hand.cries(event.unit, 280, 'Stunned!', 'fire');
    case 'attackMade':
      return attackCue(hand, state, event);
    case 'harmTaken':
      return event.picked && hand.cries(event.unit, 280, 'Picked out!', 'bad');
    case 'turnBegan':
    case 'phaseBegan':
    case 'taskDone':
    case 'ranksClosed':
    case 'targetsChosen':
    case 'stunWorn':
      return null;
    default:
      return hand.cueOf(event, true);
  }
}

export const ANIMATOR: EventAnimator<Raygun> = { rules: raygun, cueOf };

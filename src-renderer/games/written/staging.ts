import { sentenceCase } from '@shared/core/words';
import type { WrittenRules } from '@shared/engine/compile';
import type { Battle, Event, State } from '@shared/engine/rules/state';
import { isFighting, unitOf } from '@shared/kit/forces';
import { routeCue } from '../../table/battle/marching';
import { SharedCues } from '../../table/battle/shared-cues';
import type { Cue, EventAnimator } from '../../table/battle/staging';
import { actionsCue, testCue } from './result-cues';

function cueOf(rules: WrittenRules, event: Event, state: State): Cue | null {
  const cues = new SharedCues(rules.tabletop, state);
  switch (event.type) {
    case 'rolledOff':
    case 'initiativeRolled':
      return cues.shows(null, 450, event.rolls);
    case 'pointsRolled':
      return cues.shows(null, 450, [event.roll]);
    case 'activationRolled':
      return cues.shows(
        event.unit,
        420,
        [event.roll],
        ...(event.passed ? [] : [cues.says(event.unit, 'No answer!', 'bad')]),
      );
    case 'playPassed':
      return event.drawn ? cues.shows(null, event.side === null ? 600 : 220, []) : null;
    case 'unitRepositioned':
      return routeCue(state, event.unit, event.path);
    case 'unitRetreated': {
      const { unit, to, short } = event;
      // A block turns before it goes.
      const route = rules.game.blocks ? [{ ...unitOf(state, unit), facing: to.facing }, to] : [to];
      return routeCue(state, unit, route, short > 0 ? [cues.says(unit, 'No room', 'fire')] : []);
    }
    case 'formationChanged':
      return { kind: 'move', ms: 250, about: event.unit };
    case 'actionTaken':
      return actionsCue(rules, state, [event]);
    case 'blowsStruck':
      return actionsCue(rules, state, event.blows);
    case 'testTaken':
      return testCue(rules, state, event);
    case 'attemptMade':
      return cues.shows(
        event.unit,
        420,
        event.rolls,
        ...(event.failure ? [cues.says(event.unit, 'Failed!', 'bad')] : []),
      );
    case 'actionBalked':
      return cues.cries(event.unit, 420, 'Stopped', 'bad');
    case 'unitReacted':
      return rules.game.reactions.some(({ name, action }) => name === event.reaction && action.says !== null)
        ? null
        : cues.cries(event.unit, 380, `${sentenceCase(event.reaction)}!`, 'fire');
    case 'resultChosen':
      return cues.cries(event.unit, 380, sentenceCase(event.choice), 'plain');
    case 'meleeEnded': {
      // Without scores, the losses that have just been shown say who is beaten.
      if (event.scores.length === 0) return null;
      const beaten = event.beaten.filter(({ unit }) => isFighting(unitOf(state, unit)));
      return cues.shows(
        null,
        500,
        [],
        ...beaten.map(({ unit, margin }) => cues.says(unit, `Beaten by ${margin}`, 'bad')),
      );
    }
    case 'unitBoarded':
      return routeCue(state, event.unit, [unitOf(state, event.carrier)]);
    case 'carrierUnloaded':
      return cues.cries(event.unit, 380, sentenceCase(event.action), 'plain');
    case 'cardPlayed':
      return cues.shows(null, 500, []);
    case 'markersChanged': {
      const { markers: held } = unitOf(state, event.unit);
      const changed = rules.game.markers.filter(
        ({ name }) => held.includes(name) !== event.markers.includes(name),
      );
      // As in the log, a marker that has words of its own is told of only as it is got.
      const got = changed.flatMap(({ name, says }) => (!held.includes(name) && says !== '' ? [name] : []));
      const cleared = changed.flatMap(({ name, says }) =>
        held.includes(name) && says === null ? [name] : [],
      );
      if (got.length > 0) return cues.cries(event.unit, 320, sentenceCase(got.join(', ')), 'fire');
      return cleared.length > 0 ? cues.cries(event.unit, 320, `Not ${cleared.join(', ')}`, 'good') : null;
    }
    case 'orderChosen':
    case 'targetsChosen':
    case 'chargeMet':
    case 'chargeBalked':
    case 'countersChanged':
    case 'turnEnded':
    case 'unitActivated':
    case 'unitFinished':
    case 'unitPutDown':
    case 'packShuffled':
    case 'cardDrawn':
    case 'attackLeft':
    case 'tasksSet':
      return null;
    default:
      return cues.cueOf(event, true);
  }
}

export function animatorOf(rules: WrittenRules): EventAnimator<Battle> {
  return { rules, cueOf: (event, state) => cueOf(rules, event, state) };
}

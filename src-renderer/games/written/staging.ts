import type { WrittenRules } from '@shared/engine/compile';
import type { Battle, Event, State } from '@shared/engine/rules/state';
import { isFighting, unitOf } from '@shared/kit/forces';
import { pieceAmong } from '@shared/scene/table/piece';
import { sentenceCase } from '@shared/core/words';
import type { BattleEffect } from '../../stage/battlefield';
import { routeCue } from '../../table/battle/marching';
import { SharedCues } from '../../table/battle/shared-cues';
import type { Cue, EventAnimator } from '../../table/battle/staging';

/** A shot is shown as the shooter's figures would make it. */
function shotOf(rules: WrittenRules, state: State, from: string, to: string): BattleEffect {
  const piece = pieceAmong(rules.tabletop.pieces(state), from);
  const figure = piece && 'figure' in piece ? piece.figure : null;
  if (piece && 'counter' in piece) return { kind: 'bolt', from, to, colour: piece.livery.colour };
  if (!figure || /bow|archer/.test(figure)) return { kind: 'volley', from, to };
  if (figure === 'catapult') return { kind: 'stone', from, to };
  if (/fusilier|grenadier|rifleman|cannon|tank|hussar|officer/.test(figure))
    return { kind: 'smoke', from, to };
  return /wizard|sorceress|liche|necromancer|occultist|priest/.test(figure)
    ? { kind: 'bolt', from, to, colour: '#b98cff' }
    : { kind: 'rays', from, to, colour: '#ffe9a8', count: 4 };
}

function cueOf(rules: WrittenRules, event: Event, state: State): Cue | null {
  const cues = new SharedCues(rules.tabletop, state);
  switch (event.type) {
    case 'rolledOff':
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
    case 'unitRetreated':
      return routeCue(
        state,
        event.unit,
        [event.to],
        event.short > 0 ? [cues.says(event.unit, 'No room', 'fire')] : [],
      );
    case 'actionTaken': {
      const { unit: from, target: to, rolls, action: name } = event;
      if (to === null) return cues.shows(from, 450, rolls, cues.says(from, sentenceCase(name), 'plain'));
      if (event.cause === 'area') return cues.shows(to, 450, rolls, cues.says(to, 'Caught!', 'fire'));
      const isMelee = rules.game.actions.some(
        (action) => action.name === name && action.kind === 'attack' && action.range === 'contact',
      );
      return cues.shows(
        to,
        650,
        rolls,
        isMelee ? { kind: 'clash', from, to } : shotOf(rules, state, from, to),
      );
    }
    case 'testTaken':
      return cues.shows(
        event.unit,
        450,
        event.rolls,
        cues.says(event.unit, sentenceCase(event.test), 'plain'),
      );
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
      return cues.cries(event.unit, 380, `${sentenceCase(event.reaction)}!`, 'fire');
    case 'resultChosen':
      return cues.cries(event.unit, 380, sentenceCase(event.choice), 'plain');
    case 'meleeEnded':
      return cues.shows(
        null,
        500,
        [],
        ...event.beaten
          .filter((id) => isFighting(unitOf(state, id)))
          .map((id) => cues.says(id, `Beaten by ${event.margin}`, 'bad')),
      );
    case 'unitBoarded':
      return routeCue(state, event.unit, [unitOf(state, event.carrier)]);
    case 'carrierUnloaded':
      return cues.cries(event.unit, 380, sentenceCase(event.action), 'plain');
    case 'cardPlayed':
      return cues.shows(null, 500, []);
    case 'markersChanged': {
      const { markers } = unitOf(state, event.unit);
      const got = event.markers.filter((it) => !markers.includes(it));
      const words =
        got.length > 0
          ? got.join(', ')
          : `not ${markers.filter((it) => !event.markers.includes(it)).join(', ')}`;
      return cues.cries(event.unit, 320, sentenceCase(words), got.length > 0 ? 'fire' : 'good');
    }
    case 'turnBegan':
    case 'turnEnded':
    case 'unitActivated':
    case 'unitFinished':
    case 'unitPutDown':
    case 'packShuffled':
    case 'cardDrawn':
    case 'tasksSet':
      return null;
    default:
      return cues.cueOf(event, true);
  }
}

export function animatorOf(rules: WrittenRules): EventAnimator<Battle> {
  return { rules, cueOf: (event, state) => cueOf(rules, event, state) };
}

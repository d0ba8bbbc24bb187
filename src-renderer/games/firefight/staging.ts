import { firefight } from '@shared/games/firefight';
import type { Event, Fate, Firefight, State } from '@shared/games/firefight/rules/state';
import { TABLETOP } from '@shared/games/firefight/tabletop';
import { isFighting, unitOf } from '@shared/kit/forces';
import type { BattleEffect, MarkTone } from '../../stage/battlefield';
import { routeCue, PLACING_CUE } from '../../table/battle/marching';
import { SharedCues } from '../../table/battle/shared-cues';
import { caption, type Cue, type EventAnimator } from '../../table/battle/staging';

const FATES: Partial<Record<Fate, [string, MarkTone]>> = {
  steady: ['Steady', 'good'],
  suppressed: ['Suppressed', 'fire'],
  wounded: ['Wounded', 'bad'],
};
const TRACER = '#ffe08a';

function cueOf(event: Event, state: State): Cue | null {
  const cues = new SharedCues(TABLETOP, state);
  switch (event.type) {
    case 'activationRolled':
      return { kind: 'loss', ms: 300, about: null };
    case 'dieLent':
      return cues.shows(
        event.men[0] ?? null,
        400,
        [event.roll],
        cues.says(event.leader, event.roll.passed ? 'Move!' : 'No use', event.roll.passed ? 'good' : 'bad'),
      );
    case 'deedBegun':
      return event.deed === 'cover' ? { kind: 'loss', ms: 200, about: event.unit } : null;
    case 'manMoved':
      return routeCue(state, event.unit, event.path);
    case 'manLeft':
      return { kind: 'loss', ms: 300, about: null };
    case 'manSpotted':
      return {
        kind: 'loss',
        ms: 450,
        about: event.unit,
        effects: [caption(event.shown ?? unitOf(state, event.unit), 'Spotted!', 'chosen')],
      };
    case 'contactBroken':
      return cues.cries(event.unit, 400, 'Lost him', 'plain');
    case 'reactionTested':
      return event.won ? cues.cries(event.unit, 350, 'Reacts', 'fire') : null;
    case 'manDived':
      return cues.cries(event.unit, 250, 'Dives', 'plain');
    case 'grenadeThrown':
      return cues.shows(event.unit, 700, event.unit ? event.rolls.slice(0, 1) : [], {
        kind: 'blast',
        at: event.at,
        radius: state.options.blast,
      });
    case 'shotFired': {
      const { unit, target, kind, fate, rolls } = event;
      const told = FATES[fate];
      const tracer: BattleEffect[] =
        kind === 'grenade'
          ? []
          : unit === null
            ? [{ kind: 'aura', piece: target, colour: TRACER }]
            : [{ kind: 'rays', from: unit, to: target, colour: TRACER, count: kind === 'aimed' ? 1 : 5 }];
      const cry = told
        ? [cues.says(target, ...told)]
        : unit === null && fate === 'missed'
          ? [cues.says(target, 'Under fire!', 'fire')]
          : [];
      return cues.shows(
        target,
        550,
        rolls.filter(({ name }) => name === 'firefight.cover').slice(0, 1),
        ...tracer,
        ...cry,
      );
    }
    case 'unitLost':
      return {
        kind: 'loss',
        ms: 450,
        about: event.unit,
        slain: true,
        effects: isFighting(unitOf(state, event.unit)) ? [cues.says(event.unit, 'Down!', 'bad')] : [],
      };
    case 'unitsDeployed':
    case 'unitArrived':
    case 'unitRuled':
      return PLACING_CUE;
    default:
      return null;
  }
}

export const ANIMATOR: EventAnimator<Firefight> = { rules: firefight, cueOf };

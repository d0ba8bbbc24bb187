import type { Roll } from '@shared/core/dice/roll';
import { counted } from '@shared/core/words';
import type { BodyEvent, CombatEvent, CombatState } from '@shared/kit/bodies/body';
import { unitOf } from '@shared/kit/forces';
import type { Phased, PhaseEvent } from '@shared/kit/phases';
import type { Tabletop } from '@shared/kit/tabletop';
import { towards } from '@shared/space/pose';
import type { BattleEffect, MarkTone } from '../../stage/battlefield';
import { arrivalCue, marchCue, PLACING_CUE, routeCue } from './marching';
import { caption, diceOf, type Cue } from './staging';

/** The cues that games of bodies share, and the parts from which each makes its own. */
export class SharedCues<S extends CombatState> {
  constructor(
    private readonly tabletop: Tabletop<S>,
    private readonly state: S,
  ) {}

  says(unit: string, text: string, tone: MarkTone): BattleEffect {
    return caption(unitOf(this.state, unit), text, tone);
  }

  /** `rolls` land as dice, with the other effects. */
  shows(unit: string | null, ms: number, rolls: readonly Roll[], ...effects: BattleEffect[]): Cue {
    const pieces = this.tabletop.pieces(this.state);
    return {
      kind: 'roll',
      ms,
      about: unit,
      effects: [...effects, ...rolls.flatMap((roll) => diceOf(this.state, pieces, roll))],
    };
  }

  /** A test's dice land, and the unit cries out how it went. */
  tests(unit: string, ms: number, roll: Roll, passed: string, failed: string, tone: MarkTone = 'bad'): Cue {
    const cry = roll.passed ? this.says(unit, passed, 'good') : this.says(unit, failed, tone);
    return this.shows(unit, ms, [roll], cry);
  }

  /** Only a few words over a unit. */
  cries(unit: string, ms: number, text: string, tone: MarkTone): Cue {
    return this.shows(unit, ms, [], this.says(unit, text, tone));
  }

  /** `slain` where a loss of strength leaves men lying. */
  cueOf(
    event: BodyEvent | CombatEvent | PhaseEvent<Phased> | { type: 'turnBegan' },
    slain: boolean,
  ): Cue | null {
    const { state } = this;
    const loses = (unit: string, ...effects: BattleEffect[]): Cue => ({
      kind: 'loss',
      ms: 340,
      about: unit,
      effects,
    });
    switch (event.type) {
      case 'unitsDeployed':
      case 'unitRuled':
        return PLACING_CUE;
      case 'unitArrived':
        return arrivalCue(event);
      case 'unitMoved':
        return marchCue(event, state);
      case 'unitDriven':
        return routeCue(state, event.unit, [event.to]);
      case 'strengthLost': {
        const words = `${slain ? '−' : ''}${counted(event.amount, ...this.tabletop.measure)}`;
        const survives = event.amount < unitOf(state, event.unit).strength;
        return { ...loses(event.unit, ...(survives ? [this.says(event.unit, words, 'bad')] : [])), slain };
      }
      case 'unitLost':
        return {
          ...loses(
            event.unit,
            this.says(event.unit, event.cause === 'routed' ? 'Rout!' : 'Destroyed!', 'bad'),
          ),
          slain: !slain,
        };
      case 'heroFell':
        return loses(
          event.unit,
          caption(
            towards(unitOf(state, event.unit), 180, 1.6),
            `${unitOf(state, event.unit).hero?.name} falls!`,
            'chosen',
          ),
        );
      case 'turnBegan':
      case 'phaseBegan':
      case 'taskDone':
      case 'sideFinished':
      case 'battleEnded':
        return null;
    }
  }
}

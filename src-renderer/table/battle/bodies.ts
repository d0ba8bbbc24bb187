import type { HouseRule, Roll } from '@shared/core/dice/roll';
import { counted } from '@shared/core/words';
import type { BodyEvent, BodyState, CombatState } from '@shared/kit/bodies/body';
import type { FightForecast } from '@shared/kit/bodies/forecast';
import { unitOf } from '@shared/kit/forces';
import { marchAll } from '@shared/kit/march/march';
import type { MovementRules } from '@shared/kit/march/steps';
import type { Tabletop } from '@shared/kit/tabletop';
import { towards } from '@shared/space/pose';
import { namingRules } from '@shared/workshop/odds/named-rules';
import type { Effect, Tone } from '../../stage/battlefield/types';
import type { Forecast } from './draft';
import type { Sense } from './march-drafts';
import { arrivalCue, goingCue, marchCue, meleeShares, PLACING_CUE } from './marching';
import { caption, diceOf, type Cue } from './staging';

type Forecaster<S> = (state: S, unit: string, houseRules: readonly HouseRule[]) => FightForecast | null;

export function fightOdds<S>(
  forecaster: Forecaster<S>,
  state: S,
  unit: string,
  houseRules: readonly HouseRule[],
): Forecast | null {
  const odds = namingRules(houseRules, (rules) => forecaster(state, unit, rules));
  if (!odds) return null;
  const { repulsed, dealt, taken, exact, margin, withRules } = odds;
  const shares: Forecast['shares'] = [
    ...meleeShares(odds),
    ...(repulsed > 0 ? [{ label: 'No fight', chance: repulsed, tone: 'fair' } as const] : []),
  ];
  return {
    title: '',
    shares,
    exact,
    margin,
    withRules,
    note: `Average losses: ${dealt.toFixed(1)} theirs, ${taken.toFixed(1)} yours.`,
  };
}

export function senseOf<S extends BodyState>(
  way: MovementRules<S>,
  forecaster: Forecaster<S>,
  houseRules: readonly HouseRule[],
): Sense<S> {
  return {
    way,
    chargeOdds(state, unit, action) {
      const moves = marchAll(way, state, action);
      return 'refusal' in moves
        ? null
        : fightOdds(
            forecaster,
            moves.events.reduce((moved, event) => way.evolve(moved, event), state),
            unit,
            houseRules,
          );
    },
    notesOn: () => [],
  };
}

/** The cues that games of bodies share, and the parts from which each makes its own. */
export class SharedCues<S extends CombatState> {
  constructor(
    private readonly tabletop: Tabletop<S>,
    private readonly state: S,
  ) {}

  says(unit: string, text: string, tone: Tone): Effect {
    return caption(unitOf(this.state, unit), text, tone);
  }

  /** `rolls` land as dice, with the other effects. */
  shows(unit: string | null, ms: number, rolls: readonly Roll[], ...effects: Effect[]): Cue {
    const pieces = this.tabletop.pieces(this.state);
    return {
      kind: 'roll',
      ms,
      about: unit,
      effects: [...effects, ...rolls.flatMap((roll) => diceOf(this.state, pieces, roll))],
    };
  }

  /** A test's dice land, and the unit cries out how it went. */
  tests(unit: string, ms: number, roll: Roll, passed: string, failed: string): Cue {
    const cry = roll.passed ? this.says(unit, passed, 'good') : this.says(unit, failed, 'bad');
    return this.shows(unit, ms, [roll], cry);
  }

  /** Only a few words over a unit. */
  cries(unit: string, ms: number, text: string, tone: Tone): Cue {
    return this.shows(unit, ms, [], this.says(unit, text, tone));
  }

  /** `slain` where a loss of strength leaves men lying. */
  cueOf(event: BodyEvent, slain: boolean): Cue | null {
    const { state } = this;
    const loses = (unit: string, ...effects: Effect[]): Cue => ({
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
        return goingCue(state, event.unit, [event.to]);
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
      case 'sideFinished':
      case 'battleEnded':
        return null;
    }
  }
}

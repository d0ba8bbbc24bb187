// The formation that the computer wants a unit in.
import { best, total } from '../../core/totals';
import { enemiesOf } from '../../kit/forces';
import { freeEnemies } from '../../kit/march/doctrine';
import { chargeWorth, gapTo } from '../../kit/opponent/estimates';
import { arcOf } from '../../space/contact';
import type { ActionRule } from '../file/action-rules';
import { effectsOf } from '../file/procedure-rules';
import { marchingIn } from '../rules/marching';
import type { State, Unit } from '../rules/state';
import { estimatesOf } from './estimates';
import type { Knowledge } from './knowledge';

/** A formation for the march has to be this many times as fast. */
const FASTER = 1.25;
/** In moves beyond its range: a unit takes up the march when the enemy is further than the first, and leaves it at the second. */
const [MARCHING, DEPLOYING] = [3, 1.7];
/** In usual attacks: what a change must gain. */
const WORTH_CHANGING = 0.1;
/** The weight of fire that it cannot give yet, and of a charge that may not come. */
const [LATER, FEARED] = [0.4, 0.6];

/** The formation that an action can give. */
export function formationOf(action: ActionRule): string | null {
  return action.kind === 'self'
    ? (effectsOf(action).find(({ forms }) => forms !== null)?.forms ?? null)
    : null;
}

/** The fastest for a long march, and otherwise the one that gives most fire for the least danger. */
export function formationFor(
  knowledge: Knowledge,
  state: State,
  unit: Unit,
): { formation: string | null; why: string } {
  const { referee } = knowledge;
  const estimates = estimatesOf(knowledge);
  const { drill: way, round } = estimates;
  const enemies = enemiesOf(state, unit.side);
  const nearest = best(enemies, (enemy) => -gapTo(unit, enemy));
  if (!nearest) return { formation: unit.formation, why: 'as it stands' };
  const free = freeEnemies(state, unit);
  const weighed = (marchingIn(referee)?.formationsFor(referee.conditionOf(unit)) ?? []).map((formation) => {
    const formed = formation === unit.formation ? unit : { ...unit, formation };
    const charges = free.map((enemy) =>
      gapTo(enemy, unit) <= way.paceOf(state, enemy) && !way.moveBarred?.(state, enemy)
        ? chargeWorth(estimates, state, enemy, formed, arcOf(unit, enemy))
        : 0,
    );
    const fire = Math.max(
      LATER * estimates.fire(state, formed, nearest, 1, 'halted'),
      ...free.map((enemy) => estimates.fire(state, formed, enemy, gapTo(unit, enemy), 'halted')),
    );
    const shot =
      total(free, (enemy) => estimates.fire(state, enemy, formed, gapTo(enemy, unit), 'halted')) /
        free.length || 0;
    const danger = FEARED * Math.max(0, ...charges);
    const change = formed === unit ? 0 : WORTH_CHANGING * round;
    return { formation, pace: way.paceOf(state, formed), danger, worth: fire - danger - shot - change };
  });
  const [fastest, fittest] = [best(weighed, ({ pace }) => pace), best(weighed, ({ worth }) => worth)];
  const held = weighed.find(({ formation }) => formation === unit.formation);
  if (!fastest || !fittest || !held) return { formation: unit.formation, why: 'as it stands' };
  const range = Math.max(0, knowledge.profileOf(referee.conditionOf(unit)).range);
  const isFar = gapTo(unit, nearest) > range + fastest.pace * (fastest === held ? DEPLOYING : MARCHING);
  if (isFar && fastest.danger === 0 && (fastest === held || fastest.pace >= FASTER * held.pace))
    return { formation: fastest.formation, why: 'since it is a long way yet' };
  const why =
    fittest.danger < held.danger ? 'against the charge that is coming' : 'so that its fire will tell';
  return { formation: fittest.formation, why };
}

// What a commander says of his army's move.
import type { Reason } from '../../core/rules/computer-play';
import { best } from '../../core/totals';
import { frontOf } from '../../space/block';
import { arcOf } from '../../space/contact';
import { enemiesOf, isFighting, unitOf, unitsOf } from '../forces';
import { bestMove } from '../march/best-move';
import { marchAll } from '../march/march';
import { missionsOf } from '../march/missions';
import type { MovePlanned } from '../march/plans';
import type { UnitIn, UnitMoved } from '../march/steps';
import { ARC_WORDS } from '../march/words';
import { isInMelee } from '../melee';
import type { Body, BodyState } from './body';
import { chargeWorth, type CombatEstimates } from './combat-estimates';
import { freeEnemies, shotOf, threatOf } from './danger';
import { hasMarched } from './doctrine';

/** In rounds: a smaller threat or advantage is not worth speaking of. */
const NOTABLE = 0.2;

/** What is most worth saying of one unit's part in a move, and how much that is. */
function remarkOn<S extends BodyState>(
  estimates: CombatEstimates<S>,
  before: S,
  after: S,
  was: UnitIn<S>,
  moved: UnitMoved | undefined,
): (Reason & { weight: number }) | undefined {
  const { way, round } = estimates;
  const unit = unitOf<UnitIn<S>>(after, was.id);
  if (isInMelee(before, was) || !isFighting(unit)) return undefined;
  const about = (weight: number, text: string, other?: Body): Reason & { weight: number } => ({
    weight,
    text,
    pieces: other ? [unit.id, other.id] : [unit.id],
  });
  const menaceTo = (state: S, it: UnitIn<S>): UnitIn<S> | undefined => {
    const worst = best(freeEnemies(state, it), (enemy) => threatOf(estimates, state, enemy, it));
    return worst && threatOf(estimates, state, worst, it) > NOTABLE * round ? worst : undefined;
  };
  const fear = (it: Body, enemy: Body): string =>
    `${enemy.name} would ${arcOf(it, frontOf(enemy)) === 'front' ? 'catch them' : 'take them in the flank'}.`;

  if (moved?.charge) {
    const { arc } = moved.charge;
    const enemy = unitOf<UnitIn<S>>(before, moved.charge.enemy);
    if (arc !== 'front')
      return about(5, `Charging: ${unit.name} can take ${enemy.name} ${ARC_WORDS[arc]}.`, enemy);
    return chargeWorth(estimates, before, was, enemy, arc) > NOTABLE * round
      ? about(3.5, `Charging: ${unit.name} have the better of ${enemy.name}.`, enemy)
      : about(3, `Charging: ${unit.name} will pin ${enemy.name} for the others.`, enemy);
  }
  const mission = missionsOf(way, before, unit.side)(was);
  const task =
    mission.kind === 'hold'
      ? about(1.5, `Playing for ${mission.place.name}: that is the task of ${unit.name}.`)
      : undefined;
  if (!moved) {
    const onward = bestMove(way, after, unit, unit.facing, Infinity, false);
    const menace = 'moved' in onward ? menaceTo(after, { ...unit, ...onward.moved.to }) : undefined;
    return menace ? about(2.5, `Holding ${unit.name} back: ${fear(unit, menace)}`, menace) : task;
  }
  const menace = menaceTo(before, was);
  if (menace && !menaceTo(after, unit))
    return about(4, `Pulling ${unit.name} clear: ${fear(was, menace)}`, menace);
  const enemies = enemiesOf<UnitIn<S>>(after, unit.side);
  const turned = enemies.find(
    (it) => arcOf(it, frontOf(unit)) !== 'front' && threatOf(estimates, after, unit, it) > 0,
  );
  if (turned)
    return about(2, `Working round: ${unit.name} now threaten the flank of ${turned.name}.`, turned);
  const mark = enemies.find(
    (it) => shotOf(estimates, after, unit, it) > 0 && shotOf(estimates, before, was, it) === 0,
  );
  return task ?? (mark && about(1, `Closing to shoot: ${unit.name} now have ${mark.name} in range.`, mark));
}

export function reasonForMoving<S extends BodyState>(
  estimates: CombatEstimates<S>,
  view: S,
  plan: MovePlanned,
): Reason {
  const { way } = estimates;
  const marched = plan.type === 'move' ? marchAll(way, view, plan) : null;
  const moves = marched && 'events' in marched ? marched.events : [];
  if (moves.length === 0 && hasMarched(view, plan.side))
    return {
      text: 'Ending the move as it stands. For a whole plan, ask before any unit has moved.',
      routine: true,
    };
  const after = moves.reduce(way.evolve, view);
  const remarks = unitsOf<UnitIn<S>>(view, plan.side).flatMap((unit) => {
    const moved = moves.find((it) => it.unit === unit.id);
    return moved || unit.turn.origin === null ? (remarkOn(estimates, view, after, unit, moved) ?? []) : [];
  });
  const { text, pieces } = best(remarks, ({ weight }) => weight) ?? {};
  if (text) return { text, pieces };
  return moves.length > 0
    ? {
        text: 'Advancing: the line keeps together until it can strike.',
        pieces: moves.map(({ unit }) => unit),
      }
    : { text: 'Standing fast: let them come to us.' };
}

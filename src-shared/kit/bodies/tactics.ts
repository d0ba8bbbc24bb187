import type { PlanPart } from '../../core/rules/computer-play';
import type { Game } from '../../core/rules/rules';
import type { SideId } from '../../core/side';
import type { Temperament } from '../../core/temperament';
import { unitOf, unitsOf } from '../forces';
import { manoeuvre, movementParts, simpleMoves, type MovePlanned } from '../march/plans';
import { movableUnits } from '../march/reach';
import type { UnitIn } from '../march/steps';
import type { BodyState } from './body';
import type { CombatEstimates } from './combat-estimates';
import { hasMarched, moveFor } from './doctrine';

/** The whole army's move as one plan, so that a unit which has been left standing stays so. */
export function armyMove<S extends BodyState>(
  estimates: CombatEstimates<S>,
  view: S,
  side: SideId,
  temperament?: Temperament,
): MovePlanned {
  if (hasMarched(view, side)) return { type: 'endMovement', side };
  return manoeuvre(
    estimates.way,
    view,
    side,
    (state, unit, mission) => moveFor(estimates, state, unit, mission, temperament),
    2,
  );
}

export function armyMoveParts<G extends Game, S extends BodyState>(
  estimates: CombatEstimates<S>,
  view: S,
  side: SideId,
): PlanPart<G>[] {
  if (hasMarched(view, side)) return [];
  return movementParts(estimates.way, view, unitsOf<UnitIn<S>>(view, side), (state, unit, mission) =>
    moveFor(estimates, state, unit, mission),
  );
}

export function movesAtRandom<S extends BodyState>(
  { way }: CombatEstimates<S>,
  view: S,
  side: SideId,
): MovePlanned[] {
  const units = movableUnits(way, view).map((id) => unitOf<UnitIn<S>>(view, id));
  return [
    { type: 'endMovement', side },
    ...simpleMoves(
      way,
      view,
      units.filter(({ turn }) => turn.origin === null),
    ),
  ];
}

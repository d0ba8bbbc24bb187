import type { PlanPart } from '../../../core/rules/computer-play';
import type { SideId } from '../../../core/side';
import { deploymentParts } from '../../../kit/deployment-tactics';
import { movementParts } from '../../../kit/march/plans';
import type { Ancients } from '../rules/game';
import { MOVEMENT_RULES } from '../rules/march';
import { unitsOf, type State } from '../rules/state';
import { questionOf } from '../rules/turn';
import { candidates } from './candidates';
import { moveFor } from './doctrine';
import { DISPOSITIONS } from './evaluation';

export function parts(view: State, side: SideId): PlanPart<Ancients>[] {
  switch (questionOf(view)?.about) {
    case 'deployment':
      return deploymentParts(DISPOSITIONS, view, side);
    case 'movement': {
      const own = unitsOf(view, side);
      return own.some(({ turn }) => turn.origin !== null)
        ? []
        : movementParts(MOVEMENT_RULES, view, own, moveFor);
    }
    case 'evade':
      return [
        { vary: () => candidates(view, side), neglect: () => ({ type: 'meetCharge', side, evade: false }) },
      ];
    case 'order':
      return [{ vary: () => candidates(view, side) }];
    default:
      return [];
  }
}

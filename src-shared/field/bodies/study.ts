import { ploysOf, type Harm } from '../../core/study';
import type { UnitMoved } from '../march/steps';
import type { BodyEvent } from './body';

export const CHARGES = ploysOf('Charges', { front: 'In front', flank: 'In the flank', rear: 'In the rear' });

export function chargesIn(events: readonly { type: string }[]): string[] {
  const moves = events.filter((event): event is UnitMoved => event.type === 'unitMoved');
  return moves.flatMap(({ charge }) =>
    charge ? [charge.arc === 'front' || charge.arc === 'rear' ? charge.arc : 'flank'] : [],
  );
}

export function harmIn(event: { type: string }): Harm[] {
  const loss = event as BodyEvent;
  return loss.type === 'strengthLost' ? [{ by: loss.by, to: loss.unit, amount: loss.amount }] : [];
}

import type { SideId } from '../../core/side';

/** All that a season reads of a racing game's events. A game that has none of these has no grudges from its wrecks. */
interface RaceEvent {
  type?: string;
  chariot?: SideId;
  target?: SideId;
  by?: SideId | null;
}

/** Who wrecked whom: the team that `wrecked` names as `by`, or else one whose attack landed in the same driver's turn. */
export function culpritsIn(events: readonly unknown[]): Map<SideId, SideId> {
  const [culprits, attackers] = [new Map<SideId, SideId>(), new Map<SideId, SideId>()];
  for (const { type, chariot = '', target = '', by } of events as readonly RaceEvent[]) {
    if (type === 'attackLanded') attackers.set(target, chariot);
    if (type === 'driverDone') attackers.clear();
    const culprit = type === 'wrecked' && (by ?? attackers.get(chariot));
    if (culprit) culprits.set(chariot, culprit);
  }
  return culprits;
}

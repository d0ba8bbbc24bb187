import type { SideId } from '../../core/side';
import type { Campaign, LogEntry } from '../record/campaign';
import { rewritten, withChange } from '../record/log-writer';

const opensTurn = ({ kind, facts }: LogEntry): boolean =>
  kind !== 'founding' && facts.some(({ type }) => type === 'turnBegan');

/** The campaign as it stood at the end of each turn, and last as it stands. It needs the whole log, which no view has. */
export function statesByTurn(campaign: Campaign): Campaign[] {
  const states: Campaign[] = [];
  let rows = rewritten(campaign, []);
  for (const [index, entry] of campaign.log.entries()) {
    if (opensTurn(entry)) {
      const log = campaign.log.slice(0, index);
      const isEarlier = (row: { entry: number }): boolean => row.entry < entry.number;
      const count = (wanted: LogEntry['kind']): number => log.filter(({ kind }) => kind === wanted).length;
      states.push({
        ...rows,
        log,
        ledger: campaign.ledger.filter(isEarlier),
        treasury: campaign.treasury.filter(isEarlier),
        battles: campaign.battles.slice(0, count('aftermath')),
        duels: campaign.duels.slice(0, count('duel')),
      });
    }
    rows = entry.changes.reduce(withChange, rows);
  }
  return [...states, campaign];
}

/** How many places each side holds. */
export function placesHeld({ sides, places }: Campaign): Record<SideId, number> {
  return Object.fromEntries(sides.map(({ id }) => [id, places.filter(({ holder }) => holder === id).length]));
}

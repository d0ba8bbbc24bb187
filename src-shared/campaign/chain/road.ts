import { best } from '../../core/totals';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { fieldHolderOf } from '../battle/battle';
import type { CampaignBattle } from '../record/battle-record';
import { armyOf, strengthOf } from '../record/books';
import type { Campaign, Ending, Unit } from '../record/campaign';
import { enlist, enlistHero, enlistUnit, fillRanks } from '../record/enlisting';
import type { LogWriter } from '../record/log-writer';
import { stageOf, type Chain } from '../template/chain';
import { enemyAt } from './stage';

export function chainEnding(chain: Chain, { name, won, text }: Chain['endings'][number]): Ending {
  return { name, text, winner: chain[won ? 'side' : 'enemy'].id };
}

/** An enemy met before comes as the last battle left it. A unit wiped out is raised anew, but no hero is. */
function musterEnemy(catalog: Catalog, writer: LogWriter, chain: Chain): void {
  const side = chain.enemy.id;
  const joining = { side, kind: 'initial' } as const;
  for (const entry of enemyAt(writer.campaign, chain)) {
    const unit =
      armyOf(writer.campaign, side).find(({ origin }) => origin === entry.id) ??
      enlistUnit(catalog, writer, entry, joining);
    const known = writer.campaign.heroes.find(
      (hero) => hero.side === side && hero.origin === (entry.hero ?? entry).id,
    );
    if (known) writer.set('heroes', known.id, { unit: unit?.id ?? null });
    else enlistHero(catalog, writer, entry, unit, joining);
  }
  // Each of its armies has its own captain, so nobody leads the whole side.
  writer.set('sides', side, { leader: null });
}

export function beginChain(catalog: Catalog, writer: LogWriter, chain: Chain): void {
  writer.set('sides', chain.side.id, { successors: chain.successors });
  enlist(catalog, writer, chain.roster, { side: chain.side.id, kind: 'initial' });
  writer.steer({ stage: chain.stages[0]?.id ?? null });
  musterEnemy(catalog, writer, chain);
}

/** One at a time, each to the unit that is then shortest, and among equals to the senior. */
function shareReplacements(campaign: Campaign, units: readonly Unit[], count: number): Map<string, number> {
  const shares = new Map<string, number>();
  const short = ({ id, fullStrength }: Unit): number =>
    fullStrength - strengthOf(campaign, id) - (shares.get(id) ?? 0);
  for (let left = count; left > 0; left--) {
    const neediest = best(units, short);
    if (!neediest || short(neediest) <= 0) break;
    shares.set(neediest.id, (shares.get(neediest.id) ?? 0) + 1);
  }
  return shares;
}

/** The result picks the road, which brings replacements and recruits, and leads to a battle or an ending. */
export function takeRoad(catalog: Catalog, writer: LogWriter, chain: Chain, battle: CampaignBattle): void {
  const side = chain.side.id;
  const army = armyOf(writer.campaign, side);
  if (army.length === 0) return;
  const stage = stageOf(chain, battle.place);
  const cameBy = {
    stage: stage.id,
    result: fieldHolderOf(battle) === side ? 'won' : 'lost',
  } as const;
  const road = stage[cameBy.result];
  writer.note({ type: 'roadTaken', ...cameBy });
  fillRanks(catalog, writer, side, shareReplacements(writer.campaign, army, road.replacements));
  const units = enlist(catalog, writer, road.recruits.slice(0, Math.max(0, chain.mostUnits - army.length)), {
    side,
  });
  if (units.length > 0) writer.note({ type: 'unitsJoined', side, units });

  const ending = chain.endings.find(({ id }) => id === road.to);
  if (ending) return writer.steer({ cameBy, ending: chainEnding(chain, ending) });
  writer.steer({ cameBy, stage: road.to });
  musterEnemy(catalog, writer, chain);
}

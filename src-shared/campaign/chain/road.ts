import { seededDice } from '../../core/dice/dice';
import { present, Refused } from '../../core/refusal';
import type { SideId } from '../../core/side';
import { best } from '../../core/totals';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { fieldHolderOf } from '../battle/battle';
import type { CampaignBattle } from '../record/battle-record';
import { armyOf, strengthOf } from '../record/books';
import { NEW_CAMP, type Campaign, type CampaignProgress, type Ending, type Unit } from '../record/campaign';
import { enlist, enlistHero, enlistUnit, fillRanks } from '../record/enlisting';
import type { LogWriter } from '../record/log-writer';
import { loseShare, shortfalls } from '../record/shares';
import { stageOf, waysOf, type Chain, type Way } from '../template/chain';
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
  writer.pay(chain.side.id, 'initial', chain.treasury ?? 0);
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

/** The share of its full strength that a unit regains by missing a battle. */
export const BENCH_REST = 0.5;

/** The roads among which the army has to choose. */
export function waysAhead({ course: { atFork, cameBy, ending } }: Campaign, chain: Chain): Way[] {
  return atFork && cameBy && !ending ? waysOf(stageOf(chain, cameBy.stage)[cameBy.result]) : [];
}

/** With scouts out, the die is rolled twice and the better is kept. */
function runHazard(writer: LogWriter, side: SideId, { name, on, share }: NonNullable<Way['hazard']>): void {
  const { course, battles } = writer.campaign;
  const modifiers = course.camp?.scouted ? [{ reason: 'scouts', edge: 'advantage' as const }] : [];
  const test = { name: 'campaign.hazard', side, roller: side, modifiers };
  const roll = seededDice(`${course.seed}/hazard/${battles.length}`).roll(test).total;
  const lost = roll <= on ? loseShare(writer, armyOf(writer.campaign, side), share) : null;
  writer.note({ type: 'hazardMet', name, roll, lost });
}

/** A road brings gold, replacements, recruits and perhaps a hazard, and leads to a battle or an ending. */
function travel(
  catalog: Catalog,
  writer: LogWriter,
  chain: Chain,
  cameBy: NonNullable<CampaignProgress['cameBy']>,
): void {
  const side = chain.side.id;
  const army = armyOf(writer.campaign, side);
  const way = present(waysOf(stageOf(chain, cameBy.stage)[cameBy.result])[cameBy.way ?? 0], 'road');
  writer.note({ type: 'roadTaken', ...cameBy });
  writer.pay(side, 'event', way.gold ?? 0);
  fillRanks(catalog, writer, side, shareReplacements(writer.campaign, army, way.replacements));
  const units = enlist(catalog, writer, way.recruits.slice(0, Math.max(0, chain.mostUnits - army.length)), {
    side,
  });
  if (units.length > 0) writer.note({ type: 'unitsJoined', side, units });
  if (way.hazard) runHazard(writer, side, way.hazard);
  const ending = chain.endings.find(({ id }) => id === way.to);
  if (ending) return writer.steer({ cameBy, ending: chainEnding(chain, ending) });
  writer.steer({ cameBy, stage: way.to });
  musterEnemy(catalog, writer, chain);
}

export function chooseRoad(catalog: Catalog, writer: LogWriter, chain: Chain, way: number): void {
  const { cameBy } = writer.campaign.course;
  if (!cameBy || !waysAhead(writer.campaign, chain)[way])
    throw new Refused('no-road', 'No such road lies ahead.', 'chain');
  writer.steer({ atFork: false });
  travel(catalog, writer, chain, { ...cameBy, way });
}

/** Those who stayed in camp have rested. The result picks the road, which is taken at once unless it forks. */
export function takeRoad(catalog: Catalog, writer: LogWriter, chain: Chain, battle: CampaignBattle): void {
  const side = chain.side.id;
  const army = armyOf(writer.campaign, side);
  if (army.length === 0) return;
  const benched = army.filter(({ id }) => battle.camps[0]?.absent?.includes(id));
  fillRanks(catalog, writer, side, shortfalls(writer.campaign, benched, BENCH_REST));
  if (writer.campaign.course.camp) writer.steer({ camp: NEW_CAMP });
  const stage = stageOf(chain, battle.place);
  const cameBy = { stage: stage.id, result: fieldHolderOf(battle) === side ? 'won' : 'lost' } as const;
  if (waysOf(stage[cameBy.result]).length === 1) return travel(catalog, writer, chain, cameBy);
  writer.steer({ cameBy, atFork: true });
  writer.note({ type: 'forkReached', ...cameBy });
}

import { total } from '../../core/totals';
import { troopKindOf, type TroopKind } from '../../rosters/troop-kinds';
import { PAPER_MUSTER, type Card, type PaperUnit } from '../real-table';
import { strengthOf } from '../record/books';
import type { Campaign, Unit } from '../record/campaign';

/** The might of a unit at full strength, unless its card gives one. */
export const KIND_MIGHT: Record<TroopKind, number> = {
  foot: 10,
  'light-foot': 7,
  shooters: 9,
  horse: 13,
  'light-horse': 9,
  guns: 11,
  armour: 16,
  monsters: 15,
  flyers: 12,
  leader: 6,
  baggage: 2,
};
/** The share of its might that a unit gains for each quality above regular, and loses below. */
export const QUALITY_STEP = 0.15;

type Listed = Pick<Unit, 'name' | 'kind' | 'profile'>;

export function paperWorthOf(unit: Listed): number {
  return (unit.profile as Card).might ?? KIND_MIGHT[troopKindOf(unit)];
}

export function paperMightOf(campaign: Campaign, unit: Unit): number {
  const quality = 1 + QUALITY_STEP * (PAPER_MUSTER.qualities.indexOf(unit.quality) - 1);
  return (paperWorthOf(unit) * quality * strengthOf(campaign, unit.id)) / unit.fullStrength;
}

/** Where a list gives points, they become might, so that its average unit has 10 whatever game it was priced for. */
export function ratedByPoints(list: readonly PaperUnit[]): PaperUnit[] {
  const priced = list.filter(({ isHero, points }) => !isHero && points);
  const mean = total(priced, ({ points = 0 }) => points) / priced.length;
  return list.map((unit) =>
    priced.includes(unit) && unit.might === undefined
      ? { ...unit, might: Math.min(30, Math.max(2, Math.round((10 * (unit.points ?? 0)) / mean))) }
      : unit,
  );
}

import { memoized } from '../../core/memoized';
import { total } from '../../core/totals';
import type { Entry } from '../../kit/armoury';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { entriesOf, onRoster } from '../battle/line-up';
import { paperMightOf, paperWorthOf } from '../battle/paper-might';
import { paperUnitSchema, REAL_TABLE } from '../real-table';
import type { Campaign, Force, Unit } from '../record/campaign';
import { campaignSupportOf } from '../rule-sets';
import type { WarMap } from '../template/map';
import { heroesIn, unitsIn } from './forces';

/** What forces are worth in battle, by their rule set's reckoning. A plain unit of foot is about 10. */
export function mightOf(catalog: Catalog, campaign: Campaign, forces: readonly Force[]): number {
  const { rules } = campaign.template;
  return total(forces, ({ id }) => {
    const [units, heroes] = [unitsIn(campaign, id), heroesIn(campaign, id)];
    if (rules === REAL_TABLE) return total(units, (unit) => paperMightOf(campaign, unit));
    const armoury = catalog.armoury(rules);
    return total(entriesOf(catalog, campaign, units, heroes), (entry) => armoury.worth(entry));
  });
}

const onPaper = memoized((entry: Entry) => paperUnitSchema.parse(entry));

export function worthOf(catalog: Catalog, { rules }: Pick<WarMap, 'rules'>, entry: Entry): number {
  if (rules !== REAL_TABLE) return catalog.armoury(rules).worth(entry);
  const unit = onPaper(entry);
  return unit.isHero ? 0 : paperWorthOf({ ...unit, profile: unit });
}

/** A new unit costs what it is worth. */
export function priceOf(catalog: Catalog, map: WarMap, entry: Entry): number {
  return Math.max(1, Math.round(worthOf(catalog, map, entry)));
}

/** What a unit would cost new, at its full strength. */
export function fullPriceOf(catalog: Catalog, campaign: Campaign, map: WarMap, unit: Unit): number {
  if (map.rules === REAL_TABLE) return Math.max(1, Math.round(paperWorthOf(unit)));
  const whole = { ...onRoster(campaign, unit), strength: unit.fullStrength };
  return priceOf(catalog, map, campaignSupportOf(catalog, map).field(whole));
}

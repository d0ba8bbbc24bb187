import type { Roll } from '../../core/dice/roll';
import type { Outcome } from '../../core/rules/rules';
import { total } from '../../core/totals';
import { listed } from '../../core/words';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { countedBattles } from '../battle/battle';
import type { Honour, UnitFate } from '../record/battle-record';
import { strengthOf } from '../record/books';
import { heroOf, sideOf, type Unit } from '../record/campaign';
import { standingAt } from '../record/enlisting';
import { isOn, type HonourRule } from '../tables';
import type { ArmyInBattle } from './army-in-battle';
import { perksFor } from './promotion';

export function survivorsOf({ fielded, lost, returned }: UnitFate): number {
  return fielded - lost + returned;
}

/** An umpire may have changed a unit in mid-battle, so its loss is what is missing of the strength that it brought. */
function lossOf({ casualties }: Outcome, unit: string, brought: number): number {
  const casualty = casualties.find(({ rosterId }) => rosterId === unit);
  return casualty ? Math.max(0, brought - Math.max(0, casualty.fielded - casualty.lost)) : 0;
}

function rollReturns(
  { campaign, camp, tables, heldField, diceFor }: ArmyInBattle,
  unit: Unit,
  lost: number,
): Roll {
  const marks = camp.heroes
    .flatMap((id) => heroOf(campaign, id).marks)
    .filter(({ returns }) => returns !== 0);
  // Two heroes with the same gift do no more than one.
  const gifts = new Map(marks.map(({ name, returns }) => [name, returns]));
  for (const { title, perk } of unit.honours) if (perk?.returns) gifts.set(title, perk.returns);
  return diceFor(unit.id).handful({
    name: 'campaign.returns',
    side: unit.side,
    roller: unit.id,
    dice: lost,
    needs: heldField ? tables.returns.holdingTheField : tables.returns.needs,
    modifiers: [...gifts].map(([reason, add]) => ({ reason, add })),
  });
}

function deserves(
  rule: HonourRule,
  { won, campaign }: ArmyInBattle,
  unit: Unit,
  broke: number,
  lost: number,
): boolean {
  const quarters = (4 * lost) / unit.fullStrength;
  const battles = (): number =>
    countedBattles(campaign).filter(({ camps }) => camps.some(({ units }) => units.includes(unit.id)))
      .length + 1;
  return (
    (rule.won ?? won) === won &&
    broke >= (rule.brokeAtLeast ?? 0) &&
    quarters >= (rule.lostAtLeast ?? 0) &&
    quarters <= (rule.lostAtMost ?? Infinity) &&
    (rule.battlesAtLeast === undefined || battles() >= rule.battlesAtLeast)
  );
}

/** A club's battle has no battlefield to name, so its honours name the enemy. */
function titled({ campaign, battle, camp }: ArmyInBattle, title: string): string {
  const foes = battle.camps.filter((other) => other !== camp).flatMap(({ sides }) => sides);
  const against = `against ${listed(foes.map((side) => sideOf(campaign, side).name))}`;
  const placed = battle.where ? title : title.replace(/\b(at|to) \{place\}/, () => against);
  return placed
    .split('{place}')
    .join(battle.where || battle.name)
    .slice(0, 120);
}

function honoursFor(day: ArmyInBattle, unit: Unit, broke: number, lost: number): Honour[] {
  if (!isOn(day.tables, 'honours')) return [];
  return day.tables.honours
    .filter(
      (rule) => !unit.honours.some(({ id }) => id === rule.id) && deserves(rule, day, unit, broke, lost),
    )
    .map(({ id, title }) => ({
      id,
      title: titled(day, title),
    }));
}

/** Losses, returns, experience and honours. A unit wiped out is gone, and has none but the first. */
export function unitFate(catalog: Catalog, day: ArmyInBattle, unit: Unit): UnitFate {
  const { campaign, battle, result, tables, camp, won } = day;
  const amended = battle.amendments.units.find((known) => known.unit === unit.id);
  const fielded = strengthOf(campaign, unit.id);
  const casualty = result.outcome.casualties.find(({ rosterId }) => rosterId === unit.id);
  // It may have been another strength than the books now say, if an earlier battle has been corrected.
  const brought = (result.source === 'typed' ? casualty?.fielded : camp.brought?.[unit.id]) ?? fielded;
  const lost = Math.min(fielded, amended?.lost ?? lossOf(result.outcome, unit.id, brought));
  const broke = casualty?.broke ?? 0;
  const rolls = lost > 0 && lost < fielded && isOn(tables, 'returns') && !camp.cutOff;
  const roll = rolls ? rollReturns(day, unit, lost) : null;
  const returned = Math.min(lost, amended?.returned ?? roll?.total ?? 0);
  const before = { quality: unit.quality, experience: unit.experience };
  const bare = { unit: unit.id, fielded, lost, roll, returned, broke, before };
  if (lost - returned === fielded) return { ...bare, earned: 0, after: before, honours: [] };

  const { fighting, winning, breaking } = tables.experience;
  const due = isOn(tables, 'experience')
    ? fighting +
      (won ? winning : 0) +
      breaking * broke +
      total(unit.honours, ({ perk }) => perk?.learning ?? 0)
    : 0;
  const earned = amended?.earned ?? due;
  const awarded = honoursFor(day, unit, broke, lost);
  const honours = amended?.honours?.map(
    (title) => awarded.find((it) => it.title === title) ?? { id: title, title },
  );
  const after = earned > 0 ? standingAt(catalog, campaign, tables, unit, unit.experience + earned) : before;
  const offered =
    after.quality === before.quality ? [] : perksFor(tables, unit, day.diceFor(`${unit.id}/promotion`));
  const chosen = offered.find(({ title }) => title === amended?.perk) ?? offered[0];
  return {
    ...bare,
    earned,
    after,
    honours: honours ?? awarded,
    ...(chosen && { promotion: { offered, chosen } }),
  };
}

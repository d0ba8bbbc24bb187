import type { Dice } from '../../core/dice/dice';
import type { Roll } from '../../core/dice/roll';
import type { Outcome } from '../../core/rule-set';
import { isVictory, leaderOf, musterOf, strengthOf } from '../campaign';
import type { Battle, Campaign, Honour, Unit } from '../campaign';
import { stageOf, type Chain } from '../chain';
import { rungOf, type HonourRule } from '../tables';

export interface Standing {
  quality: string;
  experience: number;
}

export interface UnitFate {
  unit: string;
  fielded: number;
  lost: number;
  /** A die for each loss. Null if there was none, or nobody was left to come back to. */
  roll: Roll | null;
  returned: number;
  recruited: number;
  broke: number;
  /** Experience earned in the battle, and lost again to new men in the ranks. */
  earned: number;
  diluted: number;
  before: Standing;
  after: Standing;
  honours: Honour[];
}

export function survivorsOf({ fielded, lost, returned }: UnitFate): number {
  return fielded - lost + returned;
}

export function standingAt(chain: Chain, experience: number): Standing {
  const { qualities } = musterOf(chain);
  const rung = Math.min(rungOf(chain.tables.qualities, experience), qualities.length - 1);
  return { quality: qualities[rung] ?? '', experience };
}

/** An umpire may have changed a unit in mid-battle, so its loss is what is missing of the strength that it brought. */
export function lossOf({ casualties }: Outcome, unit: string, brought: number): number {
  const casualty = casualties.find(({ rosterId }) => rosterId === unit);
  return casualty ? Math.max(0, brought - Math.max(0, casualty.fielded - casualty.lost)) : 0;
}

function rollReturns(campaign: Campaign, unit: Unit, lost: number, holdsField: boolean, dice: Dice): Roll {
  const { needs, holdingTheField } = campaign.chain.tables.returns;
  const leader = leaderOf(campaign);
  const traits = leader?.status === 'fit' ? leader.traits.filter(({ returns }) => returns !== 0) : [];
  return dice.handful({
    name: 'campaign.returns',
    side: unit.side,
    roller: unit.id,
    dice: lost,
    needs: holdsField ? holdingTheField : needs,
    modifiers: traits.map(({ name, returns }) => ({ reason: name, add: returns })),
  });
}

interface Deeds {
  won: boolean;
  broke: number;
  lost: number;
  battles: number;
}

function deserves(rule: HonourRule, { won, broke, lost, battles }: Deeds): boolean {
  return (
    (rule.won ?? won) === won &&
    broke >= (rule.brokeAtLeast ?? 0) &&
    lost >= (rule.lostAtLeast ?? 0) &&
    lost <= (rule.lostAtMost ?? Infinity) &&
    battles >= (rule.battlesAtLeast ?? 0)
  );
}

/** Losses, returns, experience and honours. A unit wiped out is gone, and has none but the first. */
export function unitFate(campaign: Campaign, battle: Battle, unit: Unit, dice: Dice): UnitFate {
  const { chain } = campaign;
  const outcome = battle.result?.outcome;
  const fielded = strengthOf(campaign, unit.id);
  const lost = outcome ? lossOf(outcome, unit.id, fielded) : 0;
  const broke = outcome?.casualties.find(({ rosterId }) => rosterId === unit.id)?.broke ?? 0;
  const before = { quality: unit.quality, experience: unit.experience };
  const bare = { unit: unit.id, fielded, lost, broke, before, recruited: 0, diluted: 0 };
  if (lost === fielded) return { ...bare, roll: null, returned: 0, earned: 0, after: before, honours: [] };

  const won = isVictory(campaign, battle);
  const roll = lost > 0 ? rollReturns(campaign, unit, lost, won, dice) : null;
  const { fighting, winning, breaking } = chain.tables.experience;
  const earned = fighting + (won ? winning : 0) + breaking * broke;
  const earlier = campaign.battles.filter(({ aftermath }) =>
    aftermath?.units.some((it) => it.unit === unit.id),
  );
  const deeds = { won, broke, lost, battles: earlier.length + 1 };
  const place = stageOf(chain, battle.stage).place.name;
  const honours = chain.tables.honours
    .filter((rule) => deserves(rule, deeds) && !unit.honours.some(({ id }) => id === rule.id))
    .map(({ id, title }) => ({ id, title: title.split('{place}').join(place) }));
  const after = standingAt(chain, unit.experience + earned);
  return { ...bare, roll, returned: roll?.total ?? 0, earned, after, honours };
}

import { seededDice, type Dice } from '../../core/dice/dice';
import { present } from '../../core/refusal';
import { fieldHolderOf, recordOf } from '../battle/battle';
import type { CampaignBattle, CampaignArmy, Result } from '../record/battle-record';
import { rulesAt, type Campaign } from '../record/campaign';
import type { Tables } from '../tables';

/** A battle as one of its armies had it. */
export interface ArmyInBattle {
  campaign: Campaign;
  battle: CampaignBattle;
  result: Result;
  tables: Tables;
  camp: CampaignArmy;
  won: boolean;
  heldField: boolean;
  /** The enemy held the field. */
  beaten: boolean;
  /** Each unit and hero has dice of its own, so that amending one changes no other's. */
  diceFor(id: string): Dice;
}

export function armyInBattle(
  campaign: Campaign,
  battle: CampaignBattle,
  camp: CampaignArmy,
  dice?: Dice,
): ArmyInBattle {
  const result = present(battle.result, 'result');
  const holder = fieldHolderOf(battle);
  const heldField = holder === camp.sides[0];
  return {
    campaign,
    battle,
    result,
    camp,
    won: recordOf(campaign, battle).winner === camp.sides[0],
    heldField,
    beaten: holder !== null && !heldField,
    tables: rulesAt(campaign, battle.number).tables,
    diceFor: (id) => dice ?? seededDice(`${battle.seed}/aftermath/${id}`),
  };
}

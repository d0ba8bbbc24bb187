import { seededDice, type Dice } from '../../core/dice/dice';
import { present } from '../../core/refusal';
import type { Battle, Camp, Result } from '../battle/battle';
import { rulesAt, type Campaign } from '../campaign';
import type { Tables } from '../tables';

/** A battle as one of its armies had it. */
export interface Day {
  campaign: Campaign;
  battle: Battle;
  result: Result;
  tables: Tables;
  camp: Camp;
  won: boolean;
  beaten: boolean;
  /** Each unit and hero has dice of its own, so that amending one changes no other's. */
  diceFor(id: string): Dice;
}

export function dayOf(campaign: Campaign, battle: Battle, camp: Camp, dice?: Dice): Day {
  const result = present(battle.result, 'result');
  const { winner } = result.outcome;
  const won = winner === camp.sides[0];
  return {
    ...{ campaign, battle, result, camp, won, beaten: winner !== null && !won },
    tables: rulesAt(campaign, battle.number).tables,
    diceFor: (id) => dice ?? seededDice(`${battle.seed}/aftermath/${id}`),
  };
}

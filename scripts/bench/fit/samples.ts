// Experiments on single moves: one unit is given other orders, and the battle is played on from each through the same luck.
import { seededDice } from '@shared/core/dice/dice';
import { positionOf } from '@shared/core/dice/seeded';
import { present } from '@shared/core/refusal';
import type { BattlePlan } from '@shared/core/rules/battle-plan';
import { evolveAll, playOut, type Player } from '@shared/core/rules/play';
import type { Game } from '@shared/core/rules/rules';
import type { SideId } from '@shared/core/side';
import { total } from '@shared/core/totals';
import type { TableState } from '@shared/kit/forces';
import { playerAt } from '@shared/players/levels';
import { eventsOfOwn, Lookahead } from '@shared/players/lookahead';
import type { Battle } from '../ladder/battles';

/** Each is measured from the mean of the orders that were tried for that unit, in usual attacks. */
export interface Sample {
  /** The signs over the whole table, and those that the unit sees for itself. */
  weighed: Record<string, number>;
  glanced: Record<string, number>;
  /** The side's lead in losses, some turns later. */
  lead: number;
}

const [ORDERS_TRIED, TURNS_PLAYED] = [4, 2];

interface Choice {
  view: TableState;
  action: Game['action'];
  plan: BattlePlan;
}

function centred(rows: Record<string, number>[]): Record<string, number>[] {
  const names = [...new Set(rows.flatMap(Object.keys))];
  const meanOf = (name: string): number => total(rows, (row) => row[name] ?? 0) / rows.length;
  return rows.map((row) => Object.fromEntries(names.map((name) => [name, (row[name] ?? 0) - meanOf(name)])));
}

function experiment({ rules }: Battle, { view, action, plan }: Choice, seed: string): Sample[] {
  const [tactics, tabletop] = [present(rules.tactics, 'tactics'), present(rules.tabletop, 'table')];
  const commander = present(tactics.commander, 'commander');
  const [dice, { side }] = [seededDice(seed), action];
  const parts = tactics.parts(view, side, plan).filter(({ piece }) => piece !== undefined);
  const part = parts.length > 0 ? dice.pick(parts) : undefined;
  const others = new Map(part?.vary(action).map((way) => [JSON.stringify(way), way]));
  others.delete(JSON.stringify(action));
  if (!part || others.size === 0) return [];
  const ways = [action, ...dice.shuffle([...others.values()]).slice(0, ORDERS_TRIED - 1)];

  const round = commander.roundIn(view);
  const leadOf = (state: unknown, own: SideId): number =>
    total(tabletop.standings(state), (army) => (army.side === own ? -army.lost : army.lost)) / round;
  const isSearchOver = (_: unknown, now: unknown): boolean =>
    (now as TableState).turn > view.turn + TURNS_PLAYED;
  const measuring = { ...rules, tactics: { ...tactics, evaluate: leadOf, resultOf: leadOf, isSearchOver } };
  const lookahead = new Lookahead(measuring, view, side, dice, undefined, {}, plan);

  const signsOf = (piece?: string): Record<string, number>[] =>
    centred(
      ways.map((way) => {
        const after = evolveAll(rules, view, eventsOfOwn(rules, view, way, dice));
        const signs: Record<string, number> = {};
        for (const { sign, amount } of commander.readings?.(after, side, plan, piece) ?? [])
          signs[sign] = (signs[sign] ?? 0) + amount / round;
        return signs;
      }),
    );
  const [weighed, glanced] = [signsOf(), signsOf(part.piece)];
  return centred(ways.map((way) => ({ lead: lookahead.search(way, 0) }))).map(({ lead = 0 }, at) => ({
    weighed: weighed[at] ?? {},
    glanced: glanced[at] ?? {},
    lead,
  }));
}

/** One experiment at each move of a battle between drilled players. */
export function samplesFrom(battle: Battle, seed: string): Sample[] {
  const choices: Choice[] = [];
  const watched: Player = (rules, view, side, dice, notebook) => {
    const action = playerAt('drilled')(rules, view, side, dice, notebook);
    if (notebook?.plan && notebook.plan.turn > 1)
      choices.push({ view: view as TableState, action, plan: notebook.plan });
    return action;
  };
  playOut(battle.rules, battle.start, positionOf(seed), () => watched);
  return choices.flatMap((choice, at) => experiment(battle, choice, `${seed} ${at}`));
}

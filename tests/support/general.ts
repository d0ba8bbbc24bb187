import { seededDice } from '@shared/core/dice/dice';
import { columnOf, dealtGround, rowOf, stepsBetween, zoneAt } from '@shared/general/ground';
import { entryFor, type Action } from '@shared/general/mind/actions';
import { deploy } from '@shared/general/mind/deployment';
import { usualObjective, type Mission } from '@shared/general/missions';
import { guessPeriod } from '@shared/general/periods';
import type { Battle } from '@shared/general/record/entries';
import { stateOf } from '@shared/general/record/state';
import { checkedSetup, dealtCommander, listOfText, type Setup } from '@shared/general/setup';
import { viewOf, type BattleView, type UnitView } from '@shared/general/shown/view';
import { USUAL_SURPRISES } from '@shared/general/surprise-tables';

/** His list and yours, eight units a side. */
export const LISTS = {
  ancient: [
    '16 Libyan Spearmen\n16 Gallic Warband\n12 Spanish Scutarii\n8 Balearic Slingers\n8 Punic Cavalry\n6 Numidian Horse\n2 Elephants\n10 Archers',
    '16 Hastati\n16 Principes\n8 Triarii\n10 Velites\n8 Equites\n16 Allied Foot\n10 Cretan Archers\n2 Scorpions',
  ],
  musket: [
    '24 1st Ligne\n24 2nd Ligne\n24 Grenadiers\n12 Voltigeurs\n12 Lancers\n12 Cuirassiers\n4 Foot Battery\nGeneral Foy',
    '24 42nd Foot\n24 28th Foot\n24 Guards\n12 Riflemen\n12 Light Dragoons\n12 Scots Greys\n4 Guns\nGeneral Hill',
  ],
  modern: [
    '10 First Platoon\n10 Second Platoon\n10 Panzergrenadiers\n3 MG42 team\n3 Panzer IV\n2 StuG\n3 PaK 40\n2 Armoured Cars',
    '10 A Section\n10 B Section\n10 C Section\n3 Vickers\n3 Shermans\n3 6 pdr\n2 Sniper team\n3 Mortar',
  ],
  future: [
    '10 Tactical Marines\n5 Assault Squad\n5 Terminators\n5 Scouts\n3 Dreadnought\n3 Jetbikes\n4 Hover Tank\nCommander Vex',
    '20 Ork Boyz\n20 Slugga Mob\n10 Troopers\n5 Bikers\n3 Walker\n3 Plasma Cannon\n4 Battle Tank\nWarboss',
  ],
  fantasy: [
    '20 Orc Warriors\n20 Goblin Spearmen\n12 Goblin Archers\n6 Wolf Riders\n3 Trolls\n5 Harpies\n3 Rock Lobber\nShaman',
    '16 Dwarf Warriors\n12 Elven Archers\n16 Halberdiers\n6 Knights\n3 Cannon\n8 Rangers\n2 Baggage\nWizard',
  ],
};

type Given = Partial<Setup> & { lists?: string[]; seed?: string; size?: [number, number] };

export function setupOf({ lists = LISTS.musket, seed = 'one', size = [3, 3], ...more }: Given = {}) {
  const [enemy = [], mine = []] = lists.map(listOfText);
  const period = guessPeriod([...enemy, ...mine].map(({ name }) => name));
  const ground = more.ground ?? dealtGround(...size, seed);
  const mission: Mission = more.mission ?? 'battle';
  const terms = {
    enemy,
    mine,
    period,
    ground,
    crossing: 2,
    mission,
    objective: usualObjective(ground, mission),
  };
  return checkedSetup({
    ...terms,
    commander: dealtCommander(period, seed),
    character: null,
    surprises: USUAL_SURPRISES,
    ...more,
  });
}

/** A battle in memory. */
export function tableOf(given: Given = {}) {
  const [setup, seed] = [setupOf(given), given.seed ?? 'one'];
  const battle: Battle = { setup, seed, entries: [deploy(setup, seed)], retaken: 0 };
  return {
    battle,
    get state() {
      return stateOf(battle);
    },
    get view() {
      return viewOf(stateOf(battle));
    },
    act(action: Action) {
      battle.entries.push(entryFor(battle, action));
      return viewOf(stateOf(battle));
    },
  };
}

/**
 * What a player might enter after one of his turns, from the view alone. He answers every question and goes for the
 * nearest unit. Half of the units that are attacked, shot at or in a zone with the other side lose something.
 */
export function playersTurn(view: BattleView, seed: string): Action[] {
  const dice = seededDice(`${seed} player ${view.turn}`);
  const onTable = view.units.filter((unit): unit is UnitView & { zone: string } => unit.zone !== null);
  const [his = [], yours = []] = ['enemy', 'mine'].map((army) =>
    onTable.filter((unit) => unit.army === army),
  );
  const answers = view.questions.map((_, question): Action => ({
    type: 'answer',
    question,
    yes: dice.pick([true, false]),
  }));
  const waits = view.mission === 'attack' || view.mission === 'breakthrough';
  const moves = yours.flatMap(({ id, kind, zone: from }): Action[] => {
    const to = his.toSorted((a, b) => stepsBetween(from, a.zone) - stepsBetween(from, b.zone))[0]?.zone;
    if (view.turn <= 3 || !to || to === from || kind === 'guns' || kind === 'baggage') return [];
    const zone = zoneAt(
      columnOf(from) + Math.sign(columnOf(to) - columnOf(from)),
      rowOf(from) + Math.sign(rowOf(to) - rowOf(from)),
    );
    return dice.pick([true, false, !waits && view.turn % 2 === 0]) ? [{ type: 'mark', unit: id, zone }] : [];
  });
  if (view.turn === 2 && !waits && view.canAdvance) moves.push({ type: 'advance' });
  const attacked = view.orders
    .filter(({ order }) => ['charge', 'fight', 'shoot', 'skirmish', 'hold'].includes(order))
    .map(({ target }) => target);
  const isInDanger = (unit: UnitView) =>
    unit.army === 'mine' ? attacked.includes(unit.id) : yours.some(({ zone }) => zone === unit.zone);
  const losses = onTable
    .filter((unit) => isInDanger(unit) && dice.pick([true, unit.kind !== 'leader', false, false]))
    .map(({ id, strength, fullStrength }): Action => ({
      type: 'mark',
      unit: id,
      lost: Math.min(strength, 6, Math.ceil(fullStrength * dice.pick([0.1, 0.2, 0.3]))),
    }));
  return [...answers, ...losses, ...moves];
}

import type { Livery } from '../core/side';
import type { Armoury, ArmyList, Entry } from '../kit/armoury';
import type { Reinforcement } from '../kit/scenario';
import { allUnits, findEntry, wholeArmy, withArmy, withUnits, type ArmyIndex, type Setup } from './draft';
import { withMember } from './form';
import { enlisted, recruit } from './roster';

const SPARE_COLOURS = ['#1f5fd0', '#f0b81c', '#c8281e'];

function areAlike(a: string, b: string): boolean {
  const channel = (colour: string, at: number): number => parseInt(colour.slice(at, at + 2), 16);
  return Math.hypot(...[1, 3, 5].map((at) => channel(a, at) - channel(b, at))) < 85;
}

/** The livery, changed only in what would let it be taken for the enemy's. */
function toldApart(own: Livery, enemy: Livery): Livery {
  return {
    name: own.name === enemy.name ? `Rival ${own.name}`.slice(0, 120) : own.name,
    colour: [own.colour, ...SPARE_COLOURS].find((colour) => !areAlike(colour, enemy.colour)) ?? own.colour,
    emblem: own.emblem !== enemy.emblem ? own.emblem : enemy.emblem === 'moon' ? 'sun' : 'moon',
  };
}

/** One side's army gives way to a list, with its name and colours. The side keeps its id, edge and zone. */
export function withList(armoury: Armoury, setup: Setup, army: ArmyIndex, list: ArmyList): Setup {
  const other = army === 0 ? 1 : 0;
  const [own, enemy] = [setup.armies[army], setup.armies[other]];
  const mustered = { units: enlisted(armoury, list.units, allUnits(setup)), reinforcements: [] };
  const { name, colour, emblem } = list.side;
  if (wholeArmy(enemy).length > 0)
    return withArmy(setup, army, { ...mustered, side: { ...own.side, ...toldApart(list.side, enemy.side) } });
  // An army that has yet to be raised gives up its colours to one that has them by right.
  const yielded = withArmy(setup, other, { side: { ...enemy.side, ...toldApart(enemy.side, list.side) } });
  return withArmy(yielded, army, { ...mustered, side: { ...own.side, name, colour, emblem } });
}

export function withRecruit(armoury: Armoury, setup: Setup, army: ArmyIndex, like: Entry): [Setup, Entry] {
  const unit = recruit(armoury, like, wholeArmy(setup.armies[army]), allUnits(setup));
  return [withArmy(setup, army, { units: [...setup.armies[army].units, unit] }), unit];
}

export function withWave(setup: Setup, army: ArmyIndex, index: number, wave: Reinforcement<Entry>): Setup {
  return withArmy(setup, army, {
    reinforcements: setup.armies[army].reinforcements?.with(index, wave) ?? [],
  });
}

/** Has a unit start on the table, come with one of its army's waves, or come in a wave of its own. */
export function withArrival(setup: Setup, id: string, wave: number | 'start' | 'new'): Setup {
  const found = findEntry(setup, id);
  if (!found || wave === (found.wave ?? 'start')) return setup;
  const unit = withMember(found.entry, 'at', undefined);
  const { units, reinforcements = [] } = setup.armies[found.army];
  const turn = Math.min(200, Math.max(2, ...reinforcements.map((late) => late.turn)) + 1);
  const joined = withArmy(setup, found.army, {
    units: wave === 'start' ? [...units, unit] : units,
    reinforcements: [
      ...reinforcements.map((late, index) =>
        index === wave ? { ...late, units: [...late.units, unit] } : late,
      ),
      ...(wave === 'new' ? [{ turn, units: [unit] }] : []),
    ],
  });
  return withUnits(joined, (other) => (other === found.entry ? [] : other));
}

/** The army's units give up their places, and stand in the ready line. */
export function linedUp(setup: Setup, army: ArmyIndex): Setup {
  return withArmy(setup, army, {
    units: setup.armies[army].units.map((unit) => withMember(unit, 'at', undefined)),
  });
}

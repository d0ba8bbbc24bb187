import type { OptionValues } from '../core/options';
import type { Armoury } from '../kit/armoury';
import { briefingOn } from '../kit/briefing';
import type { Place, Term } from '../kit/victory';
import { CELL, settled } from '../space/grid';
import { clamp, pointOf, type Point } from '../space/pose';
import type { Table } from '../space/terrain';
import { wholeArmy, type Setup } from './draft';
import { heroesIn } from './roster';

export const TERM_TITLES: Record<Term['kind'], string> = {
  break: 'Break the enemy',
  hold: 'Hold a place',
  leave: 'Leave by an edge',
  kill: 'Kill a hero',
  protect: 'Protect a hero',
  survive: 'Survive',
};

/** An objective's radius goes by half inches. On a grid it takes in its own cell, or whole cells round that. */
export function radiusOn({ grid }: Table, inches: number): number {
  return grid
    ? clamp(Math.floor(inches / CELL + 0.25) * CELL, CELL / 2, 60)
    : clamp(Math.round(inches * 2) / 2, 0.5, 60);
}

export function placeAt({ victory, table }: Setup, at: Point): Place {
  const names = victory.flatMap((term) => (term.kind === 'hold' ? term.name : []));
  let number = 1;
  while (names.includes(`Objective ${number}`)) number++;
  return {
    kind: 'hold',
    name: `Objective ${number}`,
    at: pointOf(settled(table, { ...at, facing: 0 })),
    radius: 3,
    points: 1,
  };
}

/** A term as it begins, for the first army. */
export function newTerm(setup: Setup, kind: Term['kind']): Term {
  const [own, enemy] = setup.armies;
  const side = own.side.id;
  if (kind === 'hold') return placeAt(setup, { x: setup.table.width / 2, y: setup.table.depth / 2 });
  if (kind === 'leave') return { kind, side, edge: enemy.edge, share: 0.25 };
  if (kind === 'kill') return { kind, side };
  return kind === 'break' ? { kind } : { kind, side, points: 1 };
}

/** The army in which the hero of a term must be. */
export function ownerOfHero(
  { armies }: Setup,
  { kind, side }: { kind: 'kill' | 'protect'; side: string },
): Setup['armies'][0] {
  return armies[(armies[0].side.id === side) === (kind === 'protect') ? 0 : 1];
}

/** The last turn: the scenario's own, unless the rule set's `turnLimit` option is earlier. */
export function lastTurnOf({ turnLimit = Infinity }: Setup, options: OptionValues): number {
  return Math.min(turnLimit, typeof options.turnLimit === 'number' ? options.turnLimit : Infinity);
}

/** As a briefing would put it. `options` are the whole set, defaults included. */
export function termInWords(armoury: Armoury, setup: Setup, options: OptionValues, term: Term): string {
  if (term.kind === 'break') return 'An army that reaches its breaking point has lost.';
  const heroes = setup.armies.flatMap((army) =>
    heroesIn(armoury, wholeArmy(army)).map(({ id, name }) => ({ id, name, side: army.side.id })),
  );
  const state = { ...setup, camps: setup.armies, units: [], turn: 0, verdict: null };
  return briefingOn({ ...state, turnLimit: lastTurnOf(setup, options) }, term, {
    measure: 'strength',
    breakAt: 1,
    heroes,
  });
}

import type { Armoury, Entry } from '../kit/armoury';
import { drawUp, noRoom, withPlaced, type DeploymentRules } from '../kit/deployment';
import { isFighting, type TableState, type TableUnit } from '../kit/forces';
import type { Piece } from '../scene/table/piece';
import { settled } from '../space/grid';
import type { Footing } from '../space/ground';
import { BOTH, type ArmyIndex, type Setup } from './draft';

/** A unit where it would stand if the battle began now. */
export interface DeployedUnit extends TableUnit {
  entry: Entry;
  army: ArmyIndex;
  footing: Footing;
}

export interface DeployedArmies {
  standing: DeployedUnit[];
  /** Those for whom the ready line has no room. */
  leftOut: DeployedUnit[];
}

/** Puts the armies down as the rules will, except that it carries on past a unit that could not stand there. */
export function deployedArmies(armoury: Armoury, { table, armies }: Setup): DeployedArmies {
  const units = BOTH.flatMap((army) =>
    armies[army].units.map((entry): DeployedUnit => {
      const { width, depth } = armoury.figures(entry);
      return {
        ...settled(table, entry.at ?? { x: 0, y: 0, facing: 0 }),
        id: entry.id,
        name: entry.name,
        side: armies[army].side.id,
        width,
        depth,
        entry,
        army,
        status: entry.at ? 'fighting' : 'awaited',
        arrival: null,
        footing: armoury.footing(entry),
      };
    }),
  );
  const drill: DeploymentRules<TableState<DeployedUnit>> = {
    surroundingsOf(state, { footing }) {
      const pieces = state.units.filter(isFighting);
      return { table, footing, pieces, solid: pieces };
    },
    distanceFromCentre: ({ entry }) => armoury.station(entry),
    blockedBy: noRoom,
  };
  let state: TableState<DeployedUnit> = {
    table,
    camps: armies,
    units,
    victory: [],
    turnLimit: 1,
    turn: 0,
    verdict: null,
  };
  for (const army of BOTH) {
    const waiting = units.filter((unit) => unit.army === army && !isFighting(unit));
    state = withPlaced(
      state,
      drawUp(drill, state, waiting, () => [armies[army].zone, armies[army].edge]),
    );
  }
  return {
    standing: state.units.filter(isFighting),
    leftOut: state.units.filter((unit) => !isFighting(unit)),
  };
}

export function piecesOn(armoury: Armoury, { armies }: Setup, { standing }: DeployedArmies): Piece[] {
  return standing.map(({ id, name, x, y, facing, entry, army }) => ({
    ...armoury.figures(entry),
    id,
    name,
    x,
    y,
    facing,
    livery: armies[army].side,
    markers: entry.hero ? [{ kind: 'hero' }] : [],
    attached: [],
  }));
}

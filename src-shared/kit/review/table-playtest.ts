import { zonesOf } from '../../space/random-table';
import type { Entry } from '../armoury';
import type { TableState, TableUnit } from '../forces';
import type { PlaytestSupport } from '../playtest';
import { OURS, THEIRS } from '../rulebook-diagram';
import type { BattleSetup } from '../scenario';
import type { TableGame, Tabletop } from '../tabletop';
import { leadIn } from './turning-points';

/** What a playtest reads off any table: the units, the turn, and which army is further from breaking. */
export function tableStudy<G extends TableGame>(
  tabletop: Tabletop<G['state']>,
  tagsOf: (unit: G['state']['units'][number]) => string[],
): Pick<PlaytestSupport<G>, 'pieces' | 'turn' | 'leaders'> {
  return {
    pieces: (state) =>
      state.units.map((unit) => ({
        id: unit.id,
        name: unit.name,
        side: unit.side,
        strength: unit.status === 'lost' ? 0 : tabletop.strength(state, unit.id).left,
        tags: tagsOf(unit),
      })),
    turn: (state) => state.turn,
    leaders(state) {
      const lead = leadIn(tabletop as Tabletop<TableGame['state']>, state);
      return state.camps
        .filter((_, index) => (index === 0 ? lead >= 0 : lead <= 0))
        .map(({ side }) => side.id);
    },
  };
}

const BARE = { width: 72, depth: 48, zoneDepth: 22 };

/** Two units alone on a bare table, front to front. Their ids are `first` and `second`. */
export function faceOff<Unit extends Entry, State extends TableState<TableUnit & { turn: object }>>(
  start: (battle: BattleSetup<Unit>) => State,
  [first, second]: readonly [Unit, Unit],
  charging: boolean,
): State {
  const zones = zonesOf(BARE);
  const state = start({
    table: { width: BARE.width, depth: BARE.depth, terrain: [] },
    armies: [
      {
        side: { id: 'south', name: 'South', ...OURS },
        edge: 'south',
        zone: zones.south,
        units: [{ ...first, id: 'first' }],
      },
      {
        side: { id: 'north', name: 'North', ...THEIRS },
        edge: 'north',
        zone: zones.north,
        units: [{ ...second, id: 'second' }],
      },
    ],
    victory: [],
  });
  const units = state.units.map((unit) => {
    const way = unit.id === 'first' ? 1 : -1;
    const turn = { ...unit.turn, charged: charging && way > 0 };
    return {
      ...unit,
      x: BARE.width / 2,
      y: (BARE.depth + way * unit.depth) / 2,
      facing: way > 0 ? 0 : 180,
      turn,
    };
  });
  return { ...state, units };
}

/** The `troops` words for a list of troop types. */
export function typeTags(types: readonly { id: string; name: string }[]): Record<string, string> {
  return Object.fromEntries(types.map(({ id, name }) => [typeTag(id), `the troop type ${name}`]));
}

export function typeTag(id: string): string {
  return `type-${id}`;
}

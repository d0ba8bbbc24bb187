import { readFileSync } from 'node:fs';
import { stringify } from 'yaml';
import { scriptedDice } from '@shared/core/dice/dice';
import { startingState } from '@shared/core/match/loop';
import { evolveAll } from '@shared/core/rules/play';
import { compileText } from '@shared/engine/compile';
import { cellsOf } from '@shared/space/grid';
import { plot } from '@shared/space/outlines';

export const EXAMPLES = ['hedgerows', 'river-line', 'spearpoint'];

export const exampleText = (id) => readFileSync(`tests/support/games/${id}.yaml`, 'utf8');
export const example = (id) => compileText(exampleText(id), id);

/** A small game on squares, with any of its parts replaced. */
export function gameText(parts = {}) {
  return stringify({
    format: 1,
    id: 'trial',
    name: 'Trial',
    ground: { kind: 'squares', size: [8, 8] },
    troops: {
      Foot: { strength: 4, move: 2, tags: ['foot'] },
      Horse: { strength: 4, move: 3, tags: ['mounted'] },
    },
    turn: { order: { kind: 'sides' } },
    actions: { go: MOVE, hit: attack([{ when: 'die >= 4', target: { loses: 1 } }]) },
    victory: { breakAt: 0.5, turns: 10 },
    armies: { Host: { Foot: 3, Horse: 1 } },
    ...parts,
  });
}

export const MOVE = { kind: 'move', distance: 'unit.move' };
export const attack = (results, more = {}) => ({
  kind: 'attack',
  range: 'contact',
  rolls: { die: {} },
  results,
  ...more,
});
export const game = (parts = {}) => compileText(gameText(parts), 'trial');

/**
 * A battle that is played by hand. A unit is `[id, troop, x, y, facing]` and terrain `[kind, x, y, width, depth]`, in cells
 * on a grid. South has the first turn.
 */
export class Trial {
  state;
  events = [];

  constructor(
    readonly rules,
    { south, north, terrain = [], victory = [{ kind: 'break' }], faces = [], late = [] },
  ) {
    const { setup } = rules.scenarios[0];
    const entries = (units, usual) =>
      units.map(([id, troop, x, y, facing = usual]) => ({
        id,
        name: id,
        troop,
        quality: 'trained',
        ...(x !== undefined && { at: { ...this.place(x, y), facing } }),
      }));
    const features = terrain.map(([kind, x, y, width = 2.5, depth = 2.5]) => ({
      kind,
      outline: plot(this.place(x, y).x, this.place(x, y).y, width, depth),
    }));
    const armies = [
      {
        ...setup.armies[0],
        units: entries(south, 0),
        reinforcements: late.length > 0 ? [{ turn: 2, units: entries(late, 0) }] : [],
      },
      { ...setup.armies[1], units: entries(north, 180) },
    ];
    this.state = startingState(rules, {
      setup: { table: { ...setup.table, terrain: features }, armies, victory },
    });
    this.give({ type: 'beginBattle', side: 'south' });
    this.give(
      { type: 'beginBattle', side: 'north' },
      rules.game.order.kind === 'draw' ? faces : [6, 1, ...faces],
    );
  }

  place(x, y) {
    const { grid } = this.rules.game.table;
    return grid ? cellsOf(grid).centreOf(y * grid.columns + x) : { x, y };
  }

  unit(id) {
    return this.state.units.find((unit) => unit.id === id);
  }

  get chooser() {
    return this.rules.pending(this.state).sides?.[0] ?? null;
  }

  /** Gives an order and plays on to the next choice. Gives the code of its refusal, or null. */
  give(order, faces = []) {
    const dice = scriptedDice(faces);
    const decision = this.rules.decide(this.state, { side: this.chooser, ...order }, dice);
    if ('refusal' in decision) return decision.refusal.code;
    for (let { events } = decision; ; events = this.rules.step(this.state, dice)) {
      this.events.push(...events);
      this.state = evolveAll(this.rules, this.state, events);
      if (this.rules.pending(this.state).kind !== 'step') return null;
    }
  }

  move(unit, x, y, { facing = this.unit(unit).facing, action = 'go', faces = [] } = {}) {
    return this.give(
      { type: 'reposition', action, moves: [{ unit, to: { ...this.place(x, y), facing } }] },
      faces,
    );
  }

  use(unit, action, target, ...faces) {
    return this.give({ type: 'use', unit, action, target }, faces);
  }

  endPhase(...faces) {
    return this.give({ type: 'endPhase' }, faces);
  }
}

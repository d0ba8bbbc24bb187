import type { Entry } from '../../kit/armoury';
import type { Catalog } from '../../kit/rule-sets/catalog';
import type { Term } from '../../kit/victory';
import { wholeArmy, type ArmyIndex, type Draft } from '../../sandbox/draft';
import { idsOf } from '../../sandbox/roster';
import { randomTable } from '../../space/random-table';
import type { Spot } from '../chart';
import { waysFrom, type Chain, type Road, type Stage, type Way } from '../template/chain';
import { onChart } from './chart-edits';
import { freeNumber, newcomers, redrawn } from './plan';

export const RESULTS = ['won', 'lost'] as const;

type Field = Pick<Stage, 'table' | 'own' | 'enemy' | 'victory' | 'turnLimit'>;

/** A scenario's table, terms and enemy. The chain's army stands in for the scenario's army `ours`. */
function fieldOf(catalog: Catalog, chain: Chain, { setup }: Draft, ours: ArmyIndex): Field {
  const [own, foe] = [setup.armies[ours], setup.armies[ours === 0 ? 1 : 0]];
  const written = wholeArmy(foe);
  const fresh = newcomers(catalog, chain, written);
  const copies = (units: readonly Entry[]): Entry[] =>
    units.map((unit) => ({ ...(fresh[written.indexOf(unit)] ?? unit), ...(unit.at && { at: unit.at }) }));
  const victory = setup.victory.map((term): Term => {
    if (!('side' in term)) return term;
    const side = term.side === own.side.id ? chain.side.id : chain.enemy.id;
    if (term.kind !== 'kill' && term.kind !== 'protect') return { ...term, side };
    // A hero of the army that is replaced is not there, so the term falls on whoever leads.
    const { hero: named = '', ...rest } = term;
    const hero = idsOf(fresh)[idsOf(written).indexOf(named)];
    return { ...rest, side, ...(hero && { hero }) };
  });
  const reinforcements = (foe.reinforcements ?? []).map((wave) => ({ ...wave, units: copies(wave.units) }));
  return {
    table: setup.table,
    turnLimit: setup.turnLimit,
    victory,
    own: { edge: own.edge, zone: own.zone },
    enemy: { edge: foe.edge, zone: foe.zone, units: copies(foe.units), reinforcements },
  };
}

/** A road's list of enemies who stay away belongs to the battle that it led to. */
export function reroute(road: Way, to: string): void {
  road.to = to;
  if (road.twist) road.twist.enemyLoses = [];
}

function roadsTo({ stages }: Chain, id: string): Way[] {
  return stages.flatMap(waysFrom).filter(({ to }) => to === id);
}

/** Left to right, and back again on the next line. */
function spotFor({ chart, stages }: Chain): Spot {
  const [line, step] = [Math.floor(stages.length / 4) % 3, stages.length % 4];
  const across = 0.16 + 0.22 * (line % 2 === 0 ? step : 3 - step);
  return onChart(chart, [chart.width * across, chart.height * (0.28 + 0.22 * line + 0.07 * (step % 2))]);
}

/**
 * A new last battle, which victory in the one before now leads to. A chain with no army yet takes the scenario's,
 * and the colours of both sides.
 */
export function withBattle(
  catalog: Catalog,
  chain: Chain,
  name: string,
  draft: Draft,
  ours: ArmyIndex,
): Chain {
  return redrawn(chain, (copy) => {
    const { armies } = draft.setup;
    if (copy.roster.length === 0) {
      copy.roster = newcomers(catalog, copy, wholeArmy(armies[ours]));
      copy.mostUnits = Math.max(copy.mostUnits, copy.roster.length);
      copy.side = { ...armies[ours].side, id: copy.side.id };
      copy.enemy = { ...armies[ours === 0 ? 1 : 0].side, id: copy.enemy.id };
    }
    const id = `battle-${freeNumber('battle', copy.stages)}`;
    const home = (won: boolean): Road => {
      const to = copy.endings.find((ending) => ending.won === won)?.id ?? '';
      return { to, text: '', replacements: 0, recruits: [] };
    };
    const where = randomTable(`${name} ${id}`, catalog.armoury(copy.rules).table).name;
    const last = copy.stages.at(-1);
    if (last) reroute(last.won, id);
    copy.stages.push({
      id,
      name,
      place: { name: where, at: spotFor(copy), label: 'below' },
      briefing: draft.description,
      ...fieldOf(catalog, copy, draft, ours),
      won: home(true),
      lost: home(false),
    });
  });
}

/** The battle keeps its name, its place and its roads, and is fought as another scenario. */
export function withScenario(
  catalog: Catalog,
  chain: Chain,
  id: string,
  draft: Draft,
  ours: ArmyIndex,
): Chain {
  return redrawn(chain, (copy) => {
    copy.stages = copy.stages.map((stage) =>
      stage.id === id ? { ...stage, ...fieldOf(catalog, copy, draft, ours) } : stage,
    );
    for (const road of roadsTo(copy, id)) reroute(road, id);
  });
}

/** Roads that led to it go on to where victory in it led. */
export function withoutBattle(chain: Chain, id: string): Chain {
  return redrawn(chain, (copy) => {
    const onward = copy.stages.find((stage) => stage.id === id)?.won.to ?? '';
    for (const road of roadsTo(copy, id)) reroute(road, onward);
    copy.stages = copy.stages.filter((stage) => stage.id !== id);
  });
}

/** Where a road from a battle may lead: never back, so that every campaign ends. */
export function goalsFrom({ stages, endings }: Chain, index: number): { value: string; label: string }[] {
  return [
    ...stages.map(({ id, name }, at) => ({ value: id, label: `${at + 1}. ${name}` })).slice(index + 1),
    ...endings.map(({ id, name }) => ({ value: id, label: `The end: ${name}` })),
  ];
}

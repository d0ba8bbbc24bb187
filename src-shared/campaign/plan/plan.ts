import { z } from 'zod';
import { Refused } from '../../core/refusal';
import { checked } from '../../core/schemas';
import { counted, idFrom } from '../../core/words';
import type { Entry } from '../../kit/armoury';
import { isCampaignGame, type Catalog } from '../../kit/rule-sets/catalog';
import { enlisted, heroesIn, idsOf } from '../../sandbox/roster';
import { REAL_TABLE, type PaperUnit } from '../real-table';
import { chainSchema, waysFrom, type Chain } from '../template/chain';
import { faultsOf } from '../template/faults';
import { mapSchema, type WarMap } from '../template/map';

/** A chain or a map in the editor. It is kept whether or not it can be played yet. */
export type Plan = Chain | WarMap;

/** The part of a plan's story that holds the user's picture of the country. */
export const PICTURE_PART = 'map';

const planSchema = z.discriminatedUnion('shape', [chainSchema, mapSchema]);

export function checkedPlan(catalog: Catalog, plan: unknown): Plan {
  const what = 'The plan cannot be saved';
  const formed = checked(planSchema, plan, what);
  if (formed.shape === 'map' && formed.rules === REAL_TABLE) return formed;
  const rules = catalog.findRuleSet(formed.rules);
  if (rules && isCampaignGame(rules)) return { ...formed, rules: rules.id };
  throw new Refused('invalid', `${what}: no campaign can be fought under "${formed.rules}".`);
}

/** A changed copy. The plan itself is left as it was, for undo. */
export function redrawn<Drawn extends Plan>(plan: Drawn, change: (copy: Drawn) => unknown): Drawn {
  const copy = JSON.parse(JSON.stringify(plan)) as Drawn;
  change(copy);
  return copy;
}

export function planInWords(catalog: Catalog, plan: Plan): string {
  const size =
    plan.shape === 'map'
      ? `map of ${counted(plan.places.length, 'place')}`
      : `chain of ${counted(plan.stages.length, 'battle')}`;
  return faultsOf(catalog, plan).length > 0 ? `Not ready to play: a ${size}` : `A ${size}`;
}

export function entriesIn(plan: Plan): Entry[] {
  if (plan.shape === 'map')
    return [
      ...plan.powers.flatMap(({ forces, levies }) => [...forces.flatMap(({ units }) => units), ...levies]),
      ...plan.places.flatMap(({ oath }) => oath?.units ?? []),
    ];
  return [
    ...plan.roster,
    ...(plan.hirelings ?? []),
    ...plan.stages.flatMap(({ enemy, ...roads }) => [
      ...[enemy, ...enemy.reinforcements].flatMap(({ units }) => units),
      ...waysFrom(roads).flatMap(({ recruits, twist }) => [...recruits, ...(twist?.enemyGains ?? [])]),
    ]),
  ];
}

/** Copies of units, with ids that nothing in the plan has. */
export function newcomers(catalog: Catalog, plan: Plan, units: readonly Entry[]): Entry[] {
  return enlisted(catalog.armoury(plan.rules), units, entriesIn(plan));
}

/** An id made from a name, which nothing in the plan has, nor is among those `taken`. */
export function paperId(plan: Plan, name: string, taken: readonly string[] = []): string {
  const stem = idFrom(name).slice(0, 80) || 'unit';
  const ids = [...idsOf(entriesIn(plan)), ...taken].map((id) => ({ id }));
  return ids.some(({ id }) => id === stem) ? `${stem}-${freeNumber(stem, ids)}` : stem;
}

export function paperNewcomers(plan: Plan, units: readonly PaperUnit[]): PaperUnit[] {
  const fresh: PaperUnit[] = [];
  for (const unit of units) fresh.push({ ...unit, id: paperId(plan, unit.name, idsOf(fresh)) });
  return fresh;
}

/** Those who march with one of these units, and those who are units themselves. */
export function heroesAmong(
  catalog: Catalog,
  { rules }: Plan,
  units: readonly Entry[],
): { id: string; name: string }[] {
  if (rules !== REAL_TABLE) return heroesIn(catalog.armoury(rules), units);
  return units.flatMap((unit) => ((unit as PaperUnit).isHero ? unit : (unit.hero ?? [])));
}

/** What is known of a hero goes with him, or the next to be given his id would inherit it. */
export function withoutStrayLore(plan: Plan): Plan {
  const ids = idsOf(entriesIn(plan));
  const lore = plan.lore
    .filter(({ hero }) => ids.includes(hero))
    .map((known) => (known.heir && !ids.includes(known.heir) ? { ...known, heir: undefined } : known));
  return { ...plan, lore };
}

/** The lowest number that gives `<stem>-<number>` as an id that none of these has. */
export function freeNumber(stem: string, taken: readonly { id: string }[]): number {
  let number = 1;
  while (taken.some(({ id }) => id === `${stem}-${number}`)) number++;
  return number;
}

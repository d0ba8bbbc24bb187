import { z } from 'zod';
import { present, Refused } from '../../core/refusal';
import { idSchema } from '../../core/schemas';
import { best } from '../../core/totals';
import { listed } from '../../core/words';
import type { Entry } from '../../kit/armoury';
import type { Catalog } from '../../kit/rule-sets/catalog';
import type { Army } from '../../kit/scenario';
import type { Setup } from '../../sandbox/draft';
import { GROUNDS, randomTable } from '../../space/random-table';
import { battleAt, battleInHand, campOf, countedBattles, withBattle } from '../battle/battle';
import { coloursOf, lineUp, takingTheField } from '../battle/line-up';
import { requireNoDuel } from '../duels/duel';
import type { CampaignBattle, CampaignArmy } from '../record/battle-record';
import { armyOf, strengthOf } from '../record/books';
import { requireUnfinished, sideOf, unitOf, type Campaign } from '../record/campaign';
import { fillRanks } from '../record/enlisting';
import type { LogWriter } from '../record/log-writer';
import { rulesOf } from '../rule-sets';

/** A club's battle, before it is fought. */
export const fixtureSchema = z.object({
  name: z.string().trim().max(120).default(''),
  date: z.iso.date().nullable().default(null),
  ground: z.enum(GROUNDS).nullable().default(null),
  camps: z
    .array(z.tuple([idSchema], idSchema))
    .min(2, 'a battle needs at least two armies')
    .max(12),
  /** Units and heroes that stay at home. */
  absent: z.array(idSchema).default([]),
});
export type Fixture = z.infer<typeof fixtureSchema>;

/** The camps of a fixture, with all who can fight and have not been left at home. */
export function campsOf(
  catalog: Catalog,
  campaign: Campaign,
  { camps, absent }: Pick<Fixture, 'camps' | 'absent'>,
): CampaignArmy[] {
  const comes = ({ id }: { id: string }): boolean => !absent.includes(id);
  return camps.map((sides) => {
    const units = sides.flatMap((side) => armyOf(campaign, side)).filter(comes);
    const heroes = campaign.heroes.filter((hero) => sides.includes(hero.side) && comes(hero));
    const members = [...campaign.units, ...campaign.heroes].filter(({ side }) => sides.includes(side));
    const atHome = members.filter((member) => !comes(member)).map(({ id }) => id);
    return { ...takingTheField(catalog, campaign, campOf(sides, units, heroes)), absent: atHome };
  });
}

export function requireEachOnce(campaign: Campaign, camps: Fixture['camps']): void {
  const sides = camps.flat().map((id) => sideOf(campaign, id));
  const twice = sides.find((side, index) => sides.indexOf(side) !== index);
  if (twice) throw new Refused('named-twice', `${twice.name} cannot be in the battle twice.`);
}

/** "Ann and Cy v Bob", for a battle that was given no name. */
export function fixtureName(campaign: Campaign, camps: Fixture['camps']): string {
  const armies = camps.map((camp) => listed(camp.map((id) => sideOf(campaign, id).name)));
  return armies.join(' v ').slice(0, 120);
}

export function arrange(catalog: Catalog, campaign: Campaign, fixture: Fixture): Campaign {
  requireUnfinished(campaign);
  requireNoDuel(campaign);
  if (campaign.template.shape !== 'open')
    throw new Refused(
      'not-open',
      `Battles cannot be arranged in ${campaign.name}: they follow from its course.`,
    );
  const waiting = battleInHand(campaign);
  if (waiting) throw new Refused('under-way', `${waiting.name} has to be finished or called off first.`);
  requireEachOnce(campaign, fixture.camps);
  const meeting = {
    name: fixture.name || fixtureName(campaign, fixture.camps),
    where: '',
    place: fixture.ground,
    date: fixture.date,
    camps: campsOf(catalog, campaign, fixture),
  };
  return withBattle(campaign, battleAt(campaign, meeting));
}

/** The two sides with armies that have met least, and among those the two that have fought least. */
export function nextFixture(campaign: Campaign): Fixture | null {
  const able = campaign.sides.filter(({ id, retired }) => !retired && armyOf(campaign, id).length > 0);
  const pairs = able.flatMap(({ id }, index) =>
    able.slice(index + 1).map((other) => [id, other.id] as const),
  );
  const battles = countedBattles(campaign);
  const fought = (...ids: string[]): number =>
    battles.filter(({ camps }) => ids.every((id) => camps.some(({ sides }) => sides.includes(id)))).length;
  const pair = best(pairs, ([a, b]) => -(fought(a, b) * 1000 + fought(a) + fought(b)));
  if (!pair) return null;
  const [south, north] = fought(...pair) % 2 === 0 ? pair : [pair[1], pair[0]];
  return { name: '', date: null, ground: null, camps: [[south], [north]], absent: [] };
}

export function fixtureSetup(catalog: Catalog, campaign: Campaign, battle: CampaignBattle): Setup {
  const ground = GROUNDS.find((known) => known === battle.place);
  const { table, zones } = randomTable(battle.seed, catalog.armoury(campaign.template.rules).table, ground);
  const army = (index: number, edge: 'north' | 'south'): Army<Entry> => {
    const camp = present(battle.camps[index], 'army');
    return {
      side: coloursOf(campaign, camp),
      edge,
      zone: zones[edge],
      units: lineUp(catalog, campaign, camp),
    };
  };
  return { table, armies: [army(0, 'south'), army(1, 'north')], victory: [{ kind: 'break' }] };
}

/** Under built-in rules each unit that survives gains a quarter of its strength. */
export function restClub(catalog: Catalog, writer: LogWriter, { camps }: CampaignBattle): void {
  const { campaign } = writer;
  if (!rulesOf(catalog, campaign.template)) return;
  const units = camps.flatMap((camp) => camp.units).map((id) => unitOf(campaign, id));
  for (const [side, own] of Map.groupBy(units, (unit) => unit.side)) {
    const shares = own.map(({ id, fullStrength }): [string, number] => {
      const strength = strengthOf(campaign, id);
      return [id, strength > 0 ? Math.min(fullStrength - strength, Math.ceil(fullStrength / 4)) : 0];
    });
    fillRanks(catalog, writer, side, new Map(shares));
  }
}

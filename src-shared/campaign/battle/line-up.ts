import type { Side } from '../../core/side';
import { listed } from '../../core/words';
import type { Entry } from '../../kit/armoury';
import type { RosterUnit } from '../../kit/campaign-support';
import type { Catalog } from '../../kit/rule-sets/catalog';
import type { CampaignArmy } from '../record/battle-record';
import { strengthOf } from '../record/books';
import { heroOf, sideOf, unitOf, type Campaign, type Hero, type Unit } from '../record/campaign';
import { mustered } from '../record/heroes';
import { campaignSupportOf } from '../rule-sets';

export function onRoster(campaign: Campaign, { id, name, profile, quality }: Unit): RosterUnit {
  return { id, name, profile, quality, strength: strengthOf(campaign, id) };
}

/**
 * Units and fit heroes as their rule set fields them, each once. A hero rides with his own unit while it is above half
 * strength, or else with the senior one that is. With nobody to ride with he stands alone, or if he cannot, stays behind.
 */
export function entriesOf(
  catalog: Catalog,
  campaign: Campaign,
  units: readonly Unit[],
  heroes: readonly Hero[],
): Entry[] {
  const campaignSupport = campaignSupportOf(catalog, campaign.template);
  const entries = new Map(units.map((unit) => [unit.id, campaignSupport.field(onRoster(campaign, unit))]));
  const sturdy = units.filter(({ id, fullStrength }) => strengthOf(campaign, id) * 2 > fullStrength);

  /** Whether one of these would take him. Null stands for going alone. */
  const place = (hero: Hero, escorts: readonly (Unit | null)[]): boolean =>
    escorts.some((unit) => {
      const entry = unit && entries.get(unit.id);
      if (entry === undefined || entry?.hero || (unit && unit.side !== hero.side)) return false;
      const led = campaignSupport.led(entry, mustered(campaign, hero));
      if (led) entries.set(led.id, led);
      return led !== null;
    });

  const unplaced = heroes
    .filter(({ status }) => status === 'fit')
    .filter(
      (hero) => !place(hero, hero.unit === null ? [null] : sturdy.filter(({ id }) => id === hero.unit)),
    );
  for (const hero of unplaced) {
    const near = (unit: Unit): boolean => unit.force === hero.force;
    place(hero, [
      ...sturdy.filter(near),
      ...units.filter(({ id }) => id === hero.unit),
      ...units.filter(near),
      null,
    ]);
  }
  return [...entries.values()];
}

export function lineUp(catalog: Catalog, campaign: Campaign, { units, heroes }: CampaignArmy): Entry[] {
  return entriesOf(
    catalog,
    campaign,
    units.map((id) => unitOf(campaign, id)),
    heroes.map((id) => heroOf(campaign, id)),
  );
}

/** The camp without the heroes for whom the rules have no place. */
export function takingTheField(catalog: Catalog, campaign: Campaign, camp: CampaignArmy): CampaignArmy {
  const fielded = lineUp(catalog, campaign, camp).flatMap(({ id, hero }) => [id, hero?.id]);
  return { ...camp, heroes: camp.heroes.filter((id) => fielded.includes(id)) };
}

/** Allies fight under the colours of the first of them. */
export function coloursOf(campaign: Campaign, { sides }: CampaignArmy): Side {
  const { id, colour, emblem } = sideOf(campaign, sides[0]);
  return { id, colour, emblem, name: listed(sides.map((side) => sideOf(campaign, side).name)).slice(0, 120) };
}

import type { Side } from '../../core/side';
import { counted } from '../../core/words';
import type { Rating } from '../../kit/campaign-support';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { wholeArmy } from '../../sandbox/draft';
import { coloursOf, onRoster } from '../battle/line-up';
import type { CampaignArmy } from '../record/battle-record';
import { strengthOf } from '../record/books';
import { heroOf, unitOf, type Campaign } from '../record/campaign';
import { mustered } from '../record/heroes';
import { campaignSupportOf } from '../rule-sets';
import type { NextBattle } from './next-battle';

export interface Line {
  id: string;
  name: string;
  /** "4 stands, veteran hoplites, from turn 3". */
  about: string;
  ratings: Rating[];
  isHero: boolean;
}

/** Each army's units and heroes, with the numbers that they fight with. */
export function orderOfBattle(
  catalog: Catalog,
  campaign: Campaign,
  { battle, scenario, field }: NextBattle,
): { side: Side; camp: CampaignArmy; lines: Line[] }[] {
  const campaignSupport = campaignSupportOf(catalog, campaign.template);
  const armies = (scenario?.setup ?? field)?.armies ?? [];
  const arrival = (id: string): string[] =>
    armies
      .flatMap(({ reinforcements = [] }) => reinforcements)
      .filter(({ units }) => units.some((unit) => unit.id === id))
      .map(({ turn, edge }) => `from turn ${turn}${edge ? `, by the ${edge} edge` : ''}`);
  const unitLine = (id: string): Line => {
    const unit = unitOf(campaign, id);
    const about = [
      counted(strengthOf(campaign, id), campaignSupport.measure),
      `${unit.quality} ${unit.kind.toLowerCase()}`.trim(),
    ];
    const ratings = campaignSupport.rateUnit(onRoster(campaign, unit));
    return { id, name: unit.name, about: [...about, ...arrival(id)].join(', '), ratings, isHero: false };
  };
  const heroLine = (id: string): Line => {
    const hero = heroOf(campaign, id);
    const escort = armies.flatMap(wholeArmy).find((unit) => unit.hero?.id === id);
    const about = [
      escort ? `with ${escort.name}` : hero.kind.toLowerCase(),
      ...arrival(escort?.id ?? id),
    ].join(', ');
    return {
      id,
      name: hero.name,
      about,
      ratings: campaignSupport.rateHero(mustered(campaign, hero)),
      isHero: true,
    };
  };
  return battle.camps.map((camp) => ({
    side: coloursOf(campaign, camp),
    camp,
    lines: [...camp.heroes.map(heroLine), ...camp.units.map(unitLine)],
  }));
}

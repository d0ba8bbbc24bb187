import { counted, listed } from '../../core/words';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { countedBattles, recordOf, verdictFor, type Verdict } from '../battle/battle';
import type { CampaignBattle } from '../record/battle-record';
import type { Campaign, Ending, CampaignSide } from '../record/campaign';
import { rulesOf } from '../rule-sets';

export interface LeagueRow extends Record<Verdict, number> {
  /** Sides level on points and wins share one. */
  rank: number;
  side: CampaignSide;
  played: number;
  points: number;
  /** Its results, the latest last. */
  form: Verdict[];
}

/** The battles whose aftermaths are in, by their dates. One without a date stays after the one entered before it. */
export function battlesByDate(campaign: Campaign): CampaignBattle[] {
  let day = '';
  return campaign.battles
    .filter(({ aftermath }) => aftermath)
    .map((battle) => ({ battle, day: (day = recordOf(campaign, battle).date ?? day) }))
    .sort((a, b) => (a.day < b.day ? -1 : Number(a.day > b.day)))
    .map(({ battle }) => battle);
}

export function leagueOf(campaign: Campaign): LeagueRow[] {
  const { win, draw, loss } = campaign.course.points;
  const battles = battlesByDate(campaign);
  const rows = campaign.sides.map((side) => {
    const form = battles.flatMap((battle) => verdictFor(campaign, battle, side.id) ?? []);
    const count = (verdict: Verdict): number => form.filter((had) => had === verdict).length;
    const tally = { victory: count('victory'), draw: count('draw'), defeat: count('defeat') };
    const points = tally.victory * win + tally.draw * draw + tally.defeat * loss;
    return { side, form, played: form.length, points, ...tally };
  });
  const lead = (a: (typeof rows)[number], b: typeof a): number =>
    b.points - a.points || b.victory - a.victory;
  return rows
    .toSorted(lead)
    .map((row) => ({ ...row, rank: 1 + rows.filter((other) => lead(other, row) < 0).length }));
}

/** The sides that could be given a battle: those in the club that have units, or had and can buy them back. */
export function armedSides({ sides, units }: Campaign): CampaignSide[] {
  return sides.filter(({ id, retired }) => !retired && units.some(({ side }) => side === id));
}

export function hasRunItsLength(campaign: Campaign): boolean {
  const { template } = campaign;
  return template.shape === 'open' && countedBattles(campaign).length === template.length;
}

/** The top of the table wins. */
export function leagueEnding(catalog: Catalog, campaign: Campaign): Ending {
  const top = leagueOf(campaign).filter(({ rank }) => rank === 1);
  const [first] = top;
  const deserted =
    rulesOf(catalog, campaign.template) && campaign.units.length > 0 && armedSides(campaign).length < 2;
  const why = deserted && !hasRunItsLength(campaign) ? ', since no two sides in the club had armies' : '';
  const after = `The books were closed after ${counted(countedBattles(campaign).length, 'battle')}${why}`;
  if (!first || top.length > 1) {
    const level = first ? `, with nothing to choose between ${listed(top.map(({ side }) => side.name))}` : '';
    return { name: 'Honours even', winner: null, text: `${after}${level}.` };
  }
  const { side, points, victory } = first;
  return {
    name: `${side.player || side.name} on top`,
    winner: side.id,
    text: `${after}. ${side.name} headed the table with ${counted(points, 'point')}, from ${counted(victory, 'victory', 'victories')}.`,
  };
}

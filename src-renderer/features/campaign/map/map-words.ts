import { newsOf } from '@shared/campaign/chronicle/chronicle';
import { factInWords } from '@shared/campaign/chronicle/facts';
import { isRoutine } from '@shared/campaign/chronicle/passage';
import { foesAt, forcesAt, isCrowded } from '@shared/campaign/map/forces';
import { mightOf } from '@shared/campaign/map/might';
import { routeFor } from '@shared/campaign/map/routes';
import { refitOf } from '@shared/campaign/map/supply';
import type { Seat } from '@shared/campaign/pictures/map';
import { goldOf } from '@shared/campaign/record/books';
import { holdingOf, type Campaign, type Force } from '@shared/campaign/record/campaign';
import type { Fact } from '@shared/campaign/record/facts';
import { toldEvent } from '@shared/campaign/record/told-events';
import { campaignSupportOf } from '@shared/campaign/rule-sets';
import { placeOf, type WarMap } from '@shared/campaign/template/map';
import { moneyOf } from '@shared/campaign/template/periods';
import { isCrossing } from '@shared/campaign/template/roads';
import type { SideId } from '@shared/core/side';
import { total } from '@shared/core/totals';
import { counted, sentenceCase } from '@shared/core/words';
import { useCatalog } from '../../../client/catalog';

export function mightInFigures(campaign: Campaign, forces: readonly Force[]): number {
  return Math.round(mightOf(useCatalog(), campaign, forces));
}

/** This turn's event and what came of it, if it is one that the viewer knows of. */
export function eventInWords(campaign: Campaign): string {
  const since = campaign.log.findLastIndex((entry) => entry.facts.some(({ type }) => type === 'turnBegan'));
  const told = campaign.log
    .slice(since)
    .flatMap(({ facts }) => facts.filter((fact) => toldEvent(campaign, fact)));
  return told.map((fact) => factInWords(useCatalog(), campaign, fact)).join(' ');
}

/** The news, less the turn's event, which is shown apart, the marches, which the map shows, and other nations' housekeeping. */
export function turnNews(campaign: Campaign, viewer: SideId | null): string[] {
  const isNews = (fact: Fact): boolean =>
    !toldEvent(campaign, fact) &&
    fact.type !== 'forceMarched' &&
    (!isRoutine(campaign, fact) || (fact.secret === viewer && fact.type !== 'incomeTaken'));
  return newsOf(useCatalog(), campaign, isNews);
}

/** What a turn of recruiting would buy, or null if nothing. */
export function refitInWords(campaign: Campaign, map: WarMap, force: Force): string | null {
  const { shares, cost } = refitOf(useCatalog(), campaign, map, force, goldOf(campaign, force.side));
  const amount = total([...shares.values()], (share) => share);
  return amount > 0
    ? `${counted(amount, campaignSupportOf(useCatalog(), map).measure)} for ${cost} ${moneyOf(map)}`
    : null;
}

export function orderInWords(campaign: Campaign, map: WarMap, force: Force): string {
  const { order, place } = force;
  const here = placeOf(map, place).name;
  const { besiegedIn, holder } = holdingOf(campaign, place);
  if (order.kind === 'hold' && besiegedIn !== null && holder !== force.side) {
    const falls = besiegedIn + placeOf(map, place).walls;
    return `Besieges ${here}, which falls ${falls > campaign.course.turn ? `in turn ${falls}` : 'this turn'}`;
  }
  if (order.kind === 'hold') return `Holds at ${here}`;
  if (order.kind === 'retreat') return `At ${here}; falls back if attacked`;
  if (order.kind === 'recruit')
    return `Recruits ${refitInWords(campaign, map, force) ?? 'nobody'} at ${here}`;
  const turns = routeFor(campaign, map, force, order.to).length;
  return `Marches on ${placeOf(map, order.to).name}${turns > 1 ? `, ${turns} turns away` : ''}`;
}

/** What a march would come to, as far as can be seen. */
export function marchInWords(campaign: Campaign, map: WarMap, force: Force, to: string): string {
  const route = routeFor(campaign, map, force, to);
  if (to === force.place) return `${force.name} is here. Click to hold.`;
  if (route.length === 0) return 'The way is closed by a nation at peace. Ask for passage, or declare war.';
  const barred = route.find((place) => foesAt(campaign, place, force.side).length > 0);
  const bySea = route.some((place, leg) => isCrossing(map, route[leg - 1] ?? force.place, place));
  const march = `Click to march here: ${counted(route.length, 'turn')}${bySea ? ', by sea, which is closed in winter' : ''}.`;
  if (!barred) return march;
  const [ours, theirs] = [[force], foesAt(campaign, barred, force.side)].map((forces) =>
    mightInFigures(campaign, forces),
  );
  return `${march} The enemy is at ${placeOf(map, barred).name}, with might ${theirs} to your ${ours}.`;
}

export function seatInWords(
  { place, holder, unseen, cutOff, besieged }: Seat,
  sworn: boolean,
  map: WarMap,
): string[] {
  const { oath } = place;
  const ally = map.powers.find(({ side }) => side.id === oath?.side)?.side.name;
  const held = holder ? `held by ${holder.name}` : 'held by nobody';
  return [
    unseen ? `Out of sight. When last seen, ${held}.` : `${sentenceCase(held)}.`,
    `${sentenceCase(place.ground)}. ${place.income} ${moneyOf(map)} a turn, and worth ${place.worth} towards victory.`,
    place.recruits && 'Units can be raised here.',
    place.walls > 0 && `Its walls hold out for ${counted(place.walls, 'turn')}.`,
    oath && !sworn && `${oath.name} will join ${ally} here.`,
    besieged && 'Under siege.',
    cutOff && 'Cut off from home, so it pays nothing.',
  ].filter((line) => typeof line === 'string');
}

/** Whether, as its side's orders stand, a force would go hungry with those that keep it company. */
export function wouldCrowd(campaign: Campaign, map: WarMap, force: Force): boolean {
  const stepped = (it: Force): Force => {
    const [to] = it.order.kind === 'march' ? routeFor(campaign, map, it, it.order.to) : [];
    return { ...it, place: to ?? it.place, from: to ? it.place : null };
  };
  const forces = forcesAt(campaign, force.place, force.side).map(stepped);
  return isCrowded({ ...campaign, forces }, map, stepped(force));
}

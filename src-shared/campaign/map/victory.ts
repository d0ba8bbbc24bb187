import type { SideId } from '../../core/side';
import { total } from '../../core/totals';
import { listed, sentenceCase } from '../../core/words';
import { armyOf, strengthOf } from '../record/books';
import { holdingOf, sideOf, type Campaign, type Ending } from '../record/campaign';
import { resumeCommand } from '../record/heroes';
import { LogWriter } from '../record/log-writer';
import { dateOf } from '../template/calendar';
import { placeOf, powerOf, type WarMap } from '../template/map';
import { disbandEmpty } from './forces';
import { nationsLeft } from './relations';
import { takeReports } from './sight';
import { incomeOf, suppliedPlaces } from './supply';

/** What the places that a side holds count for. */
export function worthHeld(campaign: Campaign, map: WarMap, side: SideId): number {
  return total(map.places, ({ id, worth }) => (holdingOf(campaign, id).holder === side ? worth : 0));
}

function canRaise(campaign: Campaign, map: WarMap, side: SideId): boolean {
  const supplied = suppliedPlaces(campaign, map, side);
  const musters = map.places.some(({ id, recruits }) => recruits && supplied.has(id));
  return musters && powerOf(map, side).levies.length > 0 && incomeOf(campaign, map, side) > 0;
}

/** What has put a nation out of the war, if anything has. It names the ending, if only one other is left. */
function downfallOf(campaign: Campaign, map: WarMap, side: SideId): string | null {
  const { victory, powers } = map;
  const { capital } = powerOf(map, side);
  const first = victory.leader ? campaign.heroes.find((hero) => hero.side === side) : undefined;
  const { holder } = holdingOf(campaign, capital);
  if (victory.capital && holder !== side && holder !== null)
    return `The fall of ${placeOf(map, capital).name}`;
  if (first?.status === 'dead') return `The death of ${first.name}`;
  if (powers.length > 2 && !campaign.places.some((place) => place.holder === side))
    return `The end of ${sideOf(campaign, side).name}`;
  const armed = campaign.forces.some((force) => force.side === side);
  return armed || canRaise(campaign, map, side) ? null : 'No army left';
}

function ending(campaign: Campaign, map: WarMap, name: string, winner: SideId | null): Ending {
  if (winner === null) return { name, winner, text: 'No side could do any more, and the armies went home.' };
  return {
    name,
    winner,
    text: powerOf(map, winner).triumph || `${sideOf(campaign, winner).name} had won the war.`,
  };
}

/** At the turn limit, or when several win at once, the places held decide. */
export function endingOnPoints(campaign: Campaign, map: WarMap): Ending {
  const worths = nationsLeft(campaign.course, map).map((side) => ({
    side,
    worth: worthHeld(campaign, map, side),
    // Among several nations a tie is too likely to be left unbroken.
    income: map.powers.length > 2 ? incomeOf(campaign, map, side) : 0,
  }));
  const [first, second] = worths.sort((a, b) => b.worth - a.worth || b.income - a.income);
  if (!first || (first.worth === second?.worth && first.income === second.income))
    return ending(campaign, map, 'An uneasy peace', null);
  return ending(campaign, map, map.diplomacy ? 'The general peace' : 'Winter ends the war', first.side);
}

export function suddenEnding(campaign: Campaign, map: WarMap): Ending | null {
  const sides = nationsLeft(campaign.course, map);
  const downfalls = sides.map((side) => downfallOf(campaign, map, side));
  const standing = sides.filter((_, index) => downfalls[index] === null);
  const masters = sides.filter((side) => worthHeld(campaign, map, side) >= (map.victory.worth ?? Infinity));
  const winners = new Set([...masters, ...(standing.length === 1 ? standing : [])]);
  if (winners.size > 1 || standing.length === 0) return endingOnPoints(campaign, map);
  const [winner] = winners;
  const name = (standing.length === 1 && downfalls.find(Boolean)) || 'The country is won';
  return winner === undefined ? null : ending(campaign, map, name, winner);
}

/** While two or more fight on, a nation that is out of the war is broken up: its army disperses, and its land is nobody's. */
export function withoutTheFallen(campaign: Campaign, map: WarMap): Campaign {
  const out = nationsLeft(campaign.course, map).filter((side) => downfallOf(campaign, map, side));
  if (out.length === 0) return campaign;
  const writer = new LogWriter(campaign);
  for (const side of out) {
    for (const { id } of armyOf(campaign, side)) writer.post(id, 'lost', strengthOf(campaign, id));
    for (const { id } of campaign.places.filter(({ holder }) => holder === side))
      writer.set('places', id, { holder: null, besiegedIn: null });
    for (const captive of campaign.heroes.filter(({ captor }) => captor === side)) {
      writer.set('heroes', captive.id, { status: 'fit', captor: null });
      resumeCommand(writer, captive);
    }
    writer.note({ type: 'nationFell', side });
  }
  disbandEmpty(writer);
  const { fallen = [], proposals = [] } = campaign.course;
  writer.steer({
    fallen: [...fallen, ...out],
    proposals: proposals.filter(({ from, to }) => !out.includes(from) && !out.includes(to)),
  });
  takeReports(writer, map);
  return writer.close('turn');
}

export function victoryInWords(map: WarMap): string {
  const { victory, powers, firstYear } = map;
  const [foes, than] = powers.length > 2 ? ['every other nation’s', 'any other'] : ['the enemy’s', 'he does'];
  const last = dateOf(map, victory.turns).toLowerCase();
  const ways = [
    victory.capital && `take ${foes} capital`,
    victory.leader && `slay ${foes} leader`,
    victory.worth !== null && `hold places worth ${victory.worth}`,
    `hold more than ${than} after ${firstYear === undefined ? last : `${last} (turn ${victory.turns})`}`,
  ].filter((way) => way !== false);
  return `${sentenceCase(listed(ways, 'or'))}.`;
}

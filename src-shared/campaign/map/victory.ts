import type { SideId } from '../../core/side';
import { total } from '../../core/totals';
import { listed, sentenceCase } from '../../core/words';
import { armyOf } from '../record/books';
import { holdingOf, sideOf, type Campaign, type Ending } from '../record/campaign';
import { foeOf, placeOf, powerOf, type WarMap } from '../template/map';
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

/** The name of the ending in which a side wins outright, if it has. */
function conquest(campaign: Campaign, map: WarMap, side: SideId): string | null {
  const { victory } = map;
  const foe = foeOf(map, side);
  const { capital } = powerOf(map, foe);
  const first = campaign.heroes.find((hero) => hero.side === foe);
  if (victory.capital && holdingOf(campaign, capital).holder === side)
    return `The fall of ${placeOf(map, capital).name}`;
  if (victory.leader && first?.status === 'dead') return `The death of ${first.name}`;
  if (worthHeld(campaign, map, side) >= (victory.worth ?? Infinity)) return 'The country is won';
  return armyOf(campaign, foe).length === 0 && !canRaise(campaign, map, foe) ? 'No army left' : null;
}

function ending(campaign: Campaign, map: WarMap, name: string, winner: SideId | null): Ending {
  if (winner === null) return { name, winner, text: 'Neither side could do any more, and both went home.' };
  return {
    name,
    winner,
    text: powerOf(map, winner).triumph || `${sideOf(campaign, winner).name} had won the war.`,
  };
}

/** At the turn limit, or when both sides win at once, the places held decide. */
export function endingOnPoints(campaign: Campaign, map: WarMap): Ending {
  const [first = '', second = ''] = map.powers.map(({ side }) => side.id);
  const lead = worthHeld(campaign, map, first) - worthHeld(campaign, map, second);
  if (lead === 0) return ending(campaign, map, 'An uneasy peace', null);
  return ending(campaign, map, 'Winter ends the war', lead > 0 ? first : second);
}

export function suddenEnding(campaign: Campaign, map: WarMap): Ending | null {
  const wins = map.powers.flatMap(({ side }) => {
    const name = conquest(campaign, map, side.id);
    return name ? [ending(campaign, map, name, side.id)] : [];
  });
  return wins.length > 1 ? endingOnPoints(campaign, map) : (wins[0] ?? null);
}

export function victoryInWords({ victory }: WarMap): string {
  const ways = [
    victory.capital && 'take the enemy’s capital',
    victory.leader && 'slay his leader',
    victory.worth !== null && `hold places worth ${victory.worth}`,
    `hold more than he does after turn ${victory.turns}`,
  ].filter((way) => way !== false);
  return `${sentenceCase(listed(ways, 'or'))}.`;
}

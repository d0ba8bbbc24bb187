import type { SideId } from '../../core/side';
import type { Temperament } from '../../core/temperament';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { contestedPlaces, forcesAt, heroesIn } from '../map/forces';
import { campsAt, helpFor, sendForHelp, withdraw, withdrawalOf } from '../map/meeting';
import { mightOf } from '../map/might';
import type { Campaign, Force } from '../record/campaign';
import { commanderAmong } from '../record/heroes';
import type { LogWriter } from '../record/log-writer';
import { powerOf, type WarMap } from '../template/map';

/** Against an enemy this many times as strong there is no battle, whoever commands. */
export const HOPELESS = 3;
/** The odds against which a commander withdraws. */
const PRUDENCE: Record<Temperament, number> = { bold: 2.1, cunning: 1.8, wary: 1.6 };
/** A commander sends for help unless he is this much the stronger. */
const CONFIDENCE = 1.5;

function forcesOf(campaign: Campaign, place: string, camp: readonly SideId[]): Force[] {
  return camp.flatMap((side) => forcesAt(campaign, place, side));
}

/** How many times as strong as a side's camp the other is, or 0 if the side is in neither. */
function oddsAgainst(
  catalog: Catalog,
  campaign: Campaign,
  place: string,
  side: SideId,
  help: Force[] = [],
): number {
  if (!contestedPlaces(campaign).includes(place)) return 0;
  const camps = campsAt(campaign, place);
  const [own, foe] = camps[0].includes(side) ? camps : camps.toReversed();
  if (!own?.includes(side) || !foe) return 0;
  const might = mightOf(catalog, campaign, [...forcesOf(campaign, place, own), ...help]);
  return mightOf(catalog, campaign, forcesOf(campaign, place, foe)) / Math.max(0.1, might);
}

function prefersToGo(campaign: Campaign, map: WarMap, place: string, side: SideId, odds: number): boolean {
  const heroes = forcesAt(campaign, place, side).flatMap(({ id }) => heroesIn(campaign, id));
  const lastDitch = map.victory.capital && powerOf(map, side).capital === place;
  return (
    odds > PRUDENCE[commanderAmong(campaign, heroes)?.temperament ?? 'cunning'] &&
    !lastDitch &&
    withdrawalOf(campaign, map, place, side) !== null
  );
}

/**
 * Wherever enemies have met, the sides that the computer answers for send for help, and then stand or withdraw.
 * A skirmish that is hopeless even with all the help that could come is over at once.
 */
export function answerMeetings(
  catalog: Catalog,
  writer: LogWriter,
  map: WarMap,
  answersFor: (side: SideId) => boolean,
): void {
  const met = contestedPlaces(writer.campaign).flatMap((place) =>
    campsAt(writer.campaign, place)
      .flat()
      .map((side) => ({ place, side })),
  );
  // Twice, since one side's help may make the other want his own.
  for (const { place, side } of [...met, ...met].filter((it) => answersFor(it.side))) {
    const wanting = oddsAgainst(catalog, writer.campaign, place, side) > 1 / CONFIDENCE;
    if (wanting && helpFor(writer.campaign, map, place, side).length > 0)
      sendForHelp(writer, map, place, side);
  }
  for (const { place, side } of met) {
    const { campaign } = writer;
    const odds = oddsAgainst(catalog, campaign, place, side, helpFor(campaign, map, place, side));
    if (odds >= HOPELESS || (answersFor(side) && prefersToGo(campaign, map, place, side, odds)))
      withdraw(writer, map, place, side);
  }
}

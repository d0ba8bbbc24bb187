import { Refused } from '../../core/refusal';
import type { SideId } from '../../core/side';
import { best } from '../../core/totals';
import { sentenceCase } from '../../core/words';
import type { Entry } from '../../kit/armoury';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { armyOf, goldOf } from '../record/books';
import { holdingOf, sideOf, type Campaign } from '../record/campaign';
import { enlist } from '../record/enlisting';
import type { LogWriter } from '../record/log-writer';
import { placeOf, powerOf, type WarMap } from '../template/map';
import { moneyOf } from '../template/periods';
import { dismiss, foesAt, forcesAt, formForce, MILITIA_ORIGIN, numbered, unitsIn } from './forces';
import { priceOf } from './might';
import { areAtWar, enemiesOf, nationsLeft } from './relations';
import { suppliedPlaces } from './supply';

/** The most levies that a nation can have under arms, and the turns between two risings. */
export const MILITIA = { most: 5, every: 3 };

/** Why a side can raise no unit at a place this turn, whatever its gold, if that is so. */
export function whyNoLevy(campaign: Campaign, map: WarMap, side: SideId, place: string): string | null {
  const { holder, raisedIn, besiegedIn } = holdingOf(campaign, place);
  const { name, recruits } = placeOf(map, place);
  if (!recruits) return `No troops can be raised at ${name}.`;
  if (holder !== side) return `${sentenceCase(name)} is not yours.`;
  if (!suppliedPlaces(campaign, map, side).has(place)) return `${sentenceCase(name)} is cut off from home.`;
  if (besiegedIn !== null) return `${sentenceCase(name)} is under siege.`;
  return raisedIn >= campaign.course.turn ? `${sentenceCase(name)} has no more men to give this turn.` : null;
}

/** The new unit joins a force that is there and has room, or forms one. */
function muster(
  catalog: Catalog,
  writer: LogWriter,
  map: WarMap,
  side: SideId,
  place: string,
  entry: Entry,
): string[] {
  const { campaign } = writer;
  const roomy = forcesAt(campaign, place, side).find(
    ({ id }) => unitsIn(campaign, id).length < map.mostUnits,
  );
  const force = (roomy ?? formForce(writer, side, place)).id;
  const peers = campaign.units.filter((unit) => unit.side === side);
  const name = numbered(`${entry.name} of ${placeOf(map, place).name}`, peers);
  return enlist(catalog, writer, [{ ...entry, name }], { side, force });
}

export function raise(
  catalog: Catalog,
  writer: LogWriter,
  map: WarMap,
  side: SideId,
  place: string,
  levy: string,
): void {
  const { campaign } = writer;
  const why = whyNoLevy(campaign, map, side, place);
  if (why) throw new Refused('no-levy', why, 'raising');
  const entry = powerOf(map, side).levies.find(({ id }) => id === levy);
  if (!entry) throw new Refused('not-found', `${sideOf(campaign, side).name} cannot raise "${levy}".`);
  const [price, gold] = [priceOf(catalog, map, entry), goldOf(campaign, side)];
  if (price > gold)
    throw new Refused(
      'no-gold',
      `${entry.name} cost ${price} ${moneyOf(map)}, and you have ${gold}.`,
      'raising',
    );
  const units = muster(catalog, writer, map, side, place, entry);
  writer.pay(side, 'recruiting', -price);
  writer.set('places', place, { raisedIn: campaign.course.turn });
  writer.note({ type: 'unitsJoined', side, units, secret: side });
}

/** For each of its first places that an enemy holds or besieges, a nation has one of its cheapest units, until there is peace. */
export function raiseMilitia(catalog: Catalog, writer: LogWriter, map: WarMap): void {
  for (const side of map.militia ? nationsLeft(writer.campaign.course, map) : []) {
    const { campaign } = writer;
    const { course } = campaign;
    const levies = armyOf(campaign, side).filter(({ origin }) => origin === MILITIA_ORIGIN);
    if (enemiesOf(course, map, side).length === 0) dismiss(writer, side, levies, 'peace');
    if (course.turn < (course.leviedIn?.[side] ?? -Infinity) + MILITIA.every) continue;
    const lost = map.places.filter(({ id, holder: first }) => {
      const { holder, besiegedIn } = holdingOf(campaign, id);
      return first === side && (holder === side ? besiegedIn !== null : areAtWar(course, side, holder));
    });
    const free = map.places.filter(
      ({ id }) => holdingOf(campaign, id).holder === side && foesAt(campaign, id, side).length === 0,
    );
    const place = best(free, ({ income }) => income)?.id;
    const entry = best(powerOf(map, side).levies, (levy) => -priceOf(catalog, map, levy));
    const due = lost.slice(levies.length, MILITIA.most);
    if (due.length === 0 || !place || !entry) continue;
    const levy = { ...entry, id: MILITIA_ORIGIN, name: `Levy ${entry.name}`.slice(0, 100) };
    const units = due.flatMap(() => muster(catalog, writer, map, side, place, levy));
    writer.steer({ leviedIn: { ...course.leviedIn, [side]: course.turn } });
    writer.note({ type: 'militiaRose', side, place, count: units.length, secret: side });
  }
}

import { best, total } from '../../core/totals';
import { SCOUTS, type Command } from '../map/orders';
import { areAtWar } from '../map/relations';
import { routesFrom } from '../template/roads';
import type { Situation } from './situation';
import { threatsIn } from './threats';

/** A force below this share of its strength stops to recruit. */
export const WORN = 0.72;
/** A unit is raised beyond what the income bears only if the treasury could pay for it for this many turns. */
const TURNS_OF_PAY = 5;

function merges({ map, own }: Situation): Command[] {
  const commands: Command[] = [];
  for (const together of Map.groupBy(own, ({ place }) => place).values()) {
    const [main, ...rest] = together.map(({ id, units }) => ({ id, size: units.length }));
    for (const { id, size } of rest) {
      if (!main || main.size + size > map.mostUnits) continue;
      commands.push({ type: 'merge', force: id, into: main.id });
      main.size += size;
    }
  }
  return commands;
}

/** Sends the weakest paid unit home rather than have one desert. */
function economies({ own, gold, surplus }: Situation): Command[] {
  const spare = own.flatMap(({ id: force, units }) =>
    units.filter(({ paid, led }) => paid && !led && units.length > 1).map((unit) => ({ force, ...unit })),
  );
  const unit = gold + surplus < 0 ? best(spare, ({ might }) => -might) : undefined;
  return unit ? [{ type: 'dismiss', force: unit.force, members: [unit.id] }] : [];
}

/** Into the enemy's land nearest to the largest force. */
function scouting({ map, side, politics, holders, own, scoutable, gold }: Situation): Command[] {
  const main = best(own, ({ might }) => might);
  const dark = scoutable.filter((place) => areAtWar(politics, side, holders.get(place) ?? null));
  if (!main || dark.length === 0 || gold < 8 * SCOUTS.price) return [];
  const routes = routesFrom(map, main.place);
  const place = dark.find((it) => routes.get(it)?.length === 2);
  return place ? [{ type: 'scout', place }] : [];
}

/** Joins forces that stand together, scouts ahead, and raises what it can pay for where the danger is greatest. */
export function preparations(situation: Situation): Command[] {
  const { map, own, levies, musters } = situation;
  const { threatTo } = threatsIn(situation);
  const scouts = scouting(situation);
  const commands = [...economies(situation), ...merges(situation), ...scouts];
  const refits = total(own, ({ fitness, refit }) => (fitness < WORN ? refit : 0));
  let { raised, surplus } = situation;
  let gold = situation.gold - refits - scouts.length * SCOUTS.price;
  const hasRoom = (place: string): boolean =>
    own.some((it) => it.place === place && it.units.length < map.mostUnits);
  const urgency = (place: string): number => threatTo(place) + (hasRoom(place) ? 50 : 0);
  for (const place of musters.toSorted((a, b) => urgency(b) - urgency(a))) {
    // Each kind in turn, so that the army stays mixed; but in danger, whatever can be had now.
    const choices = [
      levies[raised % levies.length],
      ...(threatTo(place) > 0 || own.length === 0 ? levies : []),
    ];
    const pay = (price: number): number => (price * (map.upkeep ?? 0)) / 100;
    const levy = choices.find(
      (it) => it && gold - it.price >= TURNS_OF_PAY * Math.max(0, pay(it.price) - surplus),
    );
    if (!levy) continue;
    commands.push({ type: 'raise', place, levy: levy.id });
    gold -= levy.price;
    surplus -= pay(levy.price);
    raised++;
  }
  return commands;
}

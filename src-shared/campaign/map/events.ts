import { seededDice, type Dice } from '../../core/dice/dice';
import type { SideId } from '../../core/side';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { revenant } from '../duels/challenge';
import { goldOf, strengthOf } from '../record/books';
import type { Force, Hero } from '../record/campaign';
import { fillRanks } from '../record/enlisting';
import { isAtLarge } from '../record/heroes';
import type { LogWriter } from '../record/log-writer';
import type { MapEvent, WarMap } from '../template/map';
import { unitsIn } from './forces';
import { hasFallen, nationsLeft } from './relations';
import { isSupplied } from './supply';

interface Subjects {
  side: SideId;
  force: Force | null;
  hero: Hero | null;
}

/** Null where the side has nobody whom the event could befall. */
function subjectsOf(
  catalog: Catalog,
  { campaign }: LogWriter,
  map: WarMap,
  { effect, text, side: named }: MapEvent,
  dice: Dice,
): Subjects | null {
  const side = named ?? dice.pick(nationsLeft(campaign.course, map));
  if (hasFallen(campaign.course, side)) return null;
  const isShort = ({ id }: Force): boolean =>
    unitsIn(campaign, id).some((unit) => strengthOf(campaign, unit.id) < unit.fullStrength);
  const forces = campaign.forces.filter(
    (force) =>
      force.side === side &&
      (effect.kind !== 'volunteers' || (isShort(force) && isSupplied(campaign, map, force))),
  );
  const gift = effect.kind === 'mark' ? effect.mark.name : null;
  const given = campaign.heroes.some(({ marks }) => marks.some(({ name }) => name === gift));
  // A revenant who has joined the war haunts nobody.
  const haunts = effect.kind === 'haunting';
  if (haunts && campaign.heroes.some(({ id }) => id === revenant(catalog).id)) return null;
  const heroes = campaign.heroes.filter(
    (hero) => hero.side === side && (haunts ? hero.status === 'fit' : isAtLarge(hero)) && !given,
  );
  const [force, hero] = [
    forces.length > 0 ? dice.pick(forces) : null,
    heroes.length > 0 ? dice.pick(heroes) : null,
  ];
  const needsForce = effect.kind === 'sickness' || effect.kind === 'volunteers' || text.includes('{force}');
  const needsHero = 'mark' in effect || text.includes('{hero}');
  return (needsForce && !force) || (needsHero && !hero)
    ? null
    : { side, force: needsForce ? force : null, hero: needsHero ? hero : null };
}

function befall(
  catalog: Catalog,
  writer: LogWriter,
  { effect }: MapEvent,
  { side, force, hero }: Subjects,
): void {
  const { campaign } = writer;
  const units = unitsIn(campaign, force?.id ?? '').map((unit) => ({
    ...unit,
    left: strengthOf(campaign, unit.id),
  }));
  switch (effect.kind) {
    case 'none':
      return;
    case 'gold':
      return writer.pay(side, 'event', Math.max(effect.amount, -Math.max(0, goldOf(campaign, side))));
    case 'spies':
      return writer.steer({ spies: side });
    case 'mark':
      return writer.set('heroes', hero?.id ?? '', { marks: [...(hero?.marks ?? []), effect.mark] });
    case 'haunting':
      return writer.steer({ haunting: hero && { hero: hero.id, curse: effect.mark } });
    case 'sickness':
      return units.forEach(({ id, left }) =>
        writer.post(id, 'lost', Math.min(left - 1, Math.round(left * effect.share))),
      );
    case 'volunteers': {
      const shares = units.map(({ id, left, fullStrength }): [string, number] => [
        id,
        Math.min(fullStrength - left, Math.round(fullStrength * effect.share)),
      ]);
      return fillRanks(catalog, writer, side, new Map(shares), true);
    }
  }
}

/** The turn's event comes from a pack that is shuffled anew when it runs out. */
export function drawEvent(catalog: Catalog, writer: LogWriter, map: WarMap): void {
  const { seed, turn } = writer.campaign.course;
  const size = map.events.length;
  if (size === 0) return;
  const pack = seededDice(`${seed}/events/${Math.floor((turn - 2) / size)}`).shuffle([
    ...map.events.entries(),
  ]);
  const [index, event] = pack[(turn - 2) % size] ?? [];
  const subjects = event && subjectsOf(catalog, writer, map, event, seededDice(`${seed}/event/${turn}`));
  if (index === undefined || !event || !subjects) return;
  const { side, force, hero } = subjects;
  // What touches a side's gold, forces or heroes is its own secret.
  const isPublic = !force && !hero && event.effect.kind !== 'gold';
  writer.note({
    type: 'eventBefell',
    event: index,
    side,
    force: force?.name ?? null,
    hero: hero?.id ?? null,
    ...(!isPublic && { secret: side }),
  });
  befall(catalog, writer, event, subjects);
}

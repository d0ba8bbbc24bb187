import { seededDice, type Dice } from '../../core/dice/dice';
import { HUMAN } from '../../core/match/record';
import type { SideId } from '../../core/side';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { revenant } from '../duels/challenge';
import { unitsIn } from '../map/forces';
import { hasFallen, nationsLeft } from '../map/relations';
import { isSupplied } from '../map/supply';
import { strengthOf } from '../record/books';
import { sideOf, type Campaign, type Force } from '../record/campaign';
import { isAtLarge } from '../record/heroes';
import { LogWriter } from '../record/log-writer';
import { outcomesOf, type CampaignEvent } from '../template/events';
import { chooseFor } from './dilemmas';
import { befall, troopsOf, type Subjects } from './effects';

/** The umpire's table, once he has changed the campaign's own. */
export function eventsOf({ course, template }: Campaign): readonly CampaignEvent[] {
  return course.events ?? template.events ?? [];
}

function sideFor(campaign: Campaign, dice: Dice): SideId | undefined {
  const { template, course, battles } = campaign;
  if (template.shape === 'chain') return template.side.id;
  if (template.shape === 'open')
    return dice.pick(battles.at(-1)?.camps.flatMap(({ sides }) => sides) ?? [undefined]);
  const nations = nationsLeft(course, template);
  const people = nations.filter((side) => sideOf(campaign, side).commander === HUMAN);
  // Among many nations, a person would seldom have an event of his own.
  return dice.pick(nations.length > 2 && people.length > 0 && dice.pick([true, false]) ? people : nations);
}

/** Null where the side has nobody whom the event could befall. */
function subjectsOf(catalog: Catalog, campaign: Campaign, event: CampaignEvent, dice: Dice): Subjects | null {
  const { template } = campaign;
  const side = event.side ?? sideFor(campaign, dice);
  if (side === undefined || hasFallen(campaign.course, side)) return null;
  const outcomes = outcomesOf(event);
  const effects = outcomes.flatMap((outcome) => outcome.effects);
  const needs = (name: string, ...kinds: string[]): boolean =>
    effects.some(({ kind }) => kinds.includes(kind)) ||
    outcomes.some(({ text }) => text.includes(`{${name}}`));
  const isShort = ({ id }: Force): boolean =>
    unitsIn(campaign, id).some((unit) => strengthOf(campaign, unit.id) < unit.fullStrength);
  const forces = campaign.forces.filter(
    (force) =>
      force.side === side &&
      template.shape === 'map' &&
      (event.effect.kind !== 'volunteers' || (isShort(force) && isSupplied(campaign, template, force))),
  );
  // There is only one of each relic, and a revenant who has joined the war haunts nobody.
  const spent = effects.some((effect) =>
    effect.kind === 'haunting'
      ? campaign.heroes.some(({ id }) => id === revenant(catalog).id)
      : effect.kind === 'mark' &&
        (effect === event.effect || effect.mark.kind === 'relic') &&
        campaign.heroes.some(({ marks }) => marks.some(({ name }) => name === effect.mark.name)),
  );
  const haunts = effects.some(({ kind }) => kind === 'haunting');
  const heroes = campaign.heroes.filter(
    (hero) => hero.side === side && (haunts ? hero.status === 'fit' : isAtLarge(hero)),
  );
  const [force, hero] = [
    forces.length > 0 ? dice.pick(forces) : null,
    heroes.length > 0 ? dice.pick(heroes) : null,
  ];
  const [needsForce, needsHero] = [
    needs('force', 'sickness', 'volunteers', 'experience'),
    needs('hero', 'mark', 'haunting'),
  ];
  const subjects = {
    side,
    force: needsForce && force ? { id: force.id, name: force.name } : null,
    hero: needsHero ? (hero?.id ?? null) : null,
  };
  const lacking = (needsForce && troopsOf(campaign, subjects).length === 0) || (needsHero && !hero);
  return spent || lacking ? null : subjects;
}

/** The `number`th event, from 1, comes from a pack that is shuffled anew when it runs out. The computer answers its own at once. */
export function withEvent(catalog: Catalog, campaign: Campaign, number: number): Campaign {
  const [events, { seed, ending }] = [eventsOf(campaign), campaign.course];
  if (events.length === 0 || ending) return campaign;
  const writer = new LogWriter(campaign);
  if (campaign.template.shape !== 'map') writer.steer({ eventAfter: number });
  chooseFor(
    catalog,
    writer,
    campaign.sides.map(({ id }) => id),
  );
  const pack = seededDice(`${seed}/events/${Math.floor((number - 1) / events.length)}`).shuffle(events);
  const event = pack[(number - 1) % events.length];
  const subjects =
    event && subjectsOf(catalog, writer.campaign, event, seededDice(`${seed}/event/${number + 1}`));
  if (event && subjects) {
    const { title, text, effect, choices = [] } = event;
    // What touches a side's gold, forces or heroes is its own secret.
    const secret = Boolean(subjects.force ?? subjects.hero) || effect.kind === 'gold' || choices.length > 0;
    befall(catalog, writer, title, { text, effects: [effect] }, subjects, { secret });
    if (choices.length > 0) writer.steer({ dilemmas: [{ ...subjects, number, title, text, choices }] });
    if (sideOf(campaign, subjects.side).commander !== HUMAN) chooseFor(catalog, writer, [subjects.side]);
  }
  return writer.isBlank ? campaign : writer.close('event');
}

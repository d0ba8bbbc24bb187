import { Refused } from '../../core/refusal';
import type { Entry } from '../../kit/armoury';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { battleInHand } from '../battle/battle';
import type { RulingOn } from '../corrections/ruling';
import { formForce } from '../map/forces';
import { goldOf, strengthOf } from '../record/books';
import {
  forceOf,
  heroOf,
  rulesAt,
  sideOf,
  unitOf,
  type Campaign,
  type Hero,
  type Unit,
} from '../record/campaign';
import { enlistHero, standingAt } from '../record/enlisting';
import { isAtLarge, resumeCommand, succeed } from '../record/heroes';
import type { LogWriter } from '../record/log-writer';
import { checkedEntry, campaignSupportOf } from '../rule-sets';
import { powerOf } from '../template/map';

/** The battle in hand was drawn up from the books, so what it rests on has to stay as it is. */
function requireOffTheField(campaign: Campaign, { id, name }: Unit | Hero): void {
  const battle = battleInHand(campaign);
  if (battle?.camps.some(({ units, heroes, resting }) => [...units, ...heroes, ...resting].includes(id)))
    throw new Refused(
      'under-way',
      `${name} is in ${battle.name}. Amend its aftermath, or call the battle off.`,
    );
}

function requireSameSide(member: Unit | Hero, other: { side: string; name: string } | null): void {
  if (other && other.side !== member.side)
    throw new Refused('other-side', `${member.name} and ${other.name} are on different sides.`);
}

function enrolled(
  catalog: Catalog,
  { template }: Campaign,
  entry: Entry,
): ReturnType<ReturnType<typeof campaignSupportOf>['enrol']> {
  return campaignSupportOf(catalog, template).enrol(checkedEntry(catalog, template, entry));
}

export function ruleOnSide(writer: LogWriter, { id, set: { gold, ...fields } }: RulingOn<'side'>): void {
  const had = goldOf(writer.campaign, sideOf(writer.campaign, id).id);
  writer.set('sides', id, fields);
  writer.pay(id, 'ruling', (gold ?? had) - had);
}

export function ruleOnUnit(catalog: Catalog, writer: LogWriter, { id, set, entry }: RulingOn<'unit'>): void {
  const { campaign } = writer;
  const { template } = campaign;
  const unit = unitOf(campaign, id);
  const { strength: wanted, experience = unit.experience, honours, ...fields } = set;
  const fresh = entry && enrolled(catalog, campaign, entry).unit;
  if (fresh === null) throw new Refused('not-a-unit', `${unit.name} cannot be made a hero.`);
  const [had, fullStrength] = [strengthOf(campaign, id), fresh?.fullStrength ?? unit.fullStrength];
  const strength = wanted ?? Math.min(had, fullStrength);
  if (strength > fullStrength)
    throw new Refused('too-many', `${unit.name} cannot be above its full strength of ${fullStrength}.`);
  if (strength !== had || (fields.force ?? unit.force) !== unit.force) requireOffTheField(campaign, unit);
  requireSameSide(unit, fields.force ? forceOf(campaign, fields.force) : null);

  writer.set('units', id, {
    ...fields,
    ...(fresh && { kind: fresh.kind, profile: fresh.profile, fullStrength }),
    ...(experience !== unit.experience &&
      standingAt(catalog, campaign, rulesAt(campaign).tables, unit, experience)),
    ...(honours && {
      honours: honours.map(
        (title) => unit.honours.find((known) => known.title === title) ?? { id: title, title },
      ),
    }),
  });
  writer.post(id, strength < had ? 'lost' : 'returned', Math.abs(strength - had));
  if (entry?.hero) enlistHero(catalog, writer, entry, unit, { side: unit.side, force: unit.force });
  if (template.shape === 'map' && had === 0 && strength > 0 && (fields.force ?? unit.force) === null) {
    const force = formForce(writer, unit.side, powerOf(template, unit.side).capital);
    writer.set('units', id, { force: force.id });
  }
}

export function ruleOnHero(catalog: Catalog, writer: LogWriter, { id, set, entry }: RulingOn<'hero'>): void {
  const { campaign } = writer;
  const hero = heroOf(campaign, id);
  const status = set.status ?? hero.status;
  if (status !== hero.status || (set.force ?? hero.force) !== hero.force) requireOffTheField(campaign, hero);
  requireSameSide(hero, set.force ? forceOf(campaign, set.force) : null);
  requireSameSide(hero, set.unit ? unitOf(campaign, set.unit) : null);
  requireSameSide(hero, set.heir ? heroOf(campaign, set.heir) : null);
  if (set.heir === id) throw new Refused('own-heir', `${hero.name} cannot be his own heir.`);
  const fresh = entry && enrolled(catalog, campaign, entry).hero;
  if (fresh === null) throw new Refused('not-a-hero', `${hero.name} needs a hero’s profile.`);
  const foe = campaign.sides.find(
    (side) => side.id === (set.captor ?? hero.captor ?? side.id) && side.id !== hero.side,
  );
  if (status === 'captured' && !foe)
    throw new Refused('no-captor', `Another side has to hold ${hero.name} captive.`);

  const captor = status === 'captured' && foe ? foe.id : null;
  writer.set('heroes', id, { ...set, captor, ...(fresh && { kind: fresh.kind, profile: fresh.profile }) });
  if (isAtLarge({ ...hero, status })) {
    if (!isAtLarge(hero)) resumeCommand(writer, hero);
    return;
  }
  if (status === hero.status) writer.set('heroes', id, { force: null });
  else succeed(writer, id);
}

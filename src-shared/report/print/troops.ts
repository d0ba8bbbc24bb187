import { onRoster } from '../../campaign/battle/line-up';
import { isVeiled } from '../../campaign/map/audience';
import { armyOf, strengthOf } from '../../campaign/record/books';
import type { Campaign } from '../../campaign/record/campaign';
import { isAtLarge, markInWords, mustered } from '../../campaign/record/heroes';
import { campaignSupportOf, rulesOf } from '../../campaign/rule-sets';
import { fieldsOf, type KeyedField } from '../../core/fields';
import type { Livery, SideId } from '../../core/side';
import { counted, sentenceCase } from '../../core/words';
import type { Armoury, Entry } from '../../kit/armoury';
import type { Rating } from '../../kit/campaign-support';
import { seemsTo, type StatLine } from '../../kit/foreign-unit';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { rosterInWords, type ForeignRoster } from '../../rosters/foreign-roster';
import { unitPicture } from '../../sandbox/pictures';
import { armyInWords } from '../../sandbox/roster';
import type { Picture } from '../../scene/shapes';

/** A unit or a hero, as a card or a line of a roster sheet has it. */
export interface Troop {
  name: string;
  about: string;
  ratings: Rating[];
  /** Traits, honours, equipment and further profiles. */
  notes: string[];
  isHero: boolean;
  /** Boxes to tick off as it takes losses. */
  strength: number;
  draw?: () => Picture;
}

export interface Company {
  side: Livery;
  summary: string;
  troops: Troop[];
}

const UNGROWN = { command: 0, prowess: 0, hardiness: 0 };

/** Whatever is ticked in the army builder's form. A hero's is left for his own card. */
function traitsIn(fields: readonly KeyedField[], values: unknown): string[] {
  return fields.flatMap((field) => {
    const value = (values as Record<string, unknown> | null | undefined)?.[field.key];
    if (field.kind === 'group') return field.key === 'hero' ? [] : traitsIn(field.fields, value);
    if (field.kind === 'switch') return value === true ? [field.label] : [];
    if (field.kind !== 'set' || !Array.isArray(value)) return [];
    return field.choices.filter((choice) => value.includes(choice.value)).map(({ label }) => label);
  });
}

function traitsOf(armoury: Armoury, entry: Entry | null, ofItsHero = false): string[] {
  const fields = fieldsOf(armoury.schema);
  const hero = fields.find(({ key }) => key === 'hero');
  const traits =
    ofItsHero && hero?.kind === 'group' ? traitsIn(hero.fields, entry?.hero) : traitsIn(fields, entry);
  return traits.length > 0 ? [traits.join(', ')] : [];
}

/** An army of a built-in rule set. `arrivalOf` says when a unit comes on, if not at the start. */
export function companyOf(
  catalog: Catalog,
  rules: string,
  side: Livery,
  units: readonly Entry[],
  arrivalOf: (entry: Entry) => string[] = () => [],
): Company {
  const [armoury, campaignSupport] = [catalog.armoury(rules), campaignSupportOf(catalog, { rules })];
  const troops = units.flatMap((given): Troop[] => {
    const entry = armoury.spellOut(given);
    const { unit, hero } = campaignSupport.enrol(entry);
    const draw = (): Picture => unitPicture(armoury, entry, side);
    const own = { notes: [...arrivalOf(given), ...traitsOf(armoury, entry)], draw };
    const body = unit && {
      name: unit.name,
      about: sentenceCase(armoury.summary(entry)),
      isHero: false,
      ...own,
      ratings: campaignSupport.rateUnit(unit),
      strength: unit.strength,
    };
    const ratings = hero ? campaignSupport.rateHero({ ...hero, growth: UNGROWN }) : [];
    const rated = ratings.map(({ value }) => value.toLowerCase()).join(' ');
    // What his ratings have named is not listed again.
    const traits = traitsOf(armoury, entry, true).filter((line) =>
      line.split(', ').some((trait) => !rated.includes(trait.toLowerCase())),
    );
    const leader = hero && {
      name: hero.name,
      about: unit ? `With ${unit.name}` : hero.kind,
      isHero: true,
      strength: 0,
      ratings,
      ...(unit ? { notes: traits } : own),
    };
    return [body, leader].filter((troop) => troop !== null);
  });
  return { side, summary: armyInWords(armoury, units), troops };
}

function statLineInWords({ name, stats }: StatLine): string {
  const values = stats
    .filter(({ value }) => value)
    .map(({ label, value }) => (stats.length > 1 ? `${label} ${value}` : value));
  return [name, values.join(', ')].filter(Boolean).join(': ');
}

export function foreignCompany(name: string, roster: ForeignRoster): Company {
  const troops = roster.units.map((unit): Troop => {
    const models = unit.likelyModels ?? unit.models;
    const own = unit.profiles.find(
      ({ stats }) => stats.length > 1 && stats.every(({ value }) => value.length < 12),
    );
    return {
      name: unit.name,
      about: [counted(models, 'model'), ...(unit.points ? [counted(unit.points, 'point')] : [])].join(', '),
      ratings: own?.stats ?? [],
      notes: [
        unit.keywords.join(', '),
        ...unit.profiles.filter((it) => it !== own).map(statLineInWords),
      ].filter(Boolean),
      isHero: models === 1 && seemsTo(unit).hero,
      strength: models,
    };
  });
  const summary = [rosterInWords(roster), roster.gameSystem].filter(Boolean).join(' · ');
  return { side: { name, colour: '#5b4630', emblem: 'star' }, summary, troops };
}

/** Each side's units and heroes as they now stand, with all that the campaign has made of them. */
export function campaignCompanies(catalog: Catalog, campaign: Campaign, viewer: SideId | null): Company[] {
  const campaignSupport = campaignSupportOf(catalog, campaign.template);
  const armoury = rulesOf(catalog, campaign.template)?.armoury;
  return campaign.sides.map((side) => {
    const units = armyOf(campaign, side.id).map((unit): Troop => {
      const [listed, strength] = [onRoster(campaign, unit), strengthOf(campaign, unit.id)];
      const entry = campaignSupport.field(listed);
      return {
        name: unit.name,
        isHero: false,
        strength,
        ratings: campaignSupport.rateUnit(listed),
        about:
          `${counted(strength, campaignSupport.measure)}, ${unit.quality} ${unit.kind.toLowerCase()}`.trim(),
        notes: [
          ...(armoury ? traitsOf(armoury, entry) : []),
          ...unit.honours.map(({ title }) => title),
          ...unit.tags,
        ],
        ...(armoury && { draw: () => unitPicture(armoury, entry, side) }),
      };
    });
    const heroes = campaign.heroes
      .filter((hero) => hero.side === side.id && isAtLarge(hero))
      .map((hero): Troop => {
        const marks = hero.marks.map((mark) => [mark.name, markInWords(mark)].filter(Boolean).join(': '));
        return {
          name: hero.name,
          about: sentenceCase(hero.epithet || hero.kind),
          isHero: true,
          strength: 0,
          ratings: campaignSupport.rateHero(mustered(campaign, hero)),
          notes: [...marks, ...hero.tags],
        };
      });
    const summary = `${counted(units.length, 'unit')}, ${counted(heroes.length, 'hero', 'heroes')}`;
    const caveat = isVeiled(campaign, viewer, side.id) ? ', as far as the enemy knows' : '';
    return { side, summary: summary + caveat, troops: [...heroes, ...units] };
  });
}

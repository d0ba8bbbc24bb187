import type { SideId } from '../../core/side';
import { listed } from '../../core/words';
import { goldOf, strengthOf } from '../record/books';
import type { Campaign, Hero, CampaignSide, Unit } from '../record/campaign';
import { markInWords } from '../record/heroes';
import { moneyOf } from '../template/periods';

type Sheet = Record<string, string | number | string[]>;

interface Page {
  name: string;
  /** Whose own business it is, under fog. */
  side: SideId | null;
  sheet: Sheet;
  /** Its profile, which is only compared. */
  look: string;
}

function annotations({ course }: Campaign, { name, tags, counters }: CampaignSide | Unit | Hero): Sheet {
  const counts = course.counters.map((counter) => [counter.name, counters[counter.id] ?? 0] as const);
  return { ...Object.fromEntries(counts), name, tags };
}

/** All that the umpire can change, by the name of what it belongs to, in words. */
function sheetsOf(campaign: Campaign): Map<string, Page> {
  const { sides, units, heroes, forces, places, template } = campaign;
  const sites = template.shape === 'map' ? template.places : [];
  const among = (rows: readonly { id: string; name: string }[], id: string | null): string =>
    rows.find((row) => row.id === id)?.name ?? 'none';
  const page = (
    key: string,
    name: string,
    side: SideId | null,
    sheet: Sheet,
    look: unknown = null,
  ): [string, Page] => [key, { name, side, sheet, look: JSON.stringify(look) }];
  return new Map([
    ...sides.map((side) => {
      const { id, name, player, commander, colour, emblem } = side;
      const own = {
        player: player || 'nobody',
        commander,
        [moneyOf(template)]: goldOf(campaign, id),
        colour,
        emblem,
      };
      return page(`side ${id}`, name, id, { ...annotations(campaign, side), ...own });
    }),
    ...units.map((unit) => {
      const { id, name, experience, quality, honours, force, profile } = unit;
      const own = {
        strength: strengthOf(campaign, id),
        'full strength': unit.fullStrength,
        experience,
        quality,
        force: among(forces, force),
      };
      const sheet = { ...annotations(campaign, unit), ...own, honours: honours.map(({ title }) => title) };
      return page(`unit ${id}`, name, unit.side, sheet, profile);
    }),
    ...heroes.map((hero) => {
      const { id, name, status, experience, temperament, emblem, marks } = hero;
      const own = { status, experience, temperament, emblem, epithet: hero.epithet || 'none' };
      const ties = {
        force: among(forces, hero.force),
        unit: among(units, hero.unit),
        heir: among(heroes, hero.heir),
      };
      const sheet = {
        ...annotations(campaign, hero),
        ...own,
        ...ties,
        captor: among(sides, hero.captor),
        marks: marks.map((mark) => [mark.name, markInWords(mark)].filter(Boolean).join(', ')),
      };
      return page(`hero ${id}`, name, hero.side, sheet, hero.profile);
    }),
    ...forces.map(({ id, name, side, place }) =>
      page(`force ${id}`, name, side, { name, place: among(sites, place) }),
    ),
    ...places.map(({ id, holder }) =>
      page(`place ${id}`, among(sites, id), null, { holder: among(sides, holder) }),
    ),
  ]);
}

function difference(field: string, was: Sheet[string] | undefined, now: Sheet[string]): string[] {
  if (!Array.isArray(now))
    return was === undefined || was === now ? [] : [`${field} from ${String(was)} to ${now}`];
  const old = Array.isArray(was) ? was : [];
  return [
    ...now.filter((item) => !old.includes(item)).map((item) => `“${item}” added`),
    ...old.filter((item) => !now.includes(item)).map((item) => `“${item}” taken away`),
  ];
}

/** "Knights: strength from 12 to 14." One for each thing that was there before, and has changed. */
export function differencesBetween(
  before: Campaign,
  after: Campaign,
): { line: string; side: SideId | null }[] {
  const old = sheetsOf(before);
  return [...sheetsOf(after)].flatMap(([key, { side, sheet, look }]) => {
    const was = old.get(key);
    if (!was) return [];
    const changes = Object.entries(sheet).flatMap(([field, now]) => difference(field, was.sheet[field], now));
    if (look !== was.look) changes.push('a new profile');
    return changes.length > 0 ? [{ line: `${was.name}: ${listed(changes)}.`, side }] : [];
  });
}

import { z } from 'zod';
import { unlessRefused } from '../../core/refusal';
import { idSchema, nameSchema } from '../../core/schemas';
import type { Side } from '../../core/side';
import { best, total } from '../../core/totals';
import { counted, idFrom, nameKey } from '../../core/words';
import type { Armoury, ArmyList } from '../../kit/armoury';
import { seemsTo, statIn, type ForeignUnit } from '../../kit/foreign-unit';
import { TEAM_COLOURS } from '../../kit/liveries';
import { poseSchema } from '../../kit/scenario';
import { clamp } from '../../space/pose';
import type { NamedUnit } from '../file/extras';
import { isTrue, NOWHERE, roundedDown, type Situation } from '../file/formula';
import type { ArmyRule, Troop, WrittenGame } from '../file/game';
import { FOREIGN_WORDS, type ProfileField } from '../file/list-rules';
import { tableSizeOf } from '../file/table-size';
import { deploymentRules, newUnit } from '../rules/muster';
import type { Referee } from '../rules/referee';
import type { Stance } from '../rules/stance';
import type { Leader, Unit, UnitEntry } from '../rules/state';
import { entryOf, listedLeader, strengthIn } from '../rules/troops';
import { kindInWords } from './card';
import { figuresOf } from './figures';

/** White would not show on a counter's rim, so armies take the colours after it. */
const LIVERIES = [2, 0, 3, 4, 5, 7, 8, 9, 10, 6].flatMap((index) => TEAM_COLOURS[index] ?? []);

function fieldSchemaOf(field: ProfileField): z.ZodType {
  const about = { title: field.label, description: field.about };
  if (!('choices' in field))
    return z
      .int()
      .min(field.min)
      .max(field.max)
      .meta({ ...about, ...(field.suffix && { suffix: field.suffix }) });
  const hints = Object.fromEntries(
    field.choices.flatMap(({ name, about: hint }) => (hint ? [[name, hint]] : [])),
  );
  const choice = z.enum(field.choices.map(({ name }) => name)).meta({ hints });
  if (field.kind === 'several') return z.array(choice).meta(about);
  return field.blank === null
    ? choice.meta({ ...about, hints })
    : choice.nullable().meta({ ...about, blank: field.blank });
}

/** In a form, a profile is `spelledOut`. Elsewhere the name or the id of a troop type will do for it. */
export function entrySchemaOf({ game, troops: known }: Referee, spelledOut: boolean): z.ZodType<UnitEntry> {
  const { troops, lists, wording } = game;
  const { profile: fields, leaders } = lists;
  const names = troops.map(({ name }) => name);
  const named = z
    .enum(spelledOut ? names : [...names, ...troops.map(({ id }) => id)], {
      error: ({ input }) => `there is no troop type "${String(input)}"`,
    })
    .meta({ title: 'Troop type', names: Object.fromEntries(names.map((name) => [name, name])) });
  const profile = z.object({
    id: idSchema,
    name: nameSchema.meta({ title: 'Troop type' }),
    ...Object.fromEntries(fields.map((field) => [field.key, fieldSchemaOf(field)])),
  });
  const most = Math.max(
    ...troops.map(({ strength }) => strength),
    ...fields.map((it) => (it.kind === 'strength' ? it.max : 1)),
  );
  const [one, many] = wording.measure ?? [];
  const rank = z.int().min(leaders.min).max(leaders.max).meta({ description: leaders.about });
  return z
    .object({
      id: idSchema,
      name: nameSchema,
      ...(fields.length === 0 && { troop: named }),
      quality: z.enum(lists.qualities).meta({ description: lists.qualityHint }),
      [lists.strengthKey]: z
        .int()
        .min(1)
        .max(most)
        .optional()
        .meta({ blank: 'Full', description: `The ${many ?? 'strength'} that it brings.` }),
      ...(fields.length > 0 && {
        troop: spelledOut ? profile.meta({ title: 'Profile' }) : z.union([idSchema, profile]),
      }),
      hero: z.object({ id: idSchema, name: nameSchema, [leaders.key]: rank }).optional(),
      at: poseSchema.optional(),
    })
    .refine(
      (entry) =>
        (strengthIn(game, entry as unknown as UnitEntry) ?? 0) <=
        (unlessRefused(() => known.of((entry as unknown as UnitEntry).troop))?.strength ?? Infinity),
      `it cannot have more ${one ? `${many} ` : ''}than its full strength`,
    ) as unknown as z.ZodType<UnitEntry>;
}

function newLeader({ lists: { leaders } }: WrittenGame, id: string, name: string): Leader {
  return { id, name, rank: Math.max(1, leaders.min) };
}

/** Their ids are made from the side's and their names. `prefix` goes before each name. */
export function namedEntries(
  { game, troops }: Referee,
  units: readonly NamedUnit[],
  side: string,
  prefix: string,
): UnitEntry[] {
  const taken = new Set<string>();
  const idOf = (name: string): string => {
    const plain = `${side.slice(0, 30)}-${idFrom(name)}`;
    const id = taken.has(plain) ? `${plain}_${taken.size}` : plain;
    taken.add(id);
    return id;
  };
  return units.map(({ name, troop, quality, leader, strength, at }) => ({
    ...entryOf(
      game,
      { id: idOf(name), name: `${prefix.slice(-50)}${name}`, quality },
      troops.of(troop),
      strength,
      leader === null ? null : newLeader(game, idOf(leader), leader),
    ),
    ...(at && { at }),
  }));
}

/** Units that have no names of their own are numbered by type. `prefix` goes before each name. */
export function listOf(
  referee: Referee,
  { troops, named }: ArmyRule,
  side: Side,
  prefix: string = '',
): ArmyList<UnitEntry> {
  if (named) return { side, units: namedEntries(referee, named, side.id, prefix) };
  const { game } = referee;
  const units = troops.flatMap(({ troop, count }) =>
    Array.from({ length: count }, (_, at) => {
      const id = `${side.id.slice(0, 30)}-${troop.id}-${at + 1}`;
      const name = `${prefix.slice(-50)}${troop.name}${count > 1 ? ` ${at + 1}` : ''}`;
      return entryOf(game, { id, name, quality: game.lists.qualities[1] }, troop);
    }),
  );
  return { side, units };
}

function listsOf(referee: Referee): ArmyList<UnitEntry>[] {
  const { armies } = referee.game;
  const ids = armies.map(({ name }) => idFrom(name).replace(/^-|-$/g, '').slice(0, 24));
  return armies.map((army, at) => {
    const { colour, emblem } = LIVERIES[at % LIVERIES.length] as Side;
    const id = ids[at] && ids.indexOf(ids[at]) === at ? ids[at] : `army-${at + 1}`;
    return listOf(referee, army, { id, name: army.name, colour, emblem, ...army.livery });
  });
}

/** The troop type whose name, figure or tags have most in common with another game's unit, or else whose points do. */
function likeliest(troops: readonly Troop[], { name, keywords, points }: ForeignUnit): Troop {
  const said = nameKey([name, ...keywords].join(' '));
  const likeness = (troop: Troop): number =>
    total([troop.name, troop.name, troop.figure, ...troop.tags], (word) =>
      Number(word !== '' && said.includes(nameKey(word).replace(/s$/, ''))),
    ) -
    Math.abs(troop.points - points) / (1 + Math.abs(points) + troop.points);
  return best(troops, likeness) as Troop;
}

function adopted({ game, troops }: Referee, unit: ForeignUnit): UnitEntry {
  const { converting, qualities } = game.lists;
  const leadership = unit.profiles.flatMap((line) => statIn(line, 'ld', 'leadership') ?? [])[0] ?? 7;
  const seen = { ...seemsTo(unit), models: unit.models, leadership };
  const now = { ...NOWHERE, rolls: FOREIGN_WORDS.map((word) => Number(seen[word])) };
  const named = converting?.troops.find(({ when }) => isTrue(when.value(now)))?.troop;
  const troop = named === undefined ? likeliest(game.troops, unit) : troops.of(named);
  const rung = clamp(roundedDown(converting?.experience.value(now) ?? 0) + 1, 0, qualities.length - 1);
  const strength = Math.max(1, roundedDown(converting?.strength?.value(now) ?? troop.strength));
  const entry = { id: 'adopted', name: unit.name.slice(0, 120), quality: qualities[rung] ?? qualities[1] };
  return entryOf(game, entry, troop, strength < troop.strength ? strength : null);
}

export function armouryOf(referee: Referee): Armoury<UnitEntry> {
  const { game, troops } = referee;
  const { lists, wording } = game;
  const troopOf = ({ troop }: UnitEntry): Troop => troops.of(troop);
  const unitOf = (entry: UnitEntry): Unit => newUnit(referee, entry, '');
  const stanceOf = (entry: UnitEntry): Stance => referee.conditionOf(unitOf(entry));
  const strength = (entry: UnitEntry): number => strengthIn(game, entry) ?? troopOf(entry).strength;
  const isPriced = game.troops.some(({ points }) => points > 0);
  const usual = total(game.troops, (troop) => troop.strength) / game.troops.length;
  const summed = (units: readonly UnitEntry[]): Situation => {
    const all = units.map((entry) => stanceOf(entry).values);
    return {
      ...NOWHERE,
      unit: game.words.map((_, at) => total(all, (it) => it[at] ?? 0)),
      rolls: [units.length],
    };
  };
  return {
    measure: wording.measure?.[0] ?? 'strength point',
    table: tableSizeOf(game),
    schema: entrySchemaOf(referee, true),
    spellOut: (entry) => ({ ...entry, troop: entryOf(game, entry, troopOf(entry)).troop }),
    troops: game.troops.map((troop) => entryOf(game, { ...troop, quality: lists.qualities[1] }, troop)),
    heroesFor: () => [listedLeader(game, newLeader(game, 'hero', lists.leaders.newName))],
    lists: listsOf(referee),
    adopt: (unit) => adopted(referee, unit),
    figures: (entry) => figuresOf(referee, stanceOf(entry), entry.hero !== undefined),
    footing: (entry) => referee.terrain.travelOf(troopOf(entry)).footing,
    station: (entry) => deploymentRules(referee).distanceFromCentre(unitOf(entry)),
    isHero: () => false,
    strength,
    summary(entry) {
      const kind = kindInWords(game, entry.quality, troopOf(entry).name);
      return wording.measure
        ? `${counted(strength(entry), ...wording.measure)} of ${kind}`
        : `${kind}, strength ${strength(entry)}`;
    },
    worth(entry) {
      const { points, strength: full } = troopOf(entry);
      if (lists.points && points === 0)
        return Math.max(0, lists.points.value({ ...NOWHERE, unit: stanceOf(entry).values }));
      return strength(entry) * (isPriced ? points / full : 10 / usual);
    },
    warnings(units) {
      const now = lists.limits.length > 0 ? summed(units) : NOWHERE;
      return lists.limits.filter(({ when }) => isTrue(when.value(now))).map(({ says }) => says);
    },
  };
}

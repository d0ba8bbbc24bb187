import { paperUnitSchema, type PaperUnit } from '../campaign/paper';
import { seemsTo, type ForeignUnit } from '../core/foreign';
import { Refused } from '../core/refusal';
import { idFrom } from '../core/words';
import { MOST } from '../field/scenario';
import { armouryOf } from '../sandbox/armouries';
import { enlisted, rosterFrom, type Roster } from '../sandbox/roster';
import type { ForeignRoster } from './foreign-roster';

function tidied(name: string): string {
  return name.replace(/\s+/g, ' ').trim().slice(0, 120);
}

/** A first draft of the roster as an army for a built-in rule set, for the user to edit. */
export function asArmy({ units }: ForeignRoster, rules: string): Roster {
  if (units.length > MOST.units)
    throw new Refused(
      'too-many-units',
      `An army can have at most ${MOST.units} units, and this roster has ${units.length}.`,
    );
  const armoury = armouryOf(rules);
  const entries = units.map((unit) =>
    armoury.adopt({ ...unit, name: tidied(unit.name), models: unit.likelyModels ?? unit.models }),
  );
  return { ...rosterFrom(rules, undefined), units: enlisted(armoury, entries, []) };
}

function onPaper(unit: ForeignUnit): PaperUnit {
  const models = unit.likelyModels ?? unit.models;
  const stats = unit.profiles.flatMap(({ name, stats: line }, index) =>
    index === 0 && line.length > 1
      ? line
      : [
          {
            label: name,
            value: line.map(({ label, value }) => (line.length > 1 ? `${label} ${value}` : value)).join(', '),
          },
        ],
  );
  return paperUnitSchema.parse({
    id: idFrom(unit.name).slice(0, 40) || 'unit',
    name: tidied(unit.name),
    strength: Math.min(1000, models),
    isHero: models === 1 && seemsTo(unit).hero,
    points: Math.min(1_000_000, Math.max(0, unit.points)),
    stats: stats
      .slice(0, 200)
      .map(({ label, value }) => ({ label: tidied(label) || 'Note', value: value.slice(0, 2000) })),
  });
}

/** The roster as it is, for a campaign with no built-in rules. */
export function asPaperUnits({ units }: ForeignRoster): PaperUnit[] {
  return units.map(onPaper);
}

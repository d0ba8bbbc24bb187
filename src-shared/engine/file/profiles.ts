// What a profile makes of a troop type.
import type { Troop } from './game';
import type { Profile, ProfileField } from './list-rules';

/** The choices that a profile has made, in the order of its fields. */
export function choicesIn(fields: readonly ProfileField[], profile: Profile): string[] {
  return fields.flatMap((field) =>
    'choices' in field
      ? field.choices.flatMap(({ name }) => ([profile[field.key]].flat().includes(name) ? [name] : []))
      : [],
  );
}

function tagsOf(fields: readonly ProfileField[], isChosen: (name: string) => boolean): string[] {
  return fields
    .flatMap((field) => ('choices' in field ? field.choices : []))
    .flatMap(({ name, tags }) => (isChosen(name) ? [name, ...tags] : []));
}

/** Every tag that any unit could have. */
export function troopTagsOf(troops: readonly Troop[], fields: readonly ProfileField[]): string[] {
  return [...new Set([...troops.flatMap(({ tags }) => tags), ...tagsOf(fields, () => true)])];
}

/** The troop type with another profile. It keeps whatever is no part of a profile. */
export function withProfile(fields: readonly ProfileField[], troop: Troop, profile: Profile): Troop {
  const [chosen, all] = [choicesIn(fields, profile), tagsOf(fields, () => true)];
  const numbers = fields
    .filter(({ kind }) => kind === 'number')
    .map(({ key }) => [key, Number(profile[key])] as const);
  const strength = fields.find(({ kind }) => kind === 'strength');
  return {
    ...troop,
    id: profile.id,
    name: profile.name,
    profile,
    strength: strength ? Number(profile[strength.key]) : troop.strength,
    numbers: new Map([...numbers, ...troop.numbers, ...numbers]),
    tags: [
      ...new Set([
        ...troop.tags.filter((tag) => !all.includes(tag)),
        ...tagsOf(fields, (it) => chosen.includes(it)),
      ]),
    ],
  };
}

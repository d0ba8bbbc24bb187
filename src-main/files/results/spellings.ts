import { listed, nameKey } from '@shared/core/words';
import { spellingKey } from '@shared/season/running/importing';
import type { Written } from './written';

/**
 * The commonest spelling of each team, so that a stray "red." or a curly apostrophe makes no new one.
 * Two spellings that meet in a race are two teams.
 */
export function teamSpellings({ teams, races, notes }: Written): Map<string, string> {
  const counts = new Map<string, number>();
  for (const { name } of teams) counts.set(name, (counts.get(name) ?? 0) + 1);
  const keys = new Map(
    [...counts.keys()].map((name) => [name, { exact: nameKey(name), loose: spellingKey(name) }]),
  );
  const apart = new Set<string>();
  const ownRows = teams.filter(({ hasOwnRow }) => hasOwnRow).map(({ name }) => ({ team: name }));
  for (const results of [ownRows, ...races.map((race) => race.results)]) {
    const met = new Map<string, string>();
    for (const { team } of results) {
      const { exact = '', loose = '' } = keys.get(team) ?? {};
      if ((met.get(loose) ?? exact) !== exact) apart.add(loose);
      met.set(loose, exact);
    }
  }
  const groups = Map.groupBy(keys, ([, { exact, loose }]) => (apart.has(loose) ? `=${exact}` : `~${loose}`));
  const spellings = new Map<string, string>();
  for (const group of groups.values()) {
    const names = group.map(([name]) => name);
    const commonest = names.reduce((best, name) =>
      (counts.get(name) ?? 0) > (counts.get(best) ?? 0) ? name : best,
    );
    for (const name of names) spellings.set(name, commonest);
    if (new Set(group.map(([, { exact }]) => exact)).size > 1)
      notes.push(`${listed(names.map((name) => `"${name}"`))} are read as one team.`);
  }
  return spellings;
}

/** Gives each faction its first spelling, wherever it stands in the file. */
export function unifyFactions({ teams, races }: Written): void {
  const first = new Map<string, string>();
  for (const row of [...teams, ...races.flatMap(({ results }) => results)]) {
    const key = spellingKey(row.faction);
    first.set(key, (row.faction = first.get(key) ?? row.faction));
  }
}

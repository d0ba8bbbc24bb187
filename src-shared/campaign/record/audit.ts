import { isSameJson } from '../../core/same-json';
import { total } from '../../core/totals';
import { gainOf } from './books';
import type { Campaign, LogEntry, Rows } from './campaign';
import { isAtLarge } from './heroes';
import { rewritten } from './log-writer';

const TABLES = ['sides', 'units', 'heroes', 'forces', 'places'] as const satisfies (keyof Rows)[];

function rowProblems(campaign: Campaign): string[] {
  const due = rewritten(campaign, campaign.log);
  return [...TABLES, 'course' as const]
    .filter((table) => !isSameJson(campaign[table], due[table]))
    .map((table) => `its log does not give its ${table} as they stand`);
}

/** Goes through the ledger entry by entry, since strength has to be sound all the way and not only at the end. */
function strengthProblems({ units, ledger, log, battles }: Campaign): string[] {
  const byEntry = Map.groupBy(ledger, ({ entry }) => entry);
  const rows = new Map(units.map((unit) => [unit.id, unit]));
  const strengths = new Map<string, number>();
  const problems: string[] = [];
  for (const { number, kind, battle } of log) {
    const postings = byEntry.get(number) ?? [];
    const fates = kind === 'aftermath' ? (battles[(battle ?? 0) - 1]?.aftermath?.units ?? []) : [];
    const agrees = fates.every(({ unit, fielded, lost, returned }) => {
      const posted = (wanted: string): number =>
        total(postings, (posting) => (posting.unit === unit && posting.kind === wanted ? posting.amount : 0));
      // What is left of a unit is lost as well if it surrenders.
      const losses = [lost, fielded + returned];
      return (
        fielded === strengths.get(unit) && posted('returned') === returned && losses.includes(posted('lost'))
      );
    });
    if (!agrees) problems.push(`the ledger does not match the aftermath of battle ${battle}`);
    for (const posting of postings)
      strengths.set(posting.unit, (strengths.get(posting.unit) ?? 0) + gainOf(posting));
    for (const id of new Set(postings.map(({ unit }) => unit)))
      if ((strengths.get(id) ?? 0) < 0 || !rows.has(id))
        problems.push(`the ledger takes ${rows.get(id)?.name ?? id} below nothing`);
  }
  for (const { id, name, fullStrength } of units) {
    const strength = strengths.get(id);
    if (strength === undefined) problems.push(`${name} is not in the ledger`);
    else if (strength > fullStrength)
      problems.push(`the ledger gives ${name} ${strength} out of ${fullStrength}`);
  }
  return problems;
}

function moneyProblems({ sides, treasury, log, battles }: Campaign): string[] {
  const byEntry = Map.groupBy(treasury, ({ entry }) => entry);
  const agrees = ({ number, kind, battle, facts }: LogEntry): boolean => {
    const paid = (wanted: string): number =>
      total(byEntry.get(number) ?? [], (payment) => (payment.kind === wanted ? payment.amount : 0));
    const spoils = kind === 'aftermath' ? (battles[(battle ?? 0) - 1]?.aftermath?.spoils ?? []) : [];
    const income = total(facts, (fact) => (fact.type === 'incomeTaken' ? fact.amount : 0));
    const upkeep = total(facts, (fact) => (fact.type === 'incomeTaken' ? (fact.upkeep ?? 0) : 0));
    return (
      paid('ransom') === 0 &&
      paid('tribute') === 0 &&
      paid('upkeep') + upkeep === 0 &&
      paid('income') === income &&
      paid('spoils') === total(spoils, (it) => it.amount)
    );
  };
  // A correction can take away spoils that have been spent.
  const corrected = battles.some(({ result }) => result?.correction);
  const inDebt = sides.filter(({ id }) => {
    let gold = 0;
    return !corrected && treasury.some(({ side, amount }) => side === id && (gold += amount) < 0);
  });
  return [
    ...log
      .filter((entry) => !agrees(entry))
      .map(({ number }) => `the treasury does not match entry ${number}`),
    ...inDebt.map(({ name }) => `${name} spent gold that they did not have`),
  ];
}

function musterProblems({ battles, log, units, heroes, forces }: Campaign): string[] {
  const closed = Map.groupBy(log, ({ kind, battle }) => (kind === 'aftermath' ? battle : null));
  const astray = [...units, ...heroes].filter(
    (member) =>
      member.force !== null && !forces.some(({ id, side }) => id === member.force && side === member.side),
  );
  return [
    ...battles.flatMap(({ number, camps, aftermath }) => {
      const fielded = camps.flatMap((camp) => [...camp.units, ...camp.heroes]);
      const once = (closed.get(number)?.length ?? 0) === Number(aftermath !== null);
      return [
        ...(new Set(fielded).size < fielded.length
          ? [`somebody took the field twice in battle ${number}`]
          : []),
        ...(once ? [] : [`the aftermath of battle ${number} is not in the log exactly once`]),
      ];
    }),
    ...astray.map(({ name }) => `${name} is in a force that its side does not have`),
    ...heroes
      .filter((hero) => hero.force !== null && !isAtLarge(hero))
      .map((it) => `${it.name} marches while ${it.status}`),
  ];
}

/** Whatever does not add up, in words. */
export function problemsInBooks(campaign: Campaign): string[] {
  return [rowProblems, strengthProblems, moneyProblems, musterProblems].flatMap((audit) => audit(campaign));
}

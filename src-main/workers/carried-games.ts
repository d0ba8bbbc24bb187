import { REAL_TABLE } from '@shared/campaign/real-table';
import type { Catalog } from '@shared/kit/rule-sets/catalog';
import type { RunJob } from './jobs';

/** The ways in which a job names its game. */
interface Naming {
  rules?: string;
  record?: { rules: string };
  test?: string;
}

/** A worker has no library, so each job goes with the text of the user's game that it is about. */
export function carryingGames(catalog: Catalog, work: RunJob): RunJob {
  return async (name, input) => {
    const { record, test, rules = record?.rules } = input as Naming;
    const id = test === undefined ? rules : catalog.testWithRules(test).rules.id;
    return work(name, input, id === undefined || id === REAL_TABLE ? {} : catalog.textsOf([id]));
  };
}

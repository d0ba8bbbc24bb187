/** Sums over a list that only ever grows at its end, and whose older versions are still asked about. */
export interface RunningTotals<Row, Sums> {
  /** Good only until the next call, which may move the same sums to another version of the list. */
  of(list: readonly Row[]): Readonly<Sums>;
  appended(list: readonly Row[], row: Row): Row[];
}

/**
 * Lists that come from one another by `appended` share one set of sums, which is wound back and on between them. A
 * long ledger then costs no more to read after a posting than a short one.
 */
export function runningTotals<Row extends object, Sums>(
  blank: () => Sums,
  count: (sums: Sums, row: Row, sign: 1 | -1) => void,
): RunningTotals<Row, Sums> {
  const tallies = new WeakMap<readonly Row[], { list: readonly Row[]; sums: Sums }>();
  const tallyOf = (list: readonly Row[]): { list: readonly Row[]; sums: Sums } => {
    let tally = tallies.get(list);
    if (!tally) tallies.set(list, (tally = { list: [], sums: blank() }));
    return tally;
  };
  return {
    of(list) {
      const tally = tallyOf(list);
      if (tally.list === list) return tally.sums;
      let shared = Math.min(list.length, tally.list.length);
      while (shared > 0 && list[shared - 1] !== tally.list[shared - 1]) shared--;
      for (const row of tally.list.slice(shared)) count(tally.sums, row, -1);
      for (const row of list.slice(shared)) count(tally.sums, row, 1);
      tally.list = list;
      return tally.sums;
    },
    appended(list, row) {
      // A copy, since one object at one position has to stand for one history.
      const longer = list.concat([{ ...row }]);
      tallies.set(longer, tallyOf(list));
      return longer;
    },
  };
}

/** The chance that a d6 reaches a score, where a 1 always fails and a 6 always passes. For a commander's rough sums. */
export function chanceOf(needs: number): number {
  return Math.min(5, Math.max(1, 7 - needs)) / 6;
}

/** The chance that at least so many of these dice pass. */
export function chanceOfAtLeast(wanted: number, dice: number, each: number): number {
  let [short, term] = [0, (1 - each) ** dice];
  for (let passed = 0; passed < Math.min(wanted, dice + 1); passed++) {
    short += term;
    term *= ((dice - passed) / (passed + 1)) * (each / (1 - each));
  }
  return Math.max(0, 1 - short);
}

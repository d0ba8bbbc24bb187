/** How the drilled player weighs things, in stands won or lost in a round. Tuned by simulation. */
export const TEMPER = {
  /** The least that a charge must promise: for fighting troops, and for those that would rather shoot. */
  charge: -0.35,
  shootersCharge: 0.45,
  /** What a temperament adds to those. */
  caution: { bold: -0.5, wary: 0.4, cunning: 0.2 },
  /** The share of a charge's promise that is left when the target can evade. */
  evasive: 0.9,
  /** What the chance of being charged counts for: by an enemy yet to move this turn, and by one that has moved. */
  dangerNow: 1.2,
  dangerNext: 0.45,
  /** The share of that danger which skirmishers run, since they can evade. */
  slippery: 0.4,
  /** What a charge or a shot lined up for next turn counts for. */
  opening: 0.45,
  shot: 0.5,
  /** What keeping to the plan counts for, for each turn gone, so that no stand-off lasts. */
  purpose: 0.02,
  /** What it counts for that a charge takes a unit out of danger, or into it. */
  wariness: 0.5,
};

/** How the drilled player weighs things, in stands won or lost in a round. Set by playing variants against each other. */
export const TEMPER = {
  /** The least that a charge must promise: for fighting troops, and for those that would rather shoot. */
  charge: -0.1,
  shootersCharge: 0.55,
  /** The share of a charge's promise that is left when the target can evade. */
  evasive: 0.5,
  /** What the chance of being charged counts for: by an enemy yet to move this turn, and by one that has moved. */
  dangerNow: 0.8,
  dangerNext: 0.5,
  /** The share of that danger which skirmishers run, since they can evade. */
  slippery: 0.4,
  /** What a charge or a shot lined up for next turn counts for. */
  opening: 0.4,
  shot: 0.4,
  /** What keeping to the plan counts for. */
  purpose: 0.2,
  /** The margin by which a charge must promise more than the best other move. */
  patience: 0.3,
};

/** Each is far above what a real game needs. */
export const GAME_LIMITS = {
  characters: 200_000,
  levels: 20,
  aliases: 1000,
  troops: 100,
  /** Of each of these: numbers and tags in the whole game. */
  words: 200,
  markers: 30,
  actions: 50,
  tests: 50,
  armies: 50,
  phases: 20,
  rolls: 20,
  modifiers: 100,
  results: 100,
  /** Tests that one result can lead to, one through another. */
  chainedTests: 100,
  dice: 500,
  sides: 1000,
  strength: 1000,
  turns: 200,
  stops: 100,
  number: 1_000_000,
  formula: 1000,
  brackets: 30,
  name: 60,
  about: 5000,
} as const;

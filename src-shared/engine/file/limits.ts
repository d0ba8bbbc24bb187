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
  /** Of a result, of an option, and in a hand of cards. */
  choices: 8,
  options: 30,
  auras: 10,
  cards: 100,
  dieKinds: 20,
  faces: 100,
  /** The symbols of a die, and the things that a roll counts. */
  counts: 8,
  /** Further dice that one die can lead to. */
  explosions: 5,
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
  saying: 300,
  /** Of each of these: a profile's fields, counters, formations, scenarios and the like. */
  others: 30,
  paragraphs: 100,
  /** The least and the most inches that a block can measure either way. */
  narrowest: 0.5,
  widest: 24,
} as const;

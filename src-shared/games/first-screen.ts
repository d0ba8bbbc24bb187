// What the home screen has to know of the built-in games before any of them is loaded.

/** The scenario that "Fight a battle" begins. */
export const FIRST_BATTLE = 'sea-peoples-v-trojans';

/** What a match is called, where that is not a battle. */
export const MATCH_NOUNS: Readonly<Record<string, string>> = {
  chariots: 'race',
  gladiators: 'bout',
  'open-hand': 'duel',
};

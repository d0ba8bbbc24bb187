// What the home screen has to know of the built-in games before any of them is loaded.

/** The game that "Race a season" is run under, and that a new season or race is offered first. */
export const FIRST_SEASON = { rules: 'hippodrome' };

/** The scenario that "Fight a battle" begins. */
export const FIRST_BATTLE = {
  id: 'sea-peoples-v-trojans',
  invitation: 'Lead the Sea Peoples against the Trojans.',
};
export const FIRST_LESSON = 'first-battle';

/** What a match is called, where that is not a battle. */
export const MATCH_NOUNS: Readonly<Record<string, string>> = {
  chariots: 'race',
  hippodrome: 'race',
  gladiators: 'bout',
  'open-hand': 'duel',
};

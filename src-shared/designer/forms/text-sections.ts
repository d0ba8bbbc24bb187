// The parts of a file that have no forms, since they change no rule and are bulky.
import type { Path } from '../../engine/file/faults';
import type { Plain } from '../document/values';
import type { Place } from './form';
import { actionsOfKind, namesOf } from './names';

export interface TextSection {
  key: Path;
  title: string;
  hint: string;
  /** An example to start from, which works in the game as it is. Null if the game has nothing to make one of. */
  starts(place: Place): Plain;
}

export const CONVERTING: TextSection = {
  key: ['lists', 'converting'],
  title: 'Converting',
  hint: 'Which troop type a unit of another game’s roster becomes.',
  starts: (place) => ({
    troops: namesOf('troop', place)
      .slice(0, 1)
      .map((troop) => ({ troop })),
  }),
};

export const PRESENTATION: readonly TextSection[] = [
  {
    key: ['scenarios'],
    title: 'Scenarios',
    hint: 'Ready battles, with their terrain, armies and terms of victory.',
    starts(place) {
      const [south = 'Muster', north = south] = namesOf('army', place);
      return { 'the-meeting': { name: 'The meeting', south, north, turns: 12 } };
    },
  },
  {
    key: ['looks'],
    title: 'Looks',
    hint: 'The figures that units are drawn with, by their tags and numbers.',
    starts: () => [{ when: 'unit.experience > 0', armoured: true }],
  },
  {
    key: ['wording'],
    title: 'Wording',
    hint: 'What strength is counted in, and the numbers on a unit’s card.',
    starts: () => ({ strength: ['stand', 'stands'] }),
  },
  {
    key: ['rulebook'],
    title: 'Rulebook',
    hint: 'Paragraphs in your own words. Those of a copied game give way to the standard ones once you change a rule.',
    starts: () => ({ history: { title: 'The period', text: 'Say here who fought, and why.' } }),
  },
  {
    key: ['lessons'],
    title: 'Lessons',
    hint: 'Hints for a beginner, each shown at some moment of a battle.',
    starts: () => ({
      welcome: { title: 'Your army', at: 'deployment', text: 'Click a unit to read its card.' },
    }),
  },
  {
    key: ['odds'],
    title: 'Odds',
    hint: 'Questions for the odds calculator.',
    starts({ root }) {
      const [of] = actionsOfKind(root, 'attack');
      return of ? { losses: { of, gives: { lost: 'targetLost' } } } : null;
    },
  },
  {
    key: ['habits'],
    title: 'Habits',
    hint: 'Computer players that never take some actions, to find what those are worth.',
    starts({ root }) {
      const never = actionsOfKind(root, 'attack', 'self').slice(0, 1);
      return never.length > 0 ? { stubborn: { name: `Does without “${never[0]}”`, never } } : null;
    },
  },
  {
    key: ['experiments'],
    title: 'Experiments',
    hint: 'Ready playtests for the workshop.',
    starts: () => ({
      brittle: {
        name: 'What if armies broke sooner?',
        a: { scenario: 'mirror' },
        b: { scenario: 'mirror', options: { breakAt: 0.3 } },
      },
    }),
  },
];

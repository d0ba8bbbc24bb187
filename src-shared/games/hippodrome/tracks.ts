import { oneOf, recordTable, wholeNumber, type RowOf } from '../../core/option-kinds';
import { GOINGS } from '../../scene/circus';

export const BENDS = ['sweeping', 'moderate', 'tight'] as const;
export type Bend = (typeof BENDS)[number];

const bend = (label: string): ReturnType<typeof oneOf<Bend>> =>
  oneOf(BENDS, {
    label,
    description: 'The tighter it is, the harder the control test.',
    default: 'moderate',
  });

const columns = {
  legs: wholeNumber({
    label: 'Legs in a lap',
    description: 'Two are turns. A fifth lengthens the back straight, and a sixth the first.',
    default: 4,
    min: 4,
    max: 6,
  }),
  farTurn: bend('Far turn'),
  nearTurn: bend('Near turn'),
  lanes: wholeNumber({
    label: 'Lanes',
    description: 'A narrow track is hard to pass on, and soon littered with wrecks.',
    default: 5,
    min: 3,
    max: 8,
  }),
  going: oneOf(GOINGS, {
    label: 'Going',
    description: 'Hard ground wrecks more cars, loose ground is slippery, and deep ground tires the horses.',
    default: 'firm',
  }),
};

export type Track = RowOf<typeof columns>;

function trackInWords({ legs, farTurn, nearTurn, lanes, going }: Track): string {
  const turns =
    farTurn === nearTurn
      ? `Both turns are ${farTurn}`
      : `The far turn is ${farTurn}, and the near turn is ${nearTurn}`;
  return `A lap is ${legs} legs. ${turns}. There are ${lanes} lanes, and the going is ${going}.`;
}

export const TRACKS = recordTable({
  label: 'Tracks',
  description: 'The tracks that a race can be run on.',
  noun: 'track',
  extendable: true,
  columns,
  inWords: trackInWords,
  default: [
    { id: 'constantinople', name: 'Constantinople' },
    { id: 'antioch', name: 'Antioch', legs: 6, farTurn: 'sweeping', lanes: 7, going: 'hard' },
    { id: 'gerasa', name: 'Gerasa', farTurn: 'tight', lanes: 4 },
    {
      id: 'lepcis',
      name: 'Lepcis Magna',
      legs: 5,
      farTurn: 'sweeping',
      nearTurn: 'sweeping',
      lanes: 6,
      going: 'loose',
    },
    {
      id: 'camulodunum',
      name: 'Camulodunum',
      legs: 5,
      farTurn: 'sweeping',
      nearTurn: 'tight',
      lanes: 4,
      going: 'deep',
    },
  ],
});

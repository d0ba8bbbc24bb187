import type { Paragraph } from '../../kit/rulebook';
import { packDiagram } from '../../racing/pictures';
import { BASH_BACKFIRES, BASH_NEEDS, CONTROL_NEEDS, SAVE_NEEDS } from './dangers';
import { MOST_SPRINT, WHIP_COST } from './running';

export const labels: Record<string, string> = {
  'hippodrome.weather': 'weather roll',
  'hippodrome.start': 'starting roll',
  'hippodrome.run': 'run',
  'hippodrome.control': 'control test',
  'hippodrome.bash': 'bash',
  'hippodrome.mishap': 'mishap roll',
  'hippodrome.save': 'wreck save',
  'hippodrome.roll-off': 'roll-off',
  ease: 'easing',
  whip: 'whipping on',
  sprint: 'the sprint',
  inside: 'on the inside',
  outside: 'on the outside',
  blown: 'blown horses',
  damage: 'damage',
  checked: 'a mishap',
  'came-in-fast': 'came in fast',
  'came-in-slowly': 'came in slowly',
  rain: 'rain',
  loose: 'loose going',
  hard: 'hard going',
  wreckage: 'a wreck in the lane',
  driver: 'driver',
  car: 'car',
  'rival-car': 'the rival’s car',
};

export const rulebook: readonly Paragraph[] = [
  {
    id: 'course',
    title: 'The course',
    text: 'From 2 to 12 teams race. The grid shows only who is ahead of whom, and the plan shows how far round the pack has come. A row is one length, a square holds one chariot, and lane 1 is the inside. A lap is four to six legs, of which two are turns. Lap {laps} is followed by the home stretch, which is run over the ground of the first leg.',
    gapFill:
      'This whole game is Sandtable’s own. It builds on Chariots, which began as another hobbyist’s house rules.',
    options: ['track', 'tracks'],
  },
  {
    id: 'weather',
    title: 'Weather and going',
    text: 'Unless the weather has been set, one die decides it before the start.',
    tables: [
      {
        caption: 'What they do',
        rows: [
          ['Heat', 'Teams start with a third less wind.'],
          ['Gale', 'Following saves 2 wind instead of 1.'],
          ['Rain', '−1 on control tests in the turns.'],
          ['Hard going', '−1 on wreck saves.'],
          ['Loose going', '−1 on control tests in the turns.'],
          ['Deep going', 'Teams start with a third less wind.'],
        ],
      },
    ],
    options: ['weather', 'climate'],
    rolls: ['hippodrome.weather'],
  },
  {
    id: 'start',
    title: 'The start',
    text: 'Everyone rolls a die, and they line up abreast with the highest on the inside. Lots are drawn between equals. A season’s grid takes the place of the roll. Those for whom there is no lane start in the rows behind, with 2 more wind for each row.',
    rolls: ['hippodrome.start'],
  },
  {
    id: 'legs',
    title: 'A leg',
    text: 'From the front of the field to the back, each driver gives one order, which is a line and a pace. Of two chariots abreast, the inner goes first. Then those in danger test for control, and last of all one die each moves the whole field.',
  },
  {
    id: 'steer',
    title: 'The line',
    text: 'A driver may keep his lane, or shift one lane into a free square. The inside of a turn is shorter, and more dangerous.',
  },
  {
    id: 'pace',
    title: 'Pace',
    text: 'A driver eases, holds the pace or whips on. His pace counts in this leg, and also in a turn that comes straight after it.',
    tables: [
      {
        caption: 'The paces',
        rows: [
          ['Ease', '−2 on the run, and regain 1 wind. +2 on control in a turn, and +1 if a turn comes next.'],
          ['Hold', 'No change.'],
          [
            'Whip on',
            `+3 on the run, for ${WHIP_COST} wind. −2 on control in a turn, and −1 if a turn comes next.`,
          ],
        ],
      },
    ],
  },
  {
    id: 'wind',
    title: 'Wind',
    text: 'Wind is the breath that the horses have in hand. A team starts with 1, and 1 more for every two legs of the laps, which makes 5 for two short laps. Wind is paid and regained after the run. A team that has only 1 may still be whipped on. With none it is blown: it cannot be whipped on, and has −2 on its run.',
    options: ['extraWind'],
  },
  {
    id: 'following',
    title: 'Following',
    text: 'A team that begins its run right behind another chariot, in the same lane, regains 1 wind. It may well be held up, though.',
    figure: () => ({
      caption: 'White follows Red and saves wind. Blue has pulled out, and is free to pass.',
      picture: packDiagram('chariots', [0, 1], [-1, 1], [-1, 3, -1, 2], [-2, 2]),
    }),
  },
  {
    id: 'bash',
    title: 'Bashing',
    text: `{combat?After the first leg, a driver may bash a rival beside him instead of shifting lane.|Nobody bashes.} He rolls a die at once, adds his car’s rating and takes off the rival’s. On ${BASH_NEEDS} or more the rival has a mishap. If the die itself shows ${BASH_BACKFIRES} or less and the bash fails, the mishap is his own. A 1 always fails and a 6 always lands.`,
    rolls: ['hippodrome.bash'],
  },
  {
    id: 'control',
    title: 'Control',
    text: `Every driver tests in a turn. On a straight he tests only if a wreck lies in his lane, or if he whips on in a damaged car. He rolls two dice, and needs ${CONTROL_NEEDS.sweeping} in a sweeping turn, ${CONTROL_NEEDS.moderate} in a moderate one, ${CONTROL_NEEDS.tight} in a tight one and ${CONTROL_NEEDS.straight} on a straight. If he fails he has a mishap.`,
    tables: [
      {
        caption: 'On a control test',
        rows: [
          ['In a turn', 'His pace, his pace in the leg before, the weather and the going.'],
          ['Lane 1 of a turn', '−2'],
          ['Lane 2 of a turn', '−1'],
          ['A wreck in his lane', '−3'],
          ['Each point of damage', '−1'],
          ['The driver', 'His rating.'],
        ],
      },
    ],
    rolls: ['hippodrome.control'],
  },
  {
    id: 'mishap',
    title: 'Mishaps',
    text: `Any mishap costs a length, as −3 on this leg’s run, and two cost no more than one. Roll a die on the table, less the car’s damage. A skid does no other harm, and a scrape damages the car. A car that tips needs ${SAVE_NEEDS} or more on a die, with its rating added and a 1 always failing. It is then only damaged, and otherwise it is wrecked.`,
    options: ['mishaps'],
    rolls: ['hippodrome.mishap', 'hippodrome.save'],
  },
  {
    id: 'damage',
    title: 'Damage',
    text: 'Each point of damage is −1 on control tests and mishap rolls. With two points a car also has −1 on its run, and a third wrecks it.',
  },
  {
    id: 'wrecks',
    title: 'Wrecks',
    text: 'A wrecked team is out. Its wreck stays in that lane, on that part of the track, for every later lap.',
  },
  {
    id: 'run',
    title: 'The run',
    text: 'Everyone rolls one die. A total of 1 to 3 makes one length, 4 to 6 makes two, 7 to 9 makes three, and so on. Less than 1 makes none. Chariots move from the front, and each stops behind any chariot that it catches in its lane.',
    tables: [
      {
        caption: 'On the run in a turn',
        rows: [
          ['Lane 1', '+2'],
          ['Lane 2', '+1'],
          ['Lane 3', 'No change.'],
          ['Further out', '−1'],
        ],
      },
    ],
    rolls: ['hippodrome.run'],
  },
  {
    id: 'quality',
    title: 'Quality',
    text: 'Three ratings run from −1 to +1. Good horses start with a third more wind, and poor ones with a third less. The driver counts on control tests. The car counts on wreck saves and on bashes, given or taken.',
  },
  {
    id: 'finish',
    title: 'The finish',
    text: `In the home stretch, whipping on is a sprint that spends all the wind. It adds that wind and 1 more to the run, up to +${MOST_SPRINT}. A driver who has nothing else to decide sprints without being asked. The rows are then the finishing order, and chariots that are level {deadHeats?share the place|roll off}. Wrecks have no place.`,
    rolls: ['hippodrome.roll-off'],
  },
];

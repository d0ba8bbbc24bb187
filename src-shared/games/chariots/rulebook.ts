import type { Paragraph } from '../../kit/rulebook';
import { FIGURES } from './rulebook-diagrams';

export const labels: Record<string, string> = {
  'chariots.start': 'starting roll',
  'chariots.rerolls': 'roll for rerolls',
  'chariots.control': 'control test',
  'chariots.mishap': 'mishap roll',
  'chariots.save': 'wreck save',
  'chariots.jockey': 'jockey test',
  'chariots.bonus': 'bonus die',
  'chariots.bash': 'bash',
  'chariots.barge': 'bash to get past',
  'chariots.whip': 'whip',
  'chariots.defend': 'defence',
  'chariots.roll-off': 'roll-off',
  horses: 'horses',
  driver: 'driver',
  car: 'car',
  swerved: 'swerved',
};

export const rulebook: readonly Paragraph[] = [
  {
    id: 'course',
    title: 'The course',
    text: 'The grid shows only who is ahead of whom; the plan shows how far round the pack has come. Each lap has two straights and two turns, and lap {laps} is followed by the home stretch.',
    gapFill:
      'From 2 to 12 may race. There are five lanes, or one each in a bigger field, counted outward from the spina. A row is one length, and a square holds one chariot.',
    options: ['theme'],
  },
  {
    id: 'res-test',
    title: 'Tests',
    text: 'To take a test, roll one die and add any modifiers. You need 4 or more.',
    gapFill:
      'A 1 on the die fails and a 6 passes, whatever the modifiers. At a disadvantage, roll two dice and use the lower.',
  },
  {
    id: 'start',
    title: 'The start',
    text: 'Everyone rolls a die. The highest starts in front, and equal rolls start abreast.',
    gapFill:
      'There are no gaps between the rows. The leader has the inside lane and the rest fan outward in order, with lots drawn between equals.',
    rolls: ['chariots.start'],
    figure: FIGURES.start,
  },
  {
    id: 'legs',
    title: 'A leg',
    text: 'Each leg runs through control (in turns only), jockeying, bonus dice and combat.',
    gapFill:
      'Steering comes before jockeying. The order of play is fixed as each phase begins; of two chariots abreast, the inner counts as further forward.',
  },
  {
    id: 'control',
    title: 'Control',
    text: 'In a turn every driver takes a test. Whoever fails rolls for a mishap.',
    gapFill: 'The leader tests first.',
    rolls: ['chariots.control'],
  },
  {
    id: 'mishap',
    title: 'Mishaps',
    text: 'Roll a die on the table. A chariot that swerves has disadvantage on its next jockey test. One that falls back loses a row. On a possible wreck the driver takes a test: he drops back if he passes, and is wrecked and out if he fails.',
    gapFill:
      'If the square behind is taken, the chariot goes to the nearest free lane of that row, trying the outside first. Two swerves are no worse than one, and a swerve does not hinder bonus dice.',
    options: ['mishaps'],
    rolls: ['chariots.mishap', 'chariots.save'],
  },
  {
    id: 'steer',
    title: 'Steering',
    gapFill:
      '{steering?Starting from the back, each chariot may move one lane over, if that square is free. Those in front choose later, so they can block.|Chariots keep to their lanes.}',
  },
  {
    id: 'jockey',
    title: 'Jockeying',
    text: 'Every driver takes a test, and moves up a row if he passes. A chariot right in front blocks him, and he may then try to bash it aside.',
    gapFill:
      'The leader tests first. The bash uses up his attack for the leg. If it lands the two change places, and the victim has no mishap. With combat switched off, a block simply holds.',
    rolls: ['chariots.jockey', 'chariots.barge'],
    figure: FIGURES.jockey,
  },
  {
    id: 'bonus',
    title: 'Bonus dice',
    text: 'A bonus die buys one more test to move up.',
    gapFill:
      'Each has {bonusDice} for every lap, in one pool, and {catchUpDice} more for every row he starts behind the leader. Starting from the back, each may spend one a leg, or as many as he likes in the home stretch. The move can be blocked like any other.',
    rolls: ['chariots.bonus'],
  },
  {
    id: 'combat',
    title: 'Combat',
    text: '{combat?A driver may bash or whip a rival beside him. He takes a test, and if he passes the rival takes one to defend.|Nobody bashes or whips.}',
    gapFill:
      'The leader goes first, and each has one attack a leg. A bash that lands makes the target roll for a mishap, but a 1 on the basher’s die gives him the mishap instead. A whip that lands takes a bonus die from the target, or makes it swerve if it has none.',
    rolls: ['chariots.bash', 'chariots.whip', 'chariots.defend'],
  },
  {
    id: 'rerolls',
    title: 'Rerolls',
    text: 'Each chariot begins with {rerolls} rerolls. A d3 is half a die, rounded up.',
    gapFill:
      'One buys a second try at any test that the chariot has just failed, and the second roll stands in place of the first. You can leave a standing answer, so as not to be asked.',
    rolls: ['chariots.rerolls'],
  },
  {
    id: 'quality',
    title: 'Quality',
    text: 'Some teams are better than others.',
    gapFill:
      'Three ratings run from −1 to +1. Horses count at the start, in jockey tests and on bonus dice. The driver counts for control, wreck saves and whips, given or taken. The car counts for bashes, given or taken.',
  },
  {
    id: 'finish',
    title: 'The finish',
    text: 'After the home stretch, the rows are the finishing order.',
    gapFill:
      'Chariots that are level {deadHeats?share the place|roll off}. Wrecks have no place, and are listed last, the latest first. Even a lone survivor has to get home.',
    rolls: ['chariots.roll-off'],
  },
];

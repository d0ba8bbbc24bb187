import type { Paragraph } from '../../kit/rulebook';
import { AGES, DYNASTY } from '../stable/rules';
import { FIRST_STAKE, PAID_OUT } from '../wagers';
import { RACE_KINDS } from './varied-calendar';
import { FIRST_FUNDS, GRANT, LURED_ON } from './winter';

export const storylineRules: readonly Paragraph[] = [
  {
    id: 'storyline',
    title: 'A season with a storyline',
    gapFill: `Where the game has tracks and none was chosen, the races tour them. From the third race on, every other one is a classic, which is a lap longer and pays ${RACE_KINDS.classic.purses} purses. The Grand Final is two laps longer, and pays ${RACE_KINDS.final.purses}. Every team has a stable, and begins with ${FIRST_FUNDS} of a first prize to spend.`,
  },
  {
    id: 'styles',
    title: 'Styles',
    gapFill:
      'When the computer drives, it drives in the driver’s style. A bold driver takes chances, and rams whoever is near. A wary one keeps out of trouble. A cunning one holds something back for the end.',
  },
  {
    id: 'grudges',
    title: 'Grudges',
    gapFill:
      'A driver who is wrecked by an attack bears that team a grudge, and goes for it in place of the leader. He keeps it from season to season, until he has wrecked that team or another crosses him.',
  },
  {
    id: 'events',
    title: 'Events',
    gapFill:
      'After each race, an event from the season’s table befalls each person’s team and one of the computer’s. A team that has not chosen by the next race takes the last choice. An event moves money and changes ratings for that one race, within −1 and +1. It never changes the standings.',
  },
  {
    id: 'years',
    title: 'The years',
    gapFill: `In a storyline, drivers retire by age. Each winter one of ${AGES.retiringFrom} retires on a roll of 1, one a year older on 1 or 2, and so on. From ${AGES.fadingFrom} a driver loses his +1 each winter. The team that came last hires away the champions’ best driver on a ${LURED_ON} or more, if he is better than its own. It is also granted ${GRANT} first prizes, and those above it less in proportion, down to nothing for the champions. A team with ${DYNASTY.titles} of the last ${DYNASTY.seasons} titles begins the season with no money, with horses and a car at −1, and with no driver above 0. It may buy no improvement that season.`,
  },
  {
    id: 'wagers',
    title: 'Wagers',
    gapFill: `Each season gives you ${FIRST_STAKE} denarii to wager on the winners of its races. They belong to no team, and count in no table. The odds pay ${100 * PAID_OUT}% of what would be fair by the forecast, and are fixed when you wager. A dead heat divides the payout, and the stake on a team that does not start comes back.`,
  },
];

import type { Paragraph } from '../kit/rulebook';

export const seasonRules: readonly Paragraph[] = [
  {
    id: 'purse',
    title: 'Purses',
    text: 'A season is seven races. The winner of each takes 20 denarii, the second 10 and the third 5. A wreck earns nothing, and those behind it move up.',
    gapFill:
      'The calendar and the purses are yours to change. Teams that share a place divide the prizes of all the places that they cover.',
  },
  {
    id: 'dropped',
    title: 'Dropped scores',
    gapFill:
      'A season may count only each team’s best races. A bonus earned in a race is part of that race’s score, and is dropped with it. A faction counts every race of every member.',
  },
  {
    id: 'low-point',
    title: 'Low-point scoring',
    gapFill:
      'In a low-point season a place is its own score, and the lowest total wins. A team that has no place, or misses the race, scores one more than the number of teams in the season. Teams that share a place score the average of the places that they cover. A bonus is taken off the score, and a penalty is added.',
  },
  {
    id: 'countback',
    title: 'Countback',
    text: 'The team with the most denarii leads.',
    gapFill:
      'Level teams are parted by their wins, then their second places, and so on down through places that pay nothing. Dropped races count in this. If nothing parts them, they share the rank.',
  },
  {
    id: 'title',
    title: 'The title',
    gapFill:
      'A team has clinched when nobody can catch it, even on countback. It is out when no results could bring it so much as a share of first place. A race counts towards this once its final has been run.',
  },
  {
    id: 'heats',
    title: 'Heats and finals',
    gapFill:
      'A field too large for the track is dealt out by standing into even heats, and the first few of each go on, through further rounds if need be. The finishers of the final take the first places. The rest follow by the round that they reached and their place in it, and those with the same place in different heats share one. A wreck has no place, wherever it happened.',
  },
  {
    id: 'grids',
    title: 'Starting grids',
    gapFill:
      'A season may draw its grids by lot, by standing, or by reversed standing. Teams that share a rank are parted by lot.',
  },
  {
    id: 'ratings',
    title: 'Ratings',
    gapFill:
      'Everyone begins at 1000, and is rated by OpenSkill after each start in a season of the hall of fame. Beating a strong field counts for more, and those who do not finish are level in last place. The figure is a cautious one, so it also rises as more becomes known of a driver.',
  },
];

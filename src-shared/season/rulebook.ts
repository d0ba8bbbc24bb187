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
    id: 'countback',
    title: 'Countback',
    text: 'The team with the most denarii leads.',
    gapFill:
      'Level teams are parted by their wins, then their second places, and so on down through places that pay nothing. If nothing parts them, they share the rank.',
  },
  {
    id: 'title',
    title: 'The title',
    gapFill:
      'A team has clinched when nobody can catch it, even on countback. It is out when no results could bring it so much as a share of first place.',
  },
];

import type { Paragraph } from '../rulebook';

/** The paragraphs on what the field itself rules, which read the same in each game that is played with bodies. */
export const FIELD_PARAGRAPHS = {
  terrain: {
    id: 'terrain',
    title: 'Terrain and sight',
    gapFill:
      'Woods, rough, marsh, fords, walls and ruins cost double, unless a road runs through. No unit may enter a building, or a river away from a ford or a bridge. Buildings, crests and formed troops cut sight, but those who stand higher see over troops. One can see 2" into or out of a wood.',
  },
  umpire: {
    id: 'umpire',
    title: 'The umpire',
    gapFill:
      'The umpire may place, add or remove any unit, or change its strength, its profile or its state, and the log says so. A unit put down on an enemy is squared up to it.',
  },
} satisfies Record<string, Paragraph>;

export const HOW_TO_CHARGE =
  'An advance that reaches an enemy is a charge. The charger attacks the arc in which the middle of its front began the move, and is squared up to that edge if there is room.';

export const HOW_TO_WIN =
  'A scenario may also be won by marching off an edge, or by a leader’s fall. After {turnLimit} turns, or fewer if the scenario says so, its objectives decide, and then the share of each army lost.';

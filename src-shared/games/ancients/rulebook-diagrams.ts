import { withId } from '../../core/refusal';
import type { Paragraph } from '../../kit/rulebook';
import { guide, label, OURS, tableFigure, THEIRS, way } from '../../kit/rulebook-diagram';
import type { Figures } from '../../scene/table/piece';
import { figuresOf } from './pieces';
import { TROOP_TYPES } from './rules/troop-types';

function troops(id: string, stands?: number): Figures {
  const troop = withId(TROOP_TYPES, id);
  return figuresOf(troop, stands ?? troop.stands, false);
}

export const FIGURES = {
  troops: () => ({
    caption: 'The more armour, the higher the fight value.',
    picture: tableFigure(
      ['javelinmen', 'warriors', 'hoplites', 'heavy-cavalry'].map((id, at) => [
        troops(id),
        { x: 3.6 + 5.6 * at, y: 4.4, facing: 0 },
        OURS,
      ]),
      ['Javelinmen 4', 'Warriors 5', 'Hoplites 6', 'Cavalry 5'].flatMap((words, at) =>
        label(words, 3.6 + 5.6 * at, 8.2),
      ),
    ),
  }),
  shooting: () => ({
    caption: 'Shots go into the front arc, measured from the middle of the front edge.',
    picture: tableFigure(
      [
        [troops('formed-archers'), { x: 5, y: 5.5, facing: 90 }, OURS],
        [troops('warriors'), { x: 17, y: 4.5, facing: 270 }, THEIRS],
      ],
      [
        guide({ x: 6, y: 4 }, { x: 10, y: 0 }),
        guide({ x: 6, y: 7 }, { x: 10, y: 11 }),
        way({ x: 6.3, y: 5.5 }, { x: 15.7, y: 5.5 }),
        ...label('Front arc', 12, 8.4),
      ],
    ),
  }),
  charges: () => ({
    caption: 'The horse begin their move in the flank arc, so that is where they strike.',
    picture: tableFigure(
      [
        [troops('hoplites'), { x: 9, y: 5.5, facing: 0 }, THEIRS],
        [troops('heavy-cavalry'), { x: 19.5, y: 5.5, facing: 270 }, OURS],
      ],
      [
        ...[-1, 1].flatMap((across) =>
          [-1, 1].map((down) =>
            guide({ x: 9 + 1.5 * across, y: 5.5 + down }, { x: 9 + 6 * across, y: 5.5 + 5.5 * down }),
          ),
        ),
        way({ x: 17.7, y: 5.5 }, { x: 10.9, y: 5.5 }),
        ...label('Front', 9, 1.8),
        ...label('Rear', 9, 9.2),
        ...label('Flank', 3.5, 5.5),
        ...label('Flank', 14.6, 4.2),
      ],
    ),
  }),
  followUp: () => ({
    caption: 'The beaten unit has turned its back. If the victor moves first, it is caught in the rear.',
    picture: tableFigure(
      [
        [troops('legionaries'), { x: 9.5, y: 5, facing: 90 }, OURS],
        [troops('warriors', 2), { x: 15.5, y: 5, facing: 90 }, THEIRS],
      ],
      [
        way({ x: 4.5, y: 5 }, { x: 8, y: 5 }),
        way({ x: 11, y: 5 }, { x: 14.2, y: 5 }),
        ...label('Follow-up', 6, 8.2),
        ...label('Retreat', 14, 8.2),
      ],
    ),
  }),
} satisfies Record<string, Paragraph['figure']>;

import { sentenceCase } from '../../core/words';
import type { Paragraph } from '../../kit/rulebook';
import { label, OURS, tableFigure, THEIRS, way } from '../../kit/rulebook-diagram';
import type { Figures } from '../../scene/table/piece';
import { ARMOURY } from './armoury';
import type { Formation } from './rules/formations';

function troops(profile: string, models: number, formation: Formation = 'block'): Figures {
  return ARMOURY.figures({ id: profile, name: profile, profile, models, formation });
}

const DRILL: [Formation, string, number, number][] = [
  ['block', 'swordsmen', 6, 2.4],
  ['line', 'swordsmen', 6, 8],
  ['column', 'swordsmen', 6, 13],
  ['wedge', 'knights', 5, 16.6],
  ['ring', 'spearmen', 8, 21.4],
];

export const FIGURES = {
  formations: () => ({
    caption: 'The five formations.',
    picture: tableFigure(
      DRILL.map(([formation, profile, models, x]) => [
        troops(profile, models, formation),
        { x, y: 4.6, facing: 0 },
        OURS,
      ]),
      DRILL.flatMap(([formation, , , x]) => label(sentenceCase(formation), x, 9.7)),
    ),
  }),
  impetus: () => ({
    caption: 'With no orders, the ghouls make for the nearest enemy that they can see.',
    picture: tableFigure(
      [
        [troops('ghouls', 12), { x: 3.5, y: 5.5, facing: 90 }, THEIRS],
        [troops('spearmen', 12), { x: 13.5, y: 7.6, facing: 270 }, OURS],
        [troops('longbowmen', 8), { x: 20.5, y: 3, facing: 270 }, OURS],
      ],
      [way({ x: 5.6, y: 5.7 }, { x: 11.4, y: 7.2 }), ...label('Nearest', 13.5, 4.3)],
    ),
  }),
  missiles: () => ({
    caption: 'Twelve bows against six Vigor shoot at 2:1.',
    picture: tableFigure(
      [
        [troops('longbowmen', 12, 'line'), { x: 4, y: 5, facing: 90 }, OURS],
        [troops('skeletons', 6), { x: 19.5, y: 5, facing: 270 }, THEIRS],
      ],
      [
        way({ x: 5.8, y: 5 }, { x: 17.8, y: 5 }),
        ...label('Firepower 12', 8.8, 6.6),
        ...label('Vigor 6', 19.5, 8.2),
      ],
    ),
  }),
} satisfies Record<string, Paragraph['figure']>;

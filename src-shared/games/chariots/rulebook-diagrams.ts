import type { Paragraph } from '../../kit/rulebook';
import { packDiagram } from '../../racing/pictures';
import type { Theme } from './options';

export const FIGURES = {
  start: ({ theme }) => ({
    caption: 'Red rolled highest, White and Blue rolled the same, and Green rolled lowest.',
    picture: packDiagram(theme as Theme, [0, 1], [-1, 2], [-1, 3], [-2, 4]),
  }),
  jockey: ({ theme }) => ({
    caption: 'Blue passes and moves up. White, right behind Red, is blocked.',
    picture: packDiagram(theme as Theme, [0, 1], [-1, 1], [0, 3, -1], [-2, 4]),
  }),
} satisfies Record<string, Paragraph['figure']>;

import type { Scenario } from '../../core/scenario';
import { facing, mirrorBattle } from '../../kit/mirror';
import { patch, plot, ribbon } from '../../space/outlines';
import { ALLIES, ARMOURY, FRENCH } from './armies';
import { TROOPS, type Setup } from './troops';

const GROUND = ARMOURY.table;

export const SCENARIOS: readonly Scenario<Setup>[] = [
  {
    id: 'ridge-and-farm',
    rules: 'musket',
    name: 'The Ridge and the Farm',
    description:
      'The Allies hold a ridge, with a walled farm before it. The French have twelve turns to take the farm, or to break them.',
    setup: {
      table: {
        width: GROUND.width,
        depth: GROUND.depth,
        terrain: [
          { kind: 'hill', name: 'The ridge', outline: patch(30, 31.5, 44, 8) },
          { kind: 'road', outline: ribbon(2, [33, 0], [32, 12], [33.5, 24], [32, 40]) },
          { kind: 'ruin', name: 'The farm', outline: plot(39, 22, 5, 4, 4) },
          { kind: 'building', name: 'The barn', outline: plot(43.4, 22.6, 2.2, 3, 4) },
          { kind: 'wood', name: 'The orchard', outline: patch(11, 20, 9, 7) },
          { kind: 'rough', name: 'Standing rye', outline: patch(52, 14, 8, 5) },
        ],
      },
      armies: facing(GROUND, ALLIES, FRENCH),
      turnLimit: 12,
      victory: [
        { kind: 'break' },
        { kind: 'hold', name: 'The farm', at: { x: 39, y: 22 }, radius: 4, points: 1 },
      ],
    },
  },
  {
    id: 'musket-mirror',
    rules: 'musket',
    name: 'Equal brigades',
    description: 'The same horse, foot and guns on each side, on ground that favours neither.',
    setup: mirrorBattle(
      GROUND,
      [
        { kind: 'wood', outline: patch(8, 22, 8, 7) },
        { kind: 'hill', outline: patch(40, 32, 14, 7) },
      ],
      (side) =>
        TROOPS.list(side, [
          ['Grenadiers', 'grenadiers'],
          ['First Foot', 'line'],
          ['Second Foot', 'line'],
          ['Third Foot', 'line'],
          ['Battery', 'battery'],
          ['Light Company', 'light-infantry'],
          ['Cuirassiers', 'cuirassiers'],
          ['Hussars', 'hussars'],
        ]),
    ),
  },
];

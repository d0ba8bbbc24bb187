import type { Setup } from '../../sandbox/draft';
import { fitText } from '../../scene/lettering';
import { rect, text, type Picture } from '../../scene/shapes';
import { tablePicture } from '../../scene/table/ground';

/** A table with no troops on it: its terrain, and each army's zone in its colour and under its name. */
export function bareFieldPicture({ table, armies }: Setup): Picture {
  const { shapes, bounds } = tablePicture(table);
  const size = table.width / 26;
  const zones = armies.flatMap(({ side, zone: { x, y, width, depth } }) => [
    rect(x, y, width, depth, { fill: side.colour, alpha: 0.22 }),
    rect(x, y, width, depth, { stroke: side.colour, strokeWidth: size / 9, dash: [size / 2, size / 3] }),
    text(fitText(side.name, size, width), x + width / 2, y + depth / 2, {
      size,
      font: 'display',
      weight: 800,
      fill: '#fffaf0',
      anchor: 'middle',
    }),
  ]);
  return { shapes: [...shapes, ...zones], bounds };
}

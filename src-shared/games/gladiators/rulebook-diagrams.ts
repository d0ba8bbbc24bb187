import { resolveOptions } from '../../core/options';
import type { Paragraph } from '../../kit/rulebook';
import { pictureOf, pill } from '../../scene/arena/tableau';
import { box, group, path } from '../../scene/shapes';
import { boutOptions } from './options';
import { startBout } from './positions';
import { EQUALS } from './scenarios';
import { boutTableau, middleOf } from './tableau';

export const givingGround: Paragraph['figure'] = () => {
  const bout = startBout(EQUALS, resolveOptions(boutOptions));
  const met = { x: 2, y: 2 };
  const tableau = boutTableau({
    ...bout,
    fighters: bout.fighters.map((fighter) => ({ ...fighter, at: met })),
  });
  const arrow = path('M-28 0H26M12 -12L28 0L12 12', { stroke: '#5a3a1e', strokeWidth: 5 });
  const note = (words: string, x: number): ReturnType<typeof group> =>
    group([arrow, group([pill(words, '#fffaf0')], { y: 28 })], { x: middleOf(met).x + x, y: 0 });
  return {
    caption: 'Nocan came in from the west, so Axel gives ground to the east.',
    picture: pictureOf({
      ...tableau,
      bounds: box(-240, -80, 380, 160),
      over: [note('Moves in', -115), note('Backs up', 115)],
    }),
  };
};

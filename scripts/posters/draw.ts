import { writeAtomically } from '@main/disk/writing';
import { rasterised } from '@main/files/raster';
import { scenarioPicture } from '@renderer/table/battle/picture';
import { newCampaign } from '@shared/campaign/course/founding';
import { chainMap } from '@shared/campaign/pictures/chain';
import { chainSchema } from '@shared/campaign/template/chain';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { SEA_PEOPLES } from '@shared/ready-campaigns/sea-peoples';
import { circusPoster } from '@shared/scene/circus';
import { box, type Picture } from '@shared/scene/shapes';

/** Twice the widest that a card gets. */
const SIZE = 960;

/** The middle of the map, where its lettering is still large enough to read on a card. */
function campaignPoster(): Picture {
  const chain = chainSchema.parse(SEA_PEOPLES);
  const { width, height } = chain.chart;
  return {
    ...chainMap(newCampaign(BUILT_IN_GAMES, chain), chain),
    bounds: box(width * 0.03, height * 0.18, width * 0.83, height * 0.74),
  };
}

const POSTERS = {
  race: circusPoster('chariots'),
  battle: scenarioPicture(BUILT_IN_GAMES.scenario('sea-peoples-v-trojans')),
  campaign: campaignPoster(),
};

for (const [name, picture] of Object.entries(POSTERS))
  writeAtomically(
    `src-renderer/features/home/posters/${name}.jpg`,
    await rasterised(picture, 'jpeg', { size: SIZE }),
  );

import { writeAtomically } from '@main/disk/writing';
import { rasterised } from '@main/files/raster';
import { provideCatalog } from '@renderer/client/catalog';
import { scenarioPicture } from '@renderer/table/battle/picture';
import { newCampaign } from '@shared/campaign/course/founding';
import { chainMap } from '@shared/campaign/pictures/chain';
import { chainSchema } from '@shared/campaign/template/chain';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { USUAL_SURPRISES } from '@shared/general/surprise-tables';
import { SEA_PEOPLES } from '@shared/ready-campaigns/sea-peoples';
import { dealtGround } from '@shared/general/ground';
import { entryFor } from '@shared/general/mind/actions';
import { deploy } from '@shared/general/mind/deployment';
import { usualObjective } from '@shared/general/missions';
import { guessPeriod } from '@shared/general/periods';
import type { Battle } from '@shared/general/record/entries';
import { stateOf } from '@shared/general/record/state';
import { checkedSetup, dealtCommander, listOfText } from '@shared/general/setup';
import { viewOf } from '@shared/general/shown/view';
import { stillOf } from '@shared/general/shown/picture';
import { present } from '@shared/core/refusal';
import { compiledFrom } from '@shared/own-games/compiled';
import { SHIPPED_GAMES } from '@main/store/games';
import { circusPoster } from '@shared/scene/circus';
import { box, type Picture } from '@shared/scene/shapes';

const catalog = BUILT_IN_GAMES.withWritten(compiledFrom(SHIPPED_GAMES));
provideCatalog(catalog);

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

/** The enemy general's sheet, two turns into a battle. */
function tablePoster(): Picture {
  const [enemy = [], mine = []] = [
    '24 Grenadiers\n24 Line\n24 Fusiliers\n12 Voltigeurs\n12 Lancers\n4 Guns',
    '24 Guards\n24 Highlanders\n24 Foot\n12 Riflemen\n12 Dragoons\n4 Guns',
  ].map(listOfText);
  const [seed, ground] = ['poster', dealtGround(3, 3, 'poster')];
  const period = guessPeriod(enemy.map(({ name }) => name));
  const terms = {
    enemy,
    mine,
    period,
    ground,
    crossing: 2,
    mission: 'battle',
    objective: usualObjective(ground, 'battle'),
  };
  const setup = checkedSetup({
    ...terms,
    commander: dealtCommander(period, seed),
    character: null,
    surprises: USUAL_SURPRISES,
  });
  const battle: Battle = { setup, seed, entries: [deploy(setup, seed)], retaken: 0 };
  for (let turn = 0; turn < 2; turn++) battle.entries.push(entryFor(battle, { type: 'next' }));
  return stillOf(viewOf(stateOf(battle)));
}

const POSTERS = {
  race: circusPoster('chariots'),
  battle: scenarioPicture(BUILT_IN_GAMES.scenario('sea-peoples-v-trojans')),
  campaign: campaignPoster(),
  table: tablePoster(),
  game: scenarioPicture(present(catalog.ruleSet('far-orbit').scenarios[0], 'scenario')),
};

for (const [name, picture] of Object.entries(POSTERS))
  writeAtomically(
    `src-renderer/features/home/posters/${name}.jpg`,
    await rasterised(picture, 'jpeg', { size: SIZE }),
  );

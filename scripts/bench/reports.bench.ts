// How long the reports of battles are, and how long it takes to write reports of each kind.
import { versionIdFor } from '@main/store/games';
import { playedThrough } from '@shared/campaign/running/autoplay';
import { newCampaign } from '@shared/campaign/course/founding';
import { beginMatch, playComputers, settle } from '@shared/core/match/loop';
import { viewMatch } from '@shared/core/match/view';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { compiledFromTexts } from '@shared/own-games/compiled';
import { playerAt } from '@shared/players/levels';
import { templateOf } from '@shared/ready-campaigns';
import { wordCount } from '@shared/report/article';
import { atlasOf } from '@shared/report/campaign/atlas';
import { reportOf } from '@shared/report/writing';
import { SHELF_TEXTS } from '@shared/shelf/texts';
import { report } from './report';

const BATTLES_A_GAME = 10;

const shelf = Object.fromEntries([...SHELF_TEXTS].map(([id, text]) => [versionIdFor(id, text), text]));
const catalog = BUILT_IN_GAMES.withWritten(compiledFromTexts(shelf));
const battles = catalog.ruleSets
  .filter(({ tabletop }) => tabletop)
  .flatMap((rules) => {
    return Array.from({ length: BATTLES_A_GAME }, (_, at) => {
      const { setup, options } = rules.scenarios[at % rules.scenarios.length] ?? { setup: null };
      const begun = settle(
        beginMatch(rules, { setup, options, seed: `report bench ${at}`, otherwise: 'drilled' }),
      );
      const match = viewMatch(playComputers(begun, playerAt));
      const story = { date: null, notes: '', photographs: [] };
      const began = performance.now();
      const { blocks } = reportOf(catalog, {
        kind: 'match',
        name: '',
        within: null,
        overruling: null,
        match,
        story,
      });
      return { ms: performance.now() - began, words: wordCount(blocks) };
    });
  });
const words = battles.map((it) => it.words).sort((a, b) => a - b);
const inRange = words.filter((count) => count >= 400 && count <= 900).length;
report(
  'Words in a battle report',
  `${words[0]} to ${words.at(-1)}, median ${words[words.length >> 1]}; ${inRange} of ${words.length} are from 400 to 900`,
  inRange >= 0.95 * words.length,
);
const slowest = Math.round(Math.max(...battles.map(({ ms }) => ms)));
report('Writing the slowest of them', `${slowest} ms`, slowest < 1000);

const map = templateOf(BUILT_IN_GAMES, 'realms', {
  rules: 'tabletop',
  nations: 8,
  places: 100,
  seed: 'report bench',
});
const campaign = playedThrough(
  BUILT_IN_GAMES,
  newCampaign(BUILT_IN_GAMES, map, { seed: 'report bench', commanders: {} }),
);
const began = performance.now();
reportOf(BUILT_IN_GAMES, {
  kind: 'campaign',
  campaign,
  atlas: atlasOf(BUILT_IN_GAMES, campaign, null),
  stories: {},
  endings: {},
});
const ms = Math.round(performance.now() - began);
report(`Writing a war of 8 nations, ${campaign.course.turn} turns`, `${ms} ms`, ms < 2000);

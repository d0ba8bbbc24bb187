import { h, type Component, type VNode } from 'vue';
import {
  createRouter,
  createWebHashHistory,
  type RouteLocationNormalized,
  type RouteRecordRaw,
} from 'vue-router';
import { ask } from '../client/ask';
import { provideCatalog } from '../client/catalog';
import { useNotices } from '../client/notices';
import HomeScreen from '../features/home/HomeScreen.vue';

const byId = ({ params }: RouteLocationNormalized): object => ({ ...params, id: Number(params.id) });

/** A screen that reads an item from the library, and then hands it to its editor as `opened`. */
function editorRoute(
  kind: 'army' | 'scenario' | 'plan' | 'house' | 'experiment' | 'design',
  loadEditor: () => Promise<{ default: Component }>,
): RouteRecordRaw {
  async function component(): Promise<Component> {
    const [frame, editor] = await Promise.all([import('../items/OpenedItem.vue'), loadEditor()]);
    const slot = ({ opened }: { opened: unknown }): VNode => h(editor.default, { opened });
    const screen = ({ id }: { id: number }): VNode =>
      h(frame.default as Component, { open: () => ask(`${kind}.open`, { id }) }, { default: slot });
    return { props: ['id'], render: screen };
  }
  return { path: `/${kind}/:id`, component, props: byId };
}

export const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    { path: '/', component: HomeScreen },
    { path: '/library', component: () => import('../features/library/LibraryScreen.vue') },
    { path: '/bin', component: () => import('../features/library/BinScreen.vue') },
    { path: '/backups', component: () => import('../features/library/BackupsScreen.vue') },
    {
      path: '/rules/:rules?',
      component: () => import('../features/rulebook/RulebookScreen.vue'),
      props: true,
    },
    { path: '/match/:id', component: () => import('../features/match/MatchScreen.vue'), props: byId },
    { path: '/new/race', component: () => import('../features/match/NewRaceScreen.vue') },
    { path: '/new/bout', component: () => import('../features/match/NewBoutScreen.vue') },
    { path: '/new/battle', component: () => import('../features/match/NewBattleScreen.vue') },
    { path: '/new/quick', component: () => import('../features/scenarios/QuickBattleScreen.vue') },
    { path: '/new/scenario', component: () => import('../features/scenarios/NewScenarioScreen.vue') },
    editorRoute('scenario', () => import('../features/scenarios/ScenarioEditor.vue')),
    { path: '/armies', component: () => import('../features/armies/ArmiesScreen.vue') },
    editorRoute('army', () => import('../features/armies/ArmyBuilder.vue')),
    { path: '/seasons', component: () => import('../features/home/SeasonsScreen.vue') },
    { path: '/campaigns', component: () => import('../features/home/CampaignsScreen.vue') },
    { path: '/new/season', component: () => import('../features/season/NewSeasonScreen.vue') },
    { path: '/new/games', component: () => import('../features/season/bouts/NewGamesScreen.vue') },
    {
      path: '/season/:id',
      component: () => import('../features/season/screen/SeasonScreen.vue'),
      props: byId,
    },
    { path: '/new/campaign', component: () => import('../features/campaign/screens/NewCampaignScreen.vue') },
    {
      path: '/campaign/:id',
      component: () => import('../features/campaign/screens/CampaignScreen.vue'),
      props: byId,
    },
    { path: '/new/plan', component: () => import('../features/campaign/editor/NewPlanScreen.vue') },
    editorRoute('plan', () => import('../features/campaign/editor/PlanEditor.vue')),
    { path: '/table', component: () => import('../features/home/OwnTableScreen.vue') },
    { path: '/new/general', component: () => import('../features/general/setup/NewGeneralScreen.vue') },
    {
      path: '/general/:id',
      component: () => import('../features/general/play/GeneralScreen.vue'),
      props: byId,
    },
    { path: '/open', component: () => import('../features/files/OpenFileScreen.vue') },
    { path: '/report/:id', component: () => import('../features/report/ReportScreen.vue'), props: byId },
    { path: '/import', component: () => import('../features/season/ImportScreen.vue') },
    { path: '/new/roster', component: () => import('../features/rosters/ImportRosterScreen.vue') },
    { path: '/roster/:id', component: () => import('../features/rosters/RosterScreen.vue'), props: byId },
    { path: '/games', component: () => import('../features/own-games/GamesScreen.vue') },
    { path: '/new/game', component: () => import('../features/own-games/ImportGameScreen.vue') },
    { path: '/game/:id', component: () => import('../features/own-games/GameScreen.vue'), props: byId },
    { path: '/new/design', component: () => import('../features/designer/screens/NewDesignScreen.vue') },
    editorRoute('design', () => import('../features/designer/screens/DesignerScreen.vue')),
    { path: '/workshop', component: () => import('../features/workshop/WorkshopScreen.vue') },
    editorRoute('house', () => import('../features/workshop/HouseRulesEditor.vue')),
    editorRoute('experiment', () => import('../features/workshop/playtest/PlaytestEditor.vue')),
    { path: '/odds', component: () => import('../features/workshop/odds/OddsScreen.vue') },
    { path: '/fame', component: () => import('../features/season/HallOfFameScreen.vue') },
    {
      path: '/career/:kind(team|driver)/:careerKey',
      component: () => import('../features/season/CareerScreen.vue'),
      props: true,
    },
    { path: '/:anything(.*)', redirect: '/' },
  ],
});

/** Before each screen, since the one before it may have brought in a game. */
export async function loadGames(): Promise<void> {
  const [{ BUILT_IN_GAMES }, { OWN_GAMES, loadOwnGames, ownPictures }, { loadPhotographs }] =
    await Promise.all([
      import('@shared/games/built-in'),
      import('../client/own-games'),
      import('../stage/photographs'),
    ]);
  provideCatalog(BUILT_IN_GAMES.withWritten(OWN_GAMES));
  // The backups must still be within reach when the library cannot be read.
  await loadOwnGames().catch(useNotices().report);
  await loadPhotographs(ownPictures());
}

router.beforeEach(({ path }) => (path === '/' ? undefined : loadGames()));

/** Loads the other screens' code and the shelf's games in idle moments, so that a first visit is as quick as any other. */
export async function preloadScreens(): Promise<void> {
  await loadGames();
  for (const { components } of router.getRoutes()) {
    await new Promise((idle) => requestIdleCallback(idle));
    if (typeof components?.default === 'function') await (components.default as () => Promise<unknown>)();
  }
  const { OWN_GAMES } = await import('../client/own-games');
  for (const rules of OWN_GAMES.shipped()) {
    await new Promise((idle) => requestIdleCallback(idle));
    OWN_GAMES.version(rules);
  }
}

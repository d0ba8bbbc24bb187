import { createRouter, createWebHashHistory, type RouteLocationNormalized } from 'vue-router';
import { provideCatalog } from '../client/catalog';
import HomeScreen from '../features/home/HomeScreen.vue';

const byId = ({ params }: RouteLocationNormalized): object => ({ ...params, id: Number(params.id) });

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
    { path: '/new/race', component: () => import('../games/chariots/NewRaceScreen.vue') },
    { path: '/new/bout', component: () => import('../features/match/NewBoutScreen.vue') },
    { path: '/new/battle', component: () => import('../features/match/NewBattleScreen.vue') },
    { path: '/new/quick', component: () => import('../features/scenarios/QuickBattleScreen.vue') },
    { path: '/new/scenario', component: () => import('../features/scenarios/NewScenarioScreen.vue') },
    {
      path: '/scenario/:id',
      component: () => import('../features/scenarios/ScenarioScreen.vue'),
      props: byId,
    },
    { path: '/armies', component: () => import('../features/armies/ArmiesScreen.vue') },
    { path: '/army/:id', component: () => import('../features/armies/ArmyScreen.vue'), props: byId },
    { path: '/new/season', component: () => import('../features/season/NewSeasonScreen.vue') },
    { path: '/new/games', component: () => import('../features/season/games/NewGamesScreen.vue') },
    { path: '/season/:id', component: () => import('../features/season/SeasonScreen.vue'), props: byId },
    { path: '/new/campaign', component: () => import('../features/campaign/NewCampaignScreen.vue') },
    {
      path: '/campaign/:id',
      component: () => import('../features/campaign/CampaignScreen.vue'),
      props: byId,
    },
    { path: '/new/plan', component: () => import('../features/campaign/editor/NewPlanScreen.vue') },
    { path: '/plan/:id', component: () => import('../features/campaign/editor/PlanScreen.vue'), props: byId },
    { path: '/open', component: () => import('../features/files/OpenFileScreen.vue') },
    { path: '/report/:id', component: () => import('../features/files/ReportScreen.vue'), props: byId },
    { path: '/import', component: () => import('../features/season/ImportScreen.vue') },
    { path: '/new/roster', component: () => import('../features/rosters/ImportRosterScreen.vue') },
    { path: '/roster/:id', component: () => import('../features/rosters/RosterScreen.vue'), props: byId },
    { path: '/workshop', component: () => import('../features/workshop/WorkshopScreen.vue') },
    { path: '/house/:id', component: () => import('../features/workshop/HouseScreen.vue'), props: byId },
    {
      path: '/experiment/:id',
      component: () => import('../features/workshop/playtest/ExperimentScreen.vue'),
      props: byId,
    },
    { path: '/odds', component: () => import('../features/workshop/odds/OddsScreen.vue') },
    { path: '/fame', component: () => import('../features/season/HallOfFameScreen.vue') },
    { path: '/:anything(.*)', redirect: '/' },
  ],
});

async function loadGames(): Promise<void> {
  provideCatalog((await import('@shared/games/built-in')).BUILT_IN_GAMES);
}

router.beforeEach(({ path }) => (path === '/' ? undefined : loadGames()));

/** Loads the other screens' code in idle moments, so that a first visit is as quick as any other. */
export async function preloadScreens(): Promise<void> {
  await loadGames();
  for (const { components } of router.getRoutes()) {
    await new Promise((idle) => requestIdleCallback(idle));
    if (typeof components?.default === 'function') await (components.default as () => Promise<unknown>)();
  }
}

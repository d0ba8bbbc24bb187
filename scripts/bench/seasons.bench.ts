// How open a storyline's title race is between equal players, and whether its rivals spend well.
// SEASONS_RULES names the racing game, SEASONS_HISTORIES how many runs of ten seasons there are, and SEASONS_SEED the dice.
import { seededDice } from '@shared/core/dice/dice';
import { marginOf } from '@shared/core/dice/odds';
import { positionOf } from '@shared/core/dice/seeded';
import { startingState } from '@shared/core/match/loop';
import { HUMAN } from '@shared/core/match/record';
import { playOut } from '@shared/core/rules/play';
import { percent } from '@shared/core/words';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { FIRST_SEASON } from '@shared/games/first-screen';
import { playerAt } from '@shared/players/levels';
import { followingSeason, newSeason } from '@shared/season/running/founding';
import { prepareRace, recordOutcome } from '@shared/season/running/race-day';
import { tableOf } from '@shared/season/running/title';
import { DEFAULT_PURSE, DEFAULT_RACES, type Season } from '@shared/season/season';
import { rulesOf } from '@shared/season/season-rules';
import { treasuryOf } from '@shared/season/stable/condition';
import { buy, computersSpend, offersFor } from '@shared/season/stable/market';

const {
  SEASONS_RULES = FIRST_SEASON.rules,
  SEASONS_HISTORIES = '100',
  SEASONS_SEED = 'measured',
} = process.env;
const [HISTORIES, YEARS, MOST_TITLES, OPEN_AIM] = [Number(SEASONS_HISTORIES), 10, 5, 0.5];
const TEAMS = ['Red', 'White', 'Blue', 'Green'];

/** How Red spends, where that is not as the computer does. */
type Spending = (season: Season) => Season;

const hoarding: Spending = (season) => season;
/** The fair comparison, since a person's driver has no style to help or hinder him. */
const asTheComputer: Spending = (season) => ({
  ...computersSpend(
    { ...season, teams: season.teams.map((team) => ({ ...team, player: 'drilled' })) },
    seededDice(`${season.name}/${season.dealings.length}`),
  ),
  teams: season.teams,
});
const buyingTheCheapest: Spending = (season) => {
  const offers = offersFor(season, 'red').filter(({ what }) => what !== 'hire');
  const [offer] = offers.sort((a, b) => a.price - b.price);
  if (!offer || offer.price > treasuryOf(season, 'red')) return season;
  return buyingTheCheapest(buy(season, 'red', offer.what, offer.member, seededDice('none')));
};

function raced(before: Season, id: number, seed: string): Season {
  const { season, plan } = prepareRace(BUILT_IN_GAMES, before, id, seed);
  const [game, events] = [rulesOf(BUILT_IN_GAMES, season), [] as unknown[]];
  const end = playOut(
    game,
    startingState(game, plan),
    positionOf(seed),
    (side) => playerAt('drilled', plan.seats?.[side]?.temperament ?? undefined),
    undefined,
    (_state, _action, happened) => events.push(...happened),
  );
  return recordOutcome(BUILT_IN_GAMES, season, id, end, 'computer', seed, { events });
}

interface Year {
  champion: string;
  /** Nobody had clinched before the last race. */
  wasOpen: boolean;
  grudges: number;
}

function history(seed: string, years: number, spending?: Spending): Year[] {
  const teams = TEAMS.map((name, at) => ({ name, player: at === 0 && spending ? HUMAN : 'drilled' }));
  const plan = { name: seed, teams, races: DEFAULT_RACES, purse: DEFAULT_PURSE, options: {}, stable: true };
  let season = newSeason(BUILT_IN_GAMES, { ...plan, rules: SEASONS_RULES, story: true }, seededDice(seed));
  // A person's team has more events than the others, which would blur a comparison of spending.
  if (spending) season = { ...season, storyline: { events: [], champions: [], winter: [] } };
  return Array.from({ length: years }, (_, year) => {
    let wasOpen = false;
    for (const { id } of season.races) {
      wasOpen = tableOf(season).every(({ title }) => title !== 'clinched');
      season = raced(spending?.(season) ?? season, id, `${seed}/${year}/${id}`);
    }
    const champion = tableOf(season)[0]?.team.id ?? '';
    const grudges = season.races
      .flatMap(({ results }) => results)
      .filter(({ wreckedBy }) => wreckedBy).length;
    season = followingSeason(BUILT_IN_GAMES, season, `${seed} ${year}`, seededDice(`${seed}/${year}`));
    return { champion, wasOpen, grudges };
  });
}

function show<Item>(title: string, items: readonly Item[], counts: (item: Item) => boolean): number {
  const hits = items.filter(counts).length;
  const margin = percent(marginOf(hits, items.length), 1);
  console.log(`${title.padEnd(58)} ${percent(hits / items.length, 1)} ±${margin} of ${items.length}`);
  return hits / items.length;
}

const histories = (years: number, spending?: Spending): Year[][] =>
  Array.from({ length: HISTORIES }, (_, at) => history(`${SEASONS_SEED} ${at}`, years, spending));
const mostTitles = (years: readonly Year[]): number =>
  Math.max(...[...Map.groupBy(years, ({ champion }) => champion).values()].map(({ length }) => length));

const equal = histories(YEARS);
const open = show('Seasons still open before the last race', equal.flat(), ({ wasOpen }) => wasOpen);
show(
  `Runs of ${YEARS} seasons in which no team takes more than ${MOST_TITLES}`,
  equal,
  (it) => mostTitles(it) <= MOST_TITLES,
);
const defences = equal.flatMap((years) =>
  years.slice(1).map(({ champion }, at) => champion === years[at]?.champion),
);
show('Titles defended', defences, Boolean);
show('Seasons in which somebody is wrecked by a rival', equal.flat(), ({ grudges }) => grudges > 0);
console.log(
  `The best team's titles in ${YEARS} seasons: ${(equal.reduce((sum, it) => sum + mostTitles(it), 0) / HISTORIES).toFixed(1)} on average`,
);
for (const [name, spending] of Object.entries({
  'never spends': hoarding,
  'buys the cheapest thing at once': buyingTheCheapest,
  'spends as the computer does': asTheComputer,
}))
  show(
    `Titles of a team that ${name}`,
    histories(YEARS / 2, spending).flat(),
    ({ champion }) => champion === 'red',
  );
if (open < OPEN_AIM) process.exitCode = 1;

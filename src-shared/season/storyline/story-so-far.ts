import { HUMAN } from '../../core/match/record';
import type { SideId } from '../../core/side';
import { counted, listed, ordinal, within } from '../../core/words';
import { effectOf } from '../event-cards';
import { currentRound, isRun, teamOf, WRECK, type CalendarRace, type Result, type Season } from '../season';
import { stableAt } from '../stable/condition';
import { denarii, inDenarii, runningTotals } from '../standings';
import { payoutOf } from '../wagers';
import { effectInWords } from './incidents';

export interface StoryLine {
  /** Whom it is about. */
  team: SideId;
  text: string;
  /** For a report, where it differs: without the game's figures, and in the past tense. */
  retold?: string;
  about: 'result' | 'wreck' | 'event' | 'stable' | 'wager';
}

export interface Chapter {
  /** Null for the winter before the season. */
  race: number | null;
  title: string;
  /** What led up to the race, and then the race itself. */
  before: StoryLine[];
  during: StoryLine[];
}

/** A large field would drown the story in small news. */
const MOST_OF_A_KIND = 4;

function teamName({ teams }: Season, id: SideId): string {
  return teams.find((team) => team.id === id)?.name ?? 'a rival';
}

function who(season: Season, { team, driver }: Result): string {
  const name = season.members.find(({ id }) => id === driver)?.name;
  return name ? `${name} of ${teamName(season, team)}` : teamName(season, team);
}

function winLine(season: Season, race: CalendarRace, earlier: readonly CalendarRace[]): StoryLine[] {
  const at = (place: number): Result[] => race.results.filter((result) => result.place === place);
  const [winner, ...sharing] = at(1);
  if (!winner) return [];
  const { team } = winner;
  if (sharing.length > 0)
    return [
      {
        team,
        about: 'result',
        text: `${listed(at(1).map((it) => who(season, it)))} could not be parted at the line.`,
      },
    ];
  const wins = earlier.map(({ results }) => results.some((it) => it.team === team && it.place === 1));
  const run = wins.length - wins.lastIndexOf(false);
  const second = listed(at(2).map((it) => teamName(season, it.team)));
  const feat =
    run > 1
      ? `won for the ${ordinal(run)} time running`
      : wins.length > 1 && !wins.includes(true)
        ? 'took a first win of the season'
        : 'won';
  return [
    { team, about: 'result', text: `${who(season, winner)} ${feat}${second && `, ahead of ${second}`}.` },
  ];
}

function wreckLines(season: Season, race: CalendarRace, position: number): StoryLine[] {
  const wrecks = race.results.filter(({ remark }) => remark === WRECK).slice(0, MOST_OF_A_KIND);
  return wrecks.map((result): StoryLine => {
    const { team, injury, wreckedBy } = result;
    const culprit = race.results.find((it) => it.team === wreckedBy);
    const hurt = injury > 0 ? `, and will miss ${counted(injury, 'race')}` : '';
    const wreck = `${who(season, result)} was wrecked${culprit ? ` by ${who(season, culprit)}` : ''}`;
    const retold = `${wreck}${injury > 0 ? ', and hurt' : ''}.`;
    if (!culprit) return { team, about: 'wreck', text: `${wreck}${hurt}.`, retold };
    const asBefore = {
      ...season,
      races: [...season.races.slice(0, position), { ...race, source: null, results: [] }],
    };
    const isRevenge = stableAt(asBefore).some(({ id, grudge }) => id === culprit.driver && grudge === team);
    const sequel = isRevenge ? 'That settles an old score.' : 'He will not forget it.';
    return {
      team,
      about: 'wreck',
      text: `${wreck}${hurt}. ${sequel}`,
      retold: isRevenge ? `${retold} That settled an old score.` : retold,
    };
  });
}

function leadLine(
  season: Season,
  totals: ReadonlyMap<SideId, readonly number[]>,
  round: number,
): StoryLine[] {
  const leadAfter = (races: number): { team: SideId; margin: number } => {
    const [first, second] = [...totals]
      .map(([team, points]) => ({ team, merit: (points[races] ?? 0) * (season.lowPoint ? -1 : 1) }))
      .sort((a, b) => b.merit - a.merit);
    return { team: first?.team ?? '', margin: (first?.merit ?? 0) - (second?.merit ?? 0) };
  };
  const [before, { team, margin }] = [leadAfter(round - 1), leadAfter(round)];
  if (round === 1 || margin === 0 || (before.team === team && before.margin > 0)) return [];
  const from = before.margin > 0 ? ` from ${teamName(season, before.team)}` : '';
  return [
    { team, about: 'result', text: `${teamName(season, team)} took the lead${from}, by ${denarii(margin)}.` },
  ];
}

function wagerLines(season: Season, race: CalendarRace): StoryLine[] {
  return (race.wagers ?? []).flatMap((wager): StoryLine[] => {
    const [paid, { team, stake }] = [payoutOf(race, wager), wager];
    const fate = paid === 0 ? 'was lost' : paid === stake ? 'came back' : `paid ${denarii(paid ?? 0)}`;
    return paid === null
      ? []
      : [
          {
            team,
            about: 'wager',
            text: `A wager of ${inDenarii(stake)} on ${teamName(season, team)} ${fate}.`,
          },
        ];
  });
}

function eventLines(season: Season, { incidents = [] }: CalendarRace): StoryLine[] {
  return incidents.flatMap((incident): StoryLine[] => {
    const effect = effectOf(incident);
    if (!effect) return [];
    const change = effectInWords(effect, teamName(season, incident.rival));
    const text = change ? `${effect.text} (${change})` : effect.text;
    return [{ team: incident.team, about: 'event', text, retold: effect.text }];
  });
}

const IMPROVED = {
  driver: 'had NAME coached',
  horses: 'trained its horses to their peak',
  car: 'rebuilt its car',
};

/** What the computer's teams have bought. A person knows what he has. */
function stableLines(season: Season, round: number): StoryLine[] {
  const bought = season.dealings.flatMap(({ team, what, member: id, round: when }): StoryLine[] => {
    const member = when === round && season.members.find((it) => it.id === id);
    if (!member || what === 'repair' || teamOf(season, team).player === HUMAN) return [];
    const deed = (what === 'hire' ? 'hired NAME' : IMPROVED[member.role]).replace('NAME', () => member.name);
    return [{ team, about: 'stable', text: `${teamName(season, team)} ${deed}.` }];
  });
  return bought.slice(0, MOST_OF_A_KIND);
}

/** The season in sentences, oldest first, from the results and the books. `most` is how many races it goes back. */
export function storySoFar(season: Season, most: number = Infinity): Chapter[] {
  const rounds = currentRound(season);
  const totals = runningTotals(season, rounds);
  const first = Math.max(0, rounds - most);
  const chapters = season.races.slice(first, rounds + 1).map((race, index): Chapter => {
    const at = first + index;
    const during = isRun(race)
      ? [
          ...winLine(season, race, season.races.slice(0, at).filter(isRun)),
          ...wreckLines(season, race, at),
          ...leadLine(season, totals, at + 1),
          ...wagerLines(season, race),
        ]
      : [];
    const before = [...eventLines(season, race), ...stableLines(season, at)];
    return { race: race.id, title: isRun(race) ? race.name : `Before ${within(race.name)}`, before, during };
  });
  const news = (season.storyline?.winter ?? []).map((line): StoryLine => ({ ...line, about: 'stable' }));
  const winter = { race: null, title: 'The winter', before: first === 0 ? news : [], during: [] };
  return [winter, ...chapters].filter(({ before, during }) => before.length + during.length > 0);
}

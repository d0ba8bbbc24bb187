// What a season is remembered for.
import type { SideId } from '../../core/side';
import { best } from '../../core/totals';
import { listed, within } from '../../core/words';
import type { Contender } from '../../season/running/title';
import { isRun, teamOf, WRECK, type Result, type Season } from '../../season/season';
import { inPoints } from '../../season/standings';
import { fewOf, nth, number, sentence, several, times } from '../telling/phrases';
import { clinchingRound, longestRun, placeOf, type Round } from './course';

export interface Told {
  season: Season;
  table: Contender[];
  rounds: Round[];
}

const MOST_INJURIES = 4;

export const nameOf = (season: Season, team: SideId): string => teamOf(season, team).name;
const eventOf = ({ games }: Season): string => (games ? 'bout' : 'race');

/** "in Race 3", "at the Ludi Romani". */
function atRound({ race: { name } }: Round): string {
  if (name.startsWith('Day ')) return `on ${name.replace('Day', 'day').replace(/, bout \d+$/, '')}`;
  return /\d|^(final|semi|quarter|round)/i.test(name)
    ? `in ${name.replace(/^Final$/, 'the final')}`
    : `at ${within(name)}`;
}

export function driverOf(season: Season, { team, driver }: Result): string {
  const name = season.members.find(({ id }) => id === driver)?.name;
  return name ? `${name} of ${nameOf(season, team)}` : nameOf(season, team);
}

export function leadInWords({ season, table, rounds }: Told): string[] {
  const [first, second] = table;
  if (!first || !second || rounds.length === 0 || season.games?.format === 'knockout') return [];
  const wins = rounds.filter(({ winners }) => winners.includes(first.team.id)).length;
  const starts = rounds.filter((round) => placeOf(round, first.team.id) !== undefined).length;
  const leaders = rounds.flatMap(({ leader }) => leader ?? []);
  const changes = leaders.filter((leader, at) => at > 0 && leader !== leaders[at - 1]).length;
  const gap = Math.abs(first.points - second.points);
  const margin =
    second.rank === 1
      ? ''
      : gap < 0.005
        ? `only the tie-break put ${second.team.name} second`
        : `${second.team.name} ${season.races.every(isRun) ? 'finished' : 'is'} ${inPoints(season, gap)} behind`;
  return [
    sentence(margin),
    second.rank === 1
      ? ''
      : sentence(
          `${first.team.name} won ${wins === 0 ? 'none' : wins === starts && wins > 2 ? 'every one' : number(wins)} of ${several(starts, eventOf(season))}${rounds.length < 3 ? '' : changes > 0 ? `, and the lead changed hands ${times(changes)}` : leaders[0] === first.team.id ? ', and nobody else ever led alone' : ''}`,
        ),
  ];
}

export function rivalryInWords({ season, table, rounds }: Told): string[] {
  const [a, b] = table.map(({ team }) => team);
  if (!a || !b) return [];
  const met = rounds.filter((round) => [a, b].every(({ id }) => placeOf(round, id) !== undefined));
  if (met.length === 0 || (met.length < 2 && !season.games)) return [];
  const beat = (one: SideId, other: SideId): number =>
    met.filter((round) => (placeOf(round, one) ?? Infinity) < (placeOf(round, other) ?? Infinity)).length;
  const [ours, theirs] = [beat(a.id, b.id), beat(b.id, a.id)];
  const doubles = season.games
    ? 0
    : met.filter((round) => [a, b].every(({ id }) => (placeOf(round, id) ?? 9) <= 2)).length;
  const trailed = best(
    rounds.filter(({ gap }) => gap(b.id, a.id) > 0),
    ({ gap }) => gap(b.id, a.id),
  );
  const feuds = [
    [a, b],
    [b, a],
  ].flatMap(([by, victim]) => {
    const wrecks = met.filter(({ race }) =>
      race.results.some(({ team, wreckedBy }) => team === victim?.id && wreckedBy === by?.id),
    );
    return wrecks.length > 0
      ? [`${by?.name} wrecked ${victim?.name} ${fewOf(wrecks.map(atRound), 3, 'more times')}`]
      : [];
  });
  const [only] = met;
  const record =
    only && met.length === 1
      ? `they met once, ${atRound(only)}, and ${ours + theirs === 0 ? 'drew' : `${(ours > 0 ? a : b).name} won`}`
      : `of their ${several(met.length, eventOf(season))} together, ${a.name} had the better of ${ours > 0 ? number(ours) : 'none'} and ${b.name} of ${theirs > 0 ? number(theirs) : 'none'}`;
  return [
    `At the top it ${season.races.every(isRun) ? 'came' : 'has come'} down to ${a.name} and ${b.name}.`,
    sentence(record),
    doubles > 0 ? `They took the first two places between them ${times(doubles)}.` : '',
    trailed
      ? sentence(
          `${b.name} was as much as ${inPoints(season, trailed.gap(b.id, a.id))} ahead of ${a.name}, after ${within(trailed.race.name)}`,
        )
      : '',
    feuds.length > 0 ? `It was not always clean: ${feuds.join(', and ')}.` : '',
  ];
}

export function streaksInWords({ season, rounds }: Told): string[] {
  const longest = (
    holds: (round: Round, team: SideId) => boolean,
    but?: SideId,
  ): { name: string; id: SideId; run: Round[] } | undefined =>
    best(
      season.teams
        .filter(({ id }) => id !== but)
        .map(({ id, name }) => ({ id, name, run: longestRun(rounds, id, (round) => holds(round, id)) })),
      ({ run }) => run.length,
    );
  const span = (run: Round[]): string => `starting ${run.slice(0, 1).map(atRound).join()}`;
  const wins = longest(({ winners }, team) => winners.includes(team));
  const hasWins = wins !== undefined && wins.run.length > 1;
  const steady =
    season.teams.length > 4 && !season.games
      ? longest((round, team) => (placeOf(round, team) ?? 9) <= 3, hasWins ? wins.id : undefined)
      : undefined;
  const wrecked = longest(({ race }, team) =>
    race.results.some((it) => it.team === team && it.remark === WRECK),
  );
  const winners = new Set(rounds.flatMap((round) => round.winners));
  const winless = season.teams.filter(
    ({ id }) => !winners.has(id) && rounds.some((round) => placeOf(round, id) !== undefined),
  );
  if (rounds.length < 3) return [];
  return [
    hasWins
      ? `${wins.name} won ${number(wins.run.length)} in a row, ${span(wins.run)}, and nobody had a longer run.`
      : 'Nobody won twice running.',
    steady && steady.run.length > 2
      ? `${steady.name} was in the first three for ${several(steady.run.length, 'start')} on end.`
      : '',
    wrecked && wrecked.run.length > 1
      ? `${wrecked.name} had a run of the other kind, with ${several(wrecked.run.length, 'wreck')} in as many starts.`
      : '',
    winless.length === 0
      ? 'Everybody won at least once.'
      : winless.length <= 3
        ? `There was no win for ${listed(
            winless.map(({ name }) => name),
            'or',
          )}.`
        : `The wins were shared among ${number(winners.size)} of the ${number(season.teams.length)}.`,
  ];
}

export function injuriesInWords({ season, rounds }: Told): string[] {
  const results = rounds.flatMap((round) => round.race.results.map((result) => ({ ...result, round })));
  const wrecks = results.filter(({ remark }) => remark === WRECK);
  const byTeam = [...Map.groupBy(wrecks, ({ team }) => team)].sort(([, a], [, b]) => b.length - a.length);
  const [[worst, most = []] = [], [, next = []] = []] = byTeam;
  const severity = ({ injury, toll }: Result): number =>
    toll?.harm === 'dead' ? 9 : toll?.harm === 'wounded' ? 1 : injury;
  const hurt = results.filter((it) => severity(it) > 0);
  const told = hurt.toSorted((a, b) => severity(b) - severity(a)).slice(0, MOST_INJURIES);
  const [only] = wrecks;
  return [
    only && wrecks.length === 1
      ? `The only wreck was that of ${nameOf(season, only.team)}, ${atRound(only.round)}.`
      : '',
    wrecks.length > 1
      ? `There were ${number(wrecks.length)} wrecks${worst && most.length > next.length ? `, and ${nameOf(season, worst)} had ${most.length === wrecks.length ? 'them all' : `${number(most.length)} of them`}` : ''}.`
      : '',
    ...hurt
      .filter((it) => told.includes(it))
      .map((it, index) => {
        const [who, where, races] = [driverOf(season, it), atRound(it.round), several(it.injury, 'race')];
        if (it.toll) return `${who} ${it.toll.harm === 'dead' ? 'died' : 'was badly wounded'} ${where}.`;
        return sentence(
          [
            `${who} was hurt ${where}, and ruled out for ${races}`,
            `a crash ${where} put ${who} out for ${races}`,
            `${who} was stood down for ${races} after the wreck ${where}`,
          ][index % 3],
        );
      }),
    hurt.length > told.length
      ? `There ${hurt.length - told.length === 1 ? 'was' : 'were'} ${number(hurt.length - told.length)} more such ${hurt.length - told.length === 1 ? 'misfortune' : 'misfortunes'}.`
      : '',
  ];
}

function resultInWords(season: Season, round: Round, team: SideId): string {
  const result = round.race.results.find((it) => it.team === team);
  const name = nameOf(season, team);
  if (!result) return `${name} did not take part`;
  if (round.race.tie)
    return `${name} ${round.winners.includes(team) ? 'won' : result.place === 1 ? 'drew' : 'lost'}`;
  if (result.place === null) return `${name} ${result.remark === WRECK ? 'was wrecked' : 'was not placed'}`;
  return `${name} ${result.place === 1 ? 'won' : `came ${nth(result.place)}`}`;
}

export function titleInWords({ season, table, rounds }: Told, turn: Round): string[] {
  const [first, second] = table;
  if (!first || !second) return [];
  const { id, name } = first.team;
  const before = rounds[rounds.indexOf(turn) - 1];
  const rival = before?.leader && before.leader !== id ? before.leader : second.team.id;
  const [was, now] = [before?.gap(id, rival) ?? 0, turn.gap(id, rival)];
  const enemy = nameOf(season, rival);
  const stood =
    was < 0
      ? `${inPoints(season, -was)} behind ${enemy}`
      : was > 0
        ? `${inPoints(season, was)} ahead of ${enemy}`
        : `level with ${enemy}`;
  const results = sentence(`${resultInWords(season, turn, id)}, and ${resultInWords(season, turn, rival)}`);
  if (turn.leader === null) {
    const outcome = !season.races.every(isRun)
      ? ''
      : second.rank === 1
        ? ', and the title was shared'
        : `, and the tie-break gave ${name} the title`;
    return [
      sentence(`it all came to a head ${atRound(turn)}, with ${name} ${stood}`),
      results,
      `That left the top of the table level${outcome}.`,
    ];
  }
  const clinch = first.title === 'clinched' ? clinchingRound(season, rounds, first.team) : undefined;
  const spare = season.races.length - (clinch?.number ?? 0);
  return [
    sentence(
      `it turned ${atRound(turn)}${before ? `, which ${name} began ${stood}` : ', on the very first day'}`,
    ),
    results,
    `That made it a lead of ${inPoints(season, now)} over ${enemy}, and ${name} ${season.races.every(isRun) ? 'was never caught' : 'has not been caught since'}.`,
    !clinch
      ? ''
      : spare > 0
        ? sentence(
            `the title was safe ${clinch === turn ? 'that same day' : atRound(clinch)}, with ${several(spare, eventOf(season))} to spare`,
          )
        : `The title was not safe until the last ${eventOf(season)}.`,
  ];
}

import type { Dice } from '../../core/dice/dice';
import { HUMAN } from '../../core/match/record';
import { present, Refused } from '../../core/refusal';
import type { SideId } from '../../core/side';
import { best, total } from '../../core/totals';
import { percent, sentenceCase, signed } from '../../core/words';
import { RATINGS } from '../../kit/racing';
import type { Effect, EventCard, EventChoice, Incident } from '../event-cards';
import {
  hasBegun,
  isEntered,
  isRun,
  nextRace,
  raceOf,
  teamOf,
  withRace,
  type Season,
  type Team,
} from '../season';
import { driverFor, stableAt, treasuryOf } from '../stable/condition';
import { firstPrizeOf } from '../stable/market';
import { inDenarii, standingsOf } from '../standings';
import { PLACEHOLDERS, withEffects } from './usual-events';

/** What a computer team thinks a step of each rating is worth for one race, in first prizes. */
const WORTH = { horses: 0.6, driver: 0.2, car: 0.12, rivalDriver: -0.12, grudge: -0.1 };

/** What a choice must be able to pay for. The last is always open, even if it leaves a debt. */
export function canAfford(season: Season, { team, card }: Incident, position: number): boolean {
  const cost = -(card.choices[position]?.effect.money ?? 0);
  return cost <= 0 || position === card.choices.length - 1 || treasuryOf(season, team) >= cost;
}

function chosen(incident: Incident, choice: number, dice: Dice): Incident {
  const isRisky = incident.card.choices[choice]?.risk !== undefined;
  const roll = isRisky ? dice.roll({ name: 'storyline.risk', side: null, roller: null }).total : null;
  return { ...incident, choice, roll };
}

function computersChoice(season: Season, incident: Incident): number {
  const worthOf = (effect: Effect): number =>
    (effect.money ?? 0) / firstPrizeOf(season) +
    total(Object.entries(WORTH), ([name, worth]) => worth * Number(effect[name as keyof typeof WORTH] ?? 0));
  const hopeOf = ({ effect, risk }: EventChoice): number =>
    risk ? worthOf(effect) + ((worthOf(risk.effect) - worthOf(effect)) * risk.upTo) / 6 : worthOf(effect);
  const open = [...incident.card.choices.entries()].filter(([at]) => canAfford(season, incident, at));
  return best(open, ([, choice]) => hopeOf(choice))?.[0] ?? 0;
}

function withNames(card: EventCard, names: Record<(typeof PLACEHOLDERS)[number], string>): EventCard {
  const pattern = new RegExp(`\\{(${PLACEHOLDERS.join('|')})\\}`, 'g');
  // Long names must not take the words past what a shared file may hold.
  const filled = (text: string, longest: number): string =>
    text
      .replace(pattern, (_, key: keyof typeof names, at: number) =>
        /(^|[.!?] )$/.test(text.slice(0, at)) ? names[key].replace(/^the /, 'The ') : names[key],
      )
      .slice(0, longest);
  const { choices } = withEffects(card, (effect) => ({ ...effect, text: filled(effect.text, 300) }));
  return {
    title: filled(card.title, 80),
    text: filled(card.text, 500),
    choices: choices.map((choice) => ({ ...choice, label: filled(choice.label, 80) })),
  };
}

/** After a race, something befalls each person's team and one of the computer's, which chooses at once. */
export function drawIncidents(season: Season, dice: Dice): Season {
  const [race, events = []] = [nextRace(season), season.storyline?.events];
  if (!season.stable || events.length === 0 || !season.races.some(isRun)) return season;
  if (!race || race.incidents || hasBegun(race)) return season;
  const ranked = standingsOf(season)
    .map(({ team }) => team)
    .filter((team) => isEntered(team, race));
  if (ranked.length < 2) return season;
  const { people = [], computers = [] } = Object.groupBy(ranked, ({ player }) =>
    player === HUMAN ? 'people' : 'computers',
  );
  const stable = stableAt(season);
  const drawn = season.races.flatMap(({ incidents = [] }) => incidents.map(({ card }) => card.title));

  function incidentFor(team: Team): Incident {
    // The nearest above it in the table, or for the leader the second.
    const rival = ranked[Math.abs(ranked.indexOf(team) - 1)] ?? team;
    const names = {
      team: team.name,
      rival: rival.name,
      driver: driverFor(stable, team.id)?.name ?? 'the stable hand',
      horses: stable.find((it) => it.team === team.id && it.role === 'horses')?.name ?? 'the lead horse',
    };
    const cards = dice.shuffle(events).map((card) => withNames(card, names));
    const card = present(
      best(cards, ({ title }) => -drawn.filter((it) => it === title).length),
      'event',
    );
    drawn.push(card.title);
    const incident = { team: team.id, rival: rival.id, card, choice: null, roll: null };
    return team.player === HUMAN ? incident : chosen(incident, computersChoice(season, incident), dice);
  }
  const teams = computers.length > 0 ? [...people, dice.pick(computers)] : people;
  return withRace(season, race.id, { incidents: teams.map(incidentFor) });
}

export function answerIncident(season: Season, id: number, team: SideId, choice: number, dice: Dice): Season {
  const race = raceOf(season, id);
  const { name } = teamOf(season, team);
  const incident = race.incidents?.find((it) => it.team === team && it.choice === null);
  if (!incident?.card.choices[choice] || hasBegun(race))
    throw new Refused('no-choice', `${name} has no such choice to make before ${race.name}.`);
  if (!canAfford(season, incident, choice))
    throw new Refused('too-dear', `${name} has only ${inDenarii(treasuryOf(season, team))}.`);
  return withRace(season, id, {
    incidents: race.incidents?.map((it) => (it === incident ? chosen(it, choice, dice) : it)),
  });
}

/** A team that has not chosen by the time its race begins takes the last choice. */
export function settleIncidents(season: Season, id: number, dice: Dice): Season {
  const race = raceOf(season, id);
  if (!race.incidents || hasBegun(race)) return season;
  const incidents = race.incidents.map((it) =>
    it.choice === null ? chosen(it, it.card.choices.length - 1, dice) : it,
  );
  return withRace(season, id, { incidents });
}

/** Such as "−3 denarii, driver +1". Empty if nothing changes. */
export function effectInWords(effect: Effect, rival: string): string {
  const { money, rivalDriver, grudge } = effect;
  return [
    money && `${money > 0 ? '+' : '−'}${inDenarii(Math.abs(money))}`,
    ...RATINGS.map((role) => effect[role] && `${role} ${signed(effect[role])}`),
    rivalDriver && `${rival}’s driver ${signed(rivalDriver)}`,
    grudge && `${rival} bears a grudge`,
  ]
    .filter(Boolean)
    .join(', ');
}

export function choiceInWords({ effect, risk }: EventChoice, rival: string): string {
  const [usual, instead] = [effect, risk?.effect].map(
    (it) => it && (effectInWords(it, rival) || 'no change'),
  );
  return risk
    ? `${percent(1 - risk.upTo / 6)}: ${usual}. ${percent(risk.upTo / 6)}: ${instead}.`
    : `${sentenceCase(usual ?? '')}.`;
}

// What the panel says of each line and each pace, so that the driver sees how they differ.
import { chanceThat, meanOf, type Odds } from '@shared/core/dice/odds';
import type { HouseRule } from '@shared/core/dice/roll';
import { counted, percent, sentenceCase } from '@shared/core/words';
import { bendOf, hasWreck, isHome } from '@shared/games/hippodrome/course';
import {
  bashFates,
  controlFate,
  forecast,
  groundMade,
  nextTurnFate,
  type Fate,
} from '@shared/games/hippodrome/forecast';
import { driveFor, lanesOffered, pacesOffered, targetOf } from '@shared/games/hippodrome/orders';
import type { Chariot, Order, Pace, Race } from '@shared/games/hippodrome/race';
import { nextAhead, shelterAt, shortCut, windChange, windSaved } from '@shared/games/hippodrome/running';
import { namingRules } from '@shared/workshop/odds/named-rules';
import type { SquareMark } from '../../stage/hippodrome';
import type { OddsLine } from '../../table/match/odds-line';
import { shortNamer } from '../../table/racing/names';

interface Choice {
  id: string;
  label: string;
  odds: OddsLine[];
  /** The small print under the odds. */
  note: string;
}

export interface LineChoice extends Choice {
  lane: number;
  /** What sets it apart, in a few words. */
  headline: string;
  isDangerous: boolean;
  mark: SquareMark;
}

export interface PaceChoice extends Choice {
  order: Order;
  lengths: number;
  /** What the horses will have left. */
  wind: number;
  /** That is none, with the race still to be run. */
  isBlown: boolean;
  mishap: number;
  /** The chance of one in the turn that comes next, if one does. */
  nextTurn: number | null;
}

const HARMS: Record<Exclude<Fate, 'steady'>, string> = {
  skid: 'skids',
  damage: 'is damaged',
  wreck: 'is wrecked',
};

function harmLines<T>(name: string, odds: Odds<T>, fateIn: (outcome: T) => Fate, good: boolean): OddsLine[] {
  return Object.entries(HARMS)
    .map(([fate, words]) => ({
      text: `${name} ${words}`,
      chance: chanceThat(odds, (it) => fateIn(it) === fate),
      good,
    }))
    .filter(({ chance }) => chance > 0);
}

function sentences(...parts: (string | false)[]): string {
  return parts.flatMap((part) => (part ? `${part}.` : [])).join(' ');
}

function bashing(
  race: Race,
  chariot: Chariot,
  target: Chariot,
  houseRules: readonly HouseRule[],
): LineChoice {
  const [nameOf, { row, lane }] = [shortNamer(race), target];
  const odds = namingRules(houseRules, (rules) =>
    forecast((dice) => bashFates(race, chariot, target, dice), rules),
  );
  const lands = percent(chanceThat(odds, ({ rival }) => rival !== 'steady'));
  const id = `lane-${lane}`;
  return {
    id,
    lane,
    label: `Bash ${nameOf(target.id)}`,
    headline: `${lands} lands, ${percent(chanceThat(odds, ({ own }) => own !== 'steady'))} backfires`,
    isDangerous: false,
    odds: [
      ...harmLines(nameOf(target.id), odds, ({ rival }) => rival, true),
      ...harmLines(nameOf(chariot.id), odds, ({ own }) => own, false),
    ],
    note: sentences(odds.withRules, 'You stay in your lane. Any mishap costs a length'),
    mark: { id, row, lane, kind: 'attack', label: `Bash ${lands}` },
  };
}

/** What a lane means in a turn, against the driver's own. */
function cornerWords(race: Race, own: number, lane: number): string {
  if (isHome(race) || lane === own) return '';
  const isIn = lane < own;
  if (!bendOf(race, race.leg)) return isIn ? 'nearer the inside' : 'further out';
  if (shortCut(lane) === shortCut(own)) return 'no shorter, no safer';
  if (Math.min(lane, own) >= 3) return isIn ? 'shorter' : 'longer';
  return isIn ? 'shorter, riskier' : 'longer, safer';
}

function steering(race: Race, chariot: Chariot, lane: number): LineChoice {
  const [nameOf, { row, lane: own }] = [shortNamer(race), chariot];
  const [leader, ahead] = [shelterAt(race, { row, lane }), nextAhead(race, row, lane)];
  const isDangerous = hasWreck(race, race.leg, lane);
  const traffic = ahead && ahead.row - row <= 3 ? `behind ${nameOf(ahead.id)}` : '';
  const corner = cornerWords(race, own, lane);
  const headline = isDangerous
    ? 'a wreck in the lane'
    : leader
      ? `follow ${nameOf(leader.id)}, +${windSaved(race)} wind`
      : traffic || corner || 'clear track';
  const label = lane === own ? 'Stay' : lane < own ? 'Steer in' : 'Steer out';
  const id = `lane-${lane}`;
  return {
    id,
    lane,
    label,
    headline,
    isDangerous,
    odds: [],
    note: sentences(
      `Lane ${lane}${corner && `: ${corner}`}`,
      isDangerous && 'Driving through the wreck is a hard control test',
      leader !== undefined && 'Following saves wind',
      ahead && traffic ? `${sentenceCase(nameOf(ahead.id))} may hold you up` : 'The track ahead is clear',
    ),
    mark: { id, row, lane, kind: lane === own ? 'stay' : 'move', label },
  };
}

/** From the inside out. */
export function linesFor(race: Race, chariot: Chariot, houseRules: readonly HouseRule[]): LineChoice[] {
  return lanesOffered(race, chariot).map((lane) => {
    const target = targetOf(race, chariot, lane);
    return target ? bashing(race, chariot, target, houseRules) : steering(race, chariot, lane);
  });
}

const PACE_NAMES: Record<Pace, string> = { ease: 'Ease', hold: 'Hold', whip: 'Whip on' };

export function pacesFor(
  race: Race,
  chariot: Chariot,
  lane: number,
  houseRules: readonly HouseRule[],
): PaceChoice[] {
  const name = shortNamer(race)(chariot.id);
  return pacesOffered(race, chariot, lane).map((pace) => {
    const order: Order = { type: 'drive', side: chariot.id, pace, lane };
    const drive = driveFor(race, chariot, order);
    const { ground, control, turn, withRules } = namingRules(houseRules, (rules) => ({
      ground: forecast((dice) => groundMade(race, drive, dice), rules),
      control: forecast((dice) => controlFate(race, drive, dice), rules),
      turn: bendOf(race, race.leg + 1) && forecast((dice) => nextTurnFate(race, drive, dice), rules),
    }));
    const distances = [...new Set(ground.outcomes.map(({ outcome }) => outcome.lengths))].sort(
      (a, b) => b - a,
    );
    const blocked = chanceThat(ground, (it) => it.blocked);
    const wind = chariot.wind + windChange(race, drive);
    const isBlown = wind === 0 && !isHome(race);
    const nextTurn = turn && chanceThat(turn, (fate) => fate !== 'steady');
    return {
      id: pace,
      order,
      label: pace === 'whip' && isHome(race) ? 'Sprint' : PACE_NAMES[pace],
      lengths: meanOf(ground, (it) => it.lengths),
      wind,
      isBlown,
      mishap: chanceThat(control, (fate) => fate !== 'steady'),
      nextTurn,
      odds: [
        ...distances.map((lengths) => ({
          text: `${name} makes ${counted(lengths, 'length')}`,
          chance: chanceThat(ground, (it) => it.lengths === lengths),
          good: true,
        })),
        ...(blocked > 0 ? [{ text: `${name} is held up`, chance: blocked, good: false }] : []),
        ...harmLines(name, control, (fate) => fate, false),
        ...(nextTurn ? [{ text: 'A mishap in the next turn', chance: nextTurn, good: false }] : []),
      ],
      note: sentences(
        withRules,
        isBlown && 'The horses will be blown, and slow until they regain some wind',
        ground.exact
          ? 'The lengths are for a leg with no mishap'
          : 'The lengths are sampled, ±2%, for a leg with no mishap',
        turn !== null && 'The next turn is taken in this lane, holding the pace',
      ),
    };
  });
}

// What a playtest has shown, in words that claim no more than its battles do.
import { marginOf } from '../../core/dice/odds';
import { counted, listed, percent, sentenceCase } from '../../core/words';
import type { WrittenGame } from '../../engine/file/game';
import { endingsIn, type Findings } from '../../workshop/playtest/findings';
import { meanIn } from '../../workshop/playtest/measures';
import { ownArmies, pricesIn } from './armies';
import type { Evidence } from './battles';
import { countedRules, type CountedRule } from './usage';
import { worthsIn } from './worth';

export interface Verdict {
  headline: string;
  detail: string;
  /** It is something that the author may want to mend. */
  isNotable: boolean;
}

export interface Price {
  troop: string;
  /** What it cost when it was played. */
  points: number;
  worth: number;
  margin: number;
  finding: 'cheap' | 'dear' | 'unpriced' | null;
  /** Only where there is a finding. */
  suggested: number | null;
}

export interface Verdicts {
  length: Verdict;
  firstMove: Verdict;
  /** Null for a game with one army. */
  armies: Verdict | null;
  points: Verdict & { prices: Price[] };
  rules: Verdict & { unused: CountedRule[]; rare: (CountedRule & { battles: number })[] };
}

/** A lead is called small only if the battles rule out one larger than this. */
const SMALL_LEAD = 0.1;
/** A rule that comes up in fewer of the battles than this is rare. */
const RARE = 0.03;

function lengthOf(game: WrittenGame, own: Findings): Verdict {
  const turnAt = (share: number): number => {
    let passed = 0;
    return endingsIn(own).find(({ games }) => (passed += games) >= share * own.games)?.turns ?? 0;
  };
  const [unbroken, draws] = [meanIn(own, 'unbroken'), meanIn(own, 'draws')];
  const [least, most] = [turnAt(0.1), turnAt(0.9)];
  return {
    headline: `A battle lasts about ${counted(turnAt(0.5), 'turn')}.`,
    detail: [
      least === most ? 'Nearly all took just that.' : `Most took from ${least} to ${most}.`,
      unbroken > 0
        ? `In ${percent(unbroken)} no army had broken by turn ${game.turns}.`
        : 'In every one an army broke.',
      draws > 0 ? `${percent(draws)} were drawn.` : '',
    ]
      .join(' ')
      .trim(),
    isNotable: unbroken > 0.25,
  };
}

/** `who` won so many of the battles that were decided. The headlines are for a lead, a lag and neither. */
function leadOf(
  own: Findings,
  measure: string,
  who: string,
  [ahead, behind, level]: [string, string, string],
): Verdict {
  const [won, decided] = [own.sums[measure] ?? 0, own.games - (own.sums.draws ?? 0)];
  if (decided === 0)
    return { headline: 'No battle was won, so there is no telling.', detail: '', isNotable: false };
  const [lead, margin] = [won / decided - 0.5, marginOf(won, decided)];
  const isClear = Math.abs(lead) > margin;
  const doubt =
    Math.abs(lead) + margin <= SMALL_LEAD
      ? 'Any lead is a small one.'
      : 'More battles could yet show a lead.';
  return {
    headline: isClear ? (lead > 0 ? ahead : behind) : level,
    detail: `${who} won ${percent(won / decided)} ± ${Math.round(100 * margin)} of ${counted(decided, 'decided battle')}.${isClear ? '' : ` ${doubt}`}`,
    isNotable: isClear,
  };
}

function rounded(points: number): number {
  return points < 4 ? Math.max(0.5, Math.round(2 * points) / 2) : Math.round(points);
}

function pointsOf(game: WrittenGame, { battles }: Evidence): Verdicts['points'] {
  const unknown = (headline: string, detail: string): Verdicts['points'] => ({
    headline,
    detail,
    isNotable: false,
    prices: [],
  });
  if (game.troops.length < 2)
    return unknown('There is only one troop type.', 'Points matter once there are two.');
  const worths = worthsIn(battles, pricesIn(game));
  if (!worths)
    return unknown(
      'These battles cannot say what the troops are worth.',
      'They are too few, or the larger army does not clearly win more of them. Play more.',
    );
  const prices = game.troops.map(({ name, points }, at): Price => {
    const { points: worth = 0, margin = 0 } = worths[at] ?? {};
    const isOff =
      Math.abs(worth - points) > margin &&
      (worth > points ? rounded(worth) > points : rounded(worth) < points);
    const finding = !isOff ? null : points === 0 ? 'unpriced' : worth > points ? 'cheap' : 'dear';
    return { troop: name, points, worth, margin, finding, suggested: finding && rounded(worth) };
  });
  const findings = Object.entries({
    cheap: 'Too cheap',
    dear: 'Too dear',
    unpriced: 'Without points',
  }).flatMap(([kind, words]) => {
    const troops = prices.filter(({ finding }) => finding === kind).map(({ troop }) => troop);
    return troops.length > 0 ? `${words}: ${listed(troops)}.` : [];
  });
  return {
    headline: findings.join(' ') || 'No troop type is clearly too cheap or too dear.',
    detail: `This is their worth against each other, in ${counted(battles.length, 'battle')} between armies drawn by lot.`,
    isNotable: findings.length > 0,
    prices,
  };
}

function rulesOf(game: WrittenGame, { own, drawn }: Evidence): Verdicts['rules'] {
  const played = own.games + drawn.games;
  const battlesWith = (id: string): number => (own.usedIn[id] ?? 0) + (drawn.usedIn[id] ?? 0);
  // The parts of an action that nobody took are no further news.
  const rules = countedRules(game).filter(({ within }) => !within || battlesWith(within) > 0);
  const unused = rules.filter(({ id }) => battlesWith(id) === 0);
  return {
    headline: unused.length > 0 ? `${counted(unused.length, 'rule')} never came up.` : 'Every rule came up.',
    detail:
      unused.length > 0
        ? `In ${counted(played, 'battle')} it could not happen, or the computer never thought it worth doing.`
        : '',
    isNotable: unused.length > 0,
    unused,
    rare: rules
      .map((rule) => ({ ...rule, battles: battlesWith(rule.id) }))
      .filter(({ battles }) => battles > 0 && battles < RARE * played),
  };
}

export function verdictsOn(game: WrittenGame, evidence: Evidence): Verdicts {
  const { own } = evidence;
  const [first, second] = ownArmies(game).map(({ name }) => sentenceCase(name)) as [string, string];
  return {
    length: lengthOf(game, own),
    firstMove: leadOf(own, 'firstToAct', 'The side that went first', [
      'Going first wins more often.',
      'Going second wins more often.',
      'Going first shows no clear advantage.',
    ]),
    armies:
      first === second
        ? null
        : leadOf(own, 'firstArmy', first, [
            `${first} is stronger than ${second}.`,
            `${second} is stronger than ${first}.`,
            `Neither ${first} nor ${second} is clearly stronger.`,
          ]),
    points: pointsOf(game, evidence),
    rules: rulesOf(game, evidence),
  };
}

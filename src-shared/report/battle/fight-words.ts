// One fight as a paragraph and a picture.
import { total } from '../../core/totals';
import { listed, within } from '../../core/words';
import { opponentOf } from '../../kit/forces';
import { unitWords } from '../../kit/tabletop';
import { battleStill } from '../../scene/table/still';
import type { Figure } from '../article';
import { number, possessive, sentence, type Voice } from '../telling/phrases';
import { downfall, mauling, otherHelp, shareOf, tussle } from './deeds';
import { attackersIn, struck, type Fight, type Ordeal } from './fights';
import { armyName, unitNamed } from './names';
import { strengthIn, type Battle } from './record';

const [MOST_FALLS, MOST_MAULINGS] = [4, 2];
/** A unit that lives is told of only if it lost this share of itself, or nothing worse happened there. */
const WORTH_TELLING = 0.3;

/** A fall is told when it came, and a mauling when it began. */
function stepOf({ blows, last }: Ordeal): number {
  return (last.isFatal ? last : (blows[0] ?? last)).step;
}

export function toldOf(battle: Battle, { ordeals }: Fight): Ordeal[] {
  const falls = ordeals.filter(({ last }) => last.isFatal).slice(0, MOST_FALLS);
  const maulings = ordeals
    .filter((it, rank) => !it.last.isFatal && (rank === 0 || shareOf(battle, it) >= WORTH_TELLING))
    .slice(0, falls.length > 1 ? 1 : MOST_MAULINGS);
  return [...maulings, ...falls].sort((a, b) => stepOf(a) - stepOf(b));
}

/** The middle of what is told of it, which puts the fights of an act in order. */
export function timeOf(battle: Battle, fight: Fight): number {
  const told = toldOf(battle, fight);
  return total(told, stepOf) / told.length;
}

/** Who had the better of a fight of several deeds. */
function verdictOn(battle: Battle, { ordeals, place, weight }: Fight, voice: Voice): string {
  const { side } = ordeals[0].victim;
  const share =
    total(
      ordeals.filter(({ victim }) => victim.side === side),
      (it) => it.weight,
    ) / weight;
  if (share > 0.35 && share < 0.65)
    return voice.pick(
      'give and take',
      `it was give and take ${place}`,
      `both sides suffered ${place}`,
      `the fighting ${place} went both ways`,
    );
  const [loser, gainer] = (
    share > 0.5 ? [side, opponentOf(battle.last, side)] : [opponentOf(battle.last, side), side]
  ).map((it) => armyName(battle, it));
  return voice.pick(
    'better',
    `${place}, things went ${possessive(gainer ?? '')} way`,
    `it went badly for ${loser} ${place}`,
    `${gainer} had the better of it ${place}`,
    `${place}, it was ${loser} who suffered`,
  );
}

/** The turn that the reader has last been given, which is 0 if none, and whether what he read of ran on beyond it. */
interface Known {
  turn: number;
  ranOn: boolean;
}

export function fightInWords(
  battle: Battle,
  fight: Fight,
  voice: Voice,
  known: Known,
): { sentences: string[]; known: Known } {
  const all = toldOf(battle, fight);
  const partnerOf = (one: Ordeal): Ordeal | undefined =>
    one.last.isFatal
      ? undefined
      : fight.ordeals.find((other) => !other.last.isFatal && struck(one, other) && struck(other, one));
  const told = all.filter((one, at) => !all.slice(0, at).some((earlier) => partnerOf(earlier) === one));
  const hasVerdict = told.length > 1 && fight.place !== '';
  let { turn, ranOn } = known;
  let hasReplied = false;
  const sentences = told.flatMap((ordeal, index) => {
    const [previous, partner, { last, blows }] = [told[index - 1], partnerOf(ordeal), ordeal];
    // A unit is lost in one turn, but may be worn down over several.
    const from = last.isFatal
      ? last.turn
      : Math.min(...[...blows, ...(partner?.blows ?? [])].map((it) => it.turn));
    const isDrawnOut = from < Math.max(last.turn, partner?.last.turn ?? 0);
    const time =
      isDrawnOut && from !== turn
        ? voice.pick('since', `from turn ${from} on`, `starting on turn ${from}`)
        : from === turn && (isDrawnOut || !ranOn)
          ? ''
          : previous && turn > 0 && !ranOn && from === turn + 1
            ? voice.pick('next', 'a turn later', `on turn ${from}`)
            : `on turn ${from}`;
    [turn, ranOn] = [from, isDrawnOut];
    const isReply =
      !hasReplied &&
      previous &&
      !partner &&
      !partnerOf(previous) &&
      previous.victim.side !== ordeal.victim.side;
    const link =
      index === 0 && !hasVerdict
        ? [time, fight.place].filter(Boolean).join(', ')
        : time || (isReply ? voice.pick('reply', 'in return', 'against that') : '');
    hasReplied ||= Boolean(isReply) && !time;
    const withArmy = index === 0 && !/[’']/.test(fight.place);
    const pair =
      partner &&
      ([ordeal, partner].sort((a, b) => shareOf(battle, b) - shareOf(battle, a)) as [Ordeal, Ordeal]);
    const deed = last.isFatal
      ? downfall(battle, ordeal, voice, withArmy, previous)
      : pair
        ? tussle(battle, pair, voice)
        : mauling(battle, ordeal, voice, withArmy);
    const heroes = blows.flatMap((blow) => blow.heroes).map(within);
    const help = ordeal === fight.ordeals[0] && fight.act === 'crisis' && last.isFatal && otherHelp(last);
    return [
      sentence(link && `${link},`, deed, help && `(with the bonus for “${help}”)`),
      heroes.length > 0
        ? sentence(listed(heroes), voice.pick('hero', 'fell in that fight', 'fell there too'))
        : '',
    ];
  });
  const untold = fight.ordeals.filter((it) => it.last.isFatal && !told.includes(it)).length;
  const [one, many] = unitWords(battle);
  const more = `${number(untold)} more ${untold === 1 ? `${one} was` : `${many} were`} lost in the same part of the field`;
  return {
    sentences: [
      hasVerdict ? sentence(verdictOn(battle, fight, voice)) : '',
      ...sentences,
      untold > 0 ? sentence(more) : '',
    ],
    known: { turn, ranOn },
  };
}

/** Close in, on the fight's weightiest blow, with the moves of that turn. */
export function fightPicture(battle: Battle, fight: Fight): Figure[] {
  const { tabletop, steps } = battle;
  const [{ victim, last, blows }] = fight.ordeals;
  const frame = steps[last.step];
  if (!frame || !last.at) return [];
  const attackers = attackersIn(blows.filter(({ turn }) => turn === last.turn));
  const subjects = [victim, ...attackers, ...toldOf(battle, fight).map((it) => it.victim)].map(
    ({ id }) => id,
  );
  // The units that are about to be lost are the ones worth seeing, so a fatal blow is shown as it falls.
  const isLost = strengthIn(tabletop, frame.after, victim.id) === 0;
  const state = isLost ? frame.before : frame.after;
  const earlier = steps.find(({ before }) => before.turn === state.turn)?.before ?? state;
  const { name } = unitNamed(battle, victim);
  const what = isLost ? `the last moments of ${name}` : `${name} under attack`;
  return [
    {
      kind: 'figure',
      key: fight.key,
      caption: sentence(`Turn ${last.turn}: ${what}`, fight.place).slice(0, -1),
      draw: () => battleStill(state.table, tabletop.pieces(state), tabletop.pieces(earlier), subjects),
    },
  ];
}

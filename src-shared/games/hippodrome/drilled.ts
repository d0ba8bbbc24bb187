import type { Dice } from '../../core/dice/dice';
import type { SideId } from '../../core/side';
import type { Temperament } from '../../core/temperament';
import { best } from '../../core/totals';
import { chariotOf, frontRow } from '../../racing/pack';
import { bendOf, hasWreck, homeLeg, isHome } from './course';
import { mishapChance } from './estimates';
import { lanesOffered, pacesOffered, targetOf } from './orders';
import { PACES, type Chariot, type Order, type Pace, type Race } from './race';
import { mayWhip, nextAhead, shelterAt, shortCut, WHIP_COST } from './running';

interface Style {
  /** The greatest chance of a mishap that he takes without easing. */
  nerve: number;
  /** The wind that he keeps for the last lap. */
  reserve: number;
  /** How much he likes the inside, and a place behind another chariot. */
  inside: number;
  shelter: number;
}

const STYLES: Record<Temperament | 'even', Style> = {
  even: { nerve: 0.3, reserve: 1, inside: 1, shelter: 1 },
  bold: { nerve: 0.45, reserve: 1, inside: 1.5, shelter: 0.5 },
  wary: { nerve: 0.2, reserve: 1, inside: 0.7, shelter: 1 },
  cunning: { nerve: 0.3, reserve: 3, inside: 1, shelter: 1.1 },
};

function legsLeft(race: Race): number {
  return homeLeg(race) - race.leg;
}

/** He whips on down the straights while he has wind to spare, and in a turn only for a last throw. */
function wantedPace(race: Race, chariot: Chariot, { reserve }: Style): Pace {
  if (!mayWhip(chariot)) return 'ease';
  const behind = frontRow(race) - chariot.row;
  if (isHome(race)) return 'whip';
  // Before the last lap, one who has shelter stays in it and lets the leader do the work.
  if (legsLeft(race) > race.track.legs && shelterAt(race, chariot)) return 'hold';
  const spare = chariot.wind - WHIP_COST - (legsLeft(race) > race.track.legs ? reserve : 1);
  if (!bendOf(race, race.leg)) return spare >= 0 ? 'whip' : 'hold';
  return legsLeft(race) === 1 && behind > 1 && spare >= 1 ? 'whip' : 'hold';
}

function worthOfLane(race: Race, chariot: Chariot, lane: number, pace: Pace, style: Style): number {
  const { leg } = race;
  let worth = lane === chariot.lane ? 0.1 : 0;
  if (hasWreck(race, leg, lane)) worth -= 5;
  if (!isHome(race)) worth += style.inside * (shortCut(lane) - lane / 4) * (bendOf(race, leg) ? 1 : 0.5);
  const gap = (nextAhead(race, chariot.row, lane)?.row ?? Infinity) - chariot.row;
  if (pace === 'whip') return worth - (gap <= 3 ? 2 / gap : 0);
  return worth + (shelterAt(race, { row: chariot.row, lane }) ? style.shelter - 0.5 : 0);
}

/** Anyone goes for the rival that he must beat. Otherwise it takes a bold driver, or a fight for the lead near the end. */
function wouldBash(race: Race, chariot: Chariot, target: Chariot, temperament?: Temperament): boolean {
  const isForTheLead = target.row === frontRow(race) && legsLeft(race) <= 1;
  if (temperament === 'wary') return target.id === chariot.rival && isForTheLead;
  if (chariot.damage > target.damage) return false;
  if (temperament === 'cunning' && target.damage > 0) return true;
  return temperament === 'bold' || target.id === chariot.rival || isForTheLead;
}

/** The doctrine's line for a driver who wants this pace. */
export function laneFor(race: Race, chariot: Chariot, pace: Pace, temperament?: Temperament): number {
  const style = STYLES[temperament ?? 'even'];
  const lanes = lanesOffered(race, chariot);
  const open = lanes.filter((lane) => !targetOf(race, chariot, lane));
  const lane = best(open, (it) => worthOfLane(race, chariot, it, pace, style)) ?? chariot.lane;
  if (lane !== chariot.lane) return lane;
  const bashing = lanes.find((it) => {
    const target = targetOf(race, chariot, it);
    return target !== undefined && wouldBash(race, chariot, target, temperament);
  });
  return bashing ?? lane;
}

/** A sensible driver: he makes for the inside, pulls out to pass, follows to save wind, and eases when a turn looks bad. */
export function drilled(race: Race, side: SideId, _dice: Dice, temperament?: Temperament): Order {
  const [chariot, style] = [chariotOf(race, side), STYLES[temperament ?? 'even']];
  const wanted = wantedPace(race, chariot, style);
  const lane = laneFor(race, chariot, wanted, temperament);
  const taken = targetOf(race, chariot, lane) ? chariot.lane : lane;
  const paces = pacesOffered(race, chariot, lane);
  const pace = paces.findLast(
    (it) =>
      PACES.indexOf(it) <= PACES.indexOf(wanted) &&
      mishapChance(race, { chariot, pace: it, lane: taken }) <= style.nerve,
  );
  return { type: 'drive', side, lane, pace: pace ?? paces[0] ?? 'hold' };
}

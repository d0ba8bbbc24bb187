import type { Dice } from '../../core/dice/dice';
import type { SideId } from '../../core/side';
import type { Temperament } from '../../core/temperament';
import { alongside, blockerOf, chariotOf, isFree } from '../../racing/pack';
import { legKind, turnsLeft } from './course';
import type { Chariot, Race, RaceAction, Trial } from './race';
import { turnOf } from './sequence';

/** Bonus dice kept back for the home stretch, where any number may be spent. */
const KEPT_FOR_THE_FINISH: Record<Temperament | 'even', number> = { even: 2, bold: 0, wary: 2, cunning: 4 };

/** A sensible driver: he finds clear track, blocks, keeps a reroll against a wreck, and fights whoever threatens him. */
export function drilled(race: Race, side: SideId, dice: Dice, temperament?: Temperament): RaceAction {
  const task = turnOf(race)?.task;
  const chariot = chariotOf(race, side);
  const home = legKind(race.leg, race.options) === 'home';
  const hold: RaceAction = { type: 'hold', side };
  switch (task?.kind) {
    case 'steer': {
      const lane = bestLane(race, chariot, dice);
      return lane === chariot.lane ? hold : { type: 'steer', side, lane };
    }
    case 'bonus': {
      const worthIt =
        home || (!blockerOf(race, chariot) && chariot.bonusDice > KEPT_FOR_THE_FINISH[temperament ?? 'even']);
      return worthIt ? { type: 'spendBonusDie', side } : hold;
    }
    case 'blocked':
      return temperament === 'wary' && !home
        ? hold
        : { type: 'attack', side, attack: 'bash', target: task.by };
    case 'attack':
      return attackBy(race, chariot, dice, temperament);
    case 'reroll':
      return worthAReroll(race, chariot, task.trial, task.failed.faces[0] === 1)
        ? { type: 'reroll', side }
        : hold;
    default:
      return hold;
  }
}

function attackBy(race: Race, chariot: Chariot, dice: Dice, temperament?: Temperament): RaceAction {
  const side = chariot.id;
  const home = legKind(race.leg, race.options) === 'home';
  const rivals = alongside(race, chariot);
  const most = rivals.reduce((most, { bonusDice }) => Math.max(most, bonusDice), 0);
  const forTheTitle = rivals.find(({ id }) => id === chariot.rival);
  const target = forTheTitle ?? dice.pick(rivals.filter((rival) => rival.bonusDice === most));
  if (temperament === 'wary' && !home) return { type: 'hold', side };
  if (temperament === 'bold' || (temperament === 'cunning' && !home))
    return { type: 'attack', side, attack: temperament === 'bold' ? 'bash' : 'whip', target: target.id };
  // After the last bonus dice a whip can cost the target nothing.
  const bash = home || (target.bonusDice === 0 && target.swerved) || carOf(chariot) > carOf(target);
  return { type: 'attack', side, attack: bash ? 'bash' : 'whip', target: target.id };
}

function carOf(chariot: Chariot): number {
  return chariot.ratings?.car ?? 0;
}

/** Clear track ahead is good, and so is a rival behind to block. */
function worthOfLane(race: Race, chariot: Chariot, lane: number): number {
  let worth = lane === chariot.lane ? 0.1 : 0;
  for (const other of race.chariots) {
    if (other.lane !== lane || other.wrecked) continue;
    const ahead = other.row - chariot.row;
    if (ahead > 0) worth -= ahead === 1 ? 8 : 4 / ahead;
    else if (ahead === -1) worth += 3 + Math.min(other.bonusDice, 3);
    else if (ahead === -2) worth += 1.5;
  }
  return worth;
}

function bestLane(race: Race, chariot: Chariot, dice: Dice): number {
  const { row, lane } = chariot;
  const own = worthOfLane(race, chariot, lane);
  const inside = isFree(race, row, lane - 1) ? worthOfLane(race, chariot, lane - 1) : -Infinity;
  const outside = isFree(race, row, lane + 1) ? worthOfLane(race, chariot, lane + 1) : -Infinity;
  if (own > inside && own > outside) return lane;
  const best = Math.max(inside, outside);
  const others = inside === outside ? [lane - 1, lane + 1] : [inside === best ? lane - 1 : lane + 1];
  return dice.pick(own === best ? [lane, ...others] : others);
}

function worthAReroll(race: Race, chariot: Chariot, trial: Trial, fumbled: boolean): boolean {
  const turnsToCome = turnsLeft(race.leg, race.options);
  const spare = chariot.rerolls > Math.min(1, turnsToCome);
  const home = legKind(race.leg, race.options) === 'home';
  switch (trial.test) {
    case 'save':
      return true;
    case 'jockey':
      return spare && !blockerOf(race, chariot) && (!chariot.swerved || home);
    case 'bonus':
      return spare && (!blockerOf(race, chariot) || home);
    case 'control':
      return chariot.rerolls > 2;
    case 'defend':
      return spare && trial.against !== 'whip';
    case 'bash':
    case 'barge':
      return spare && (fumbled || home);
    case 'whip':
      return false;
  }
}

// What the selected unit would do about the enemy or the place under the pointer.
import { best } from '@shared/core/totals';
import { percent, sentenceCase } from '@shared/core/words';
import type { AttackRule } from '@shared/engine/file/game';
import { wingLinesOf } from '@shared/engine/rules/circumstances';
import { unitsInArea } from '@shared/engine/rules/attacks';
import { actionsLeft, attackRefusal, chargesAt, needsActivating } from '@shared/engine/rules/offers';
import type { Action, Unit } from '@shared/engine/rules/state';
import { chanceToActivate } from '@shared/engine/shown/forecast';
import { enemiesOf, findUnit, unitOf, withTurnRecord } from '@shared/kit/forces';
import { contains } from '@shared/space/polygon';
import type { Point } from '@shared/space/pose';
import type { TableMark } from '../../stage/battlefield';
import { ring } from '../../table/battle/marks';
import { refusedPreview, type OrderPreview } from '../../table/battle/order-preview';
import type { Hand } from './hand';
import { movePreview } from './move-preview';
import { oddsOfAction, type ActionOdds } from './odds';

/** The attack that he has picked, or else the one that promises most. */
function attackOn(
  hand: Hand,
  unit: Unit,
  target: Unit,
): { attack: AttackRule; odds: ActionOdds } | undefined {
  const { referee, state, houseRules, offers, picked } = hand;
  const open = offers.value.flatMap((offer) =>
    'targets' in offer && offer.targets.includes(target) ? [offer.action] : [],
  );
  const weighed = open.map((attack) => ({
    attack,
    odds: oddsOfAction(referee, state.value, attack, unit, target, houseRules.value),
  }));
  return (
    weighed.find(({ attack }) => attack.name === picked.value) ??
    best(weighed, ({ odds }) => odds.dealt - odds.taken)
  );
}

/** For a unit that has a roll to make before it acts, any order that is pointed at makes that roll. */
function activation(
  { referee, state: { value: state }, houseRules }: Hand,
  unit: Unit,
): { action: Action; notes: string[] } | null {
  if (!needsActivating(referee, state, unit)) return null;
  const chance = chanceToActivate(referee, state, unit, houseRules.value);
  return {
    action: { type: 'activate', side: unit.side, unit: unit.id },
    notes: [
      `A click activates the unit${chance === null ? '' : ` (${percent(chance)})`}. Then give the order.`,
    ],
  };
}

function attackPreview(hand: Hand, unit: Unit, target: Unit): OrderPreview<Action> | null {
  const { attack, odds } = attackOn(hand, unit, target) ?? {};
  if (!attack || !odds) return null;
  const first = activation(hand, unit);
  return {
    action: first?.action ?? {
      type: 'use',
      side: unit.side,
      unit: unit.id,
      action: attack.name,
      target: target.id,
    },
    marks: [
      ...[target, ...unitsInArea(hand.referee, hand.state.value, attack, unit, target)].map(({ id }) =>
        ring(id, 'bad'),
      ),
      ...(attack.range === 'contact'
        ? []
        : [{ kind: 'arrow', points: [unit, target], tone: 'fire' } as const]),
    ],
    at: target,
    title: odds.title,
    notes: first?.notes ?? [],
    problem: null,
    forecasts: [{ ...odds, title: '' }],
  };
}

/** A click on a friend picks it, unless boarding has been picked first. */
function boardingPreview({ offers, picked }: Hand, unit: Unit, carrier: Unit): OrderPreview<Action> | null {
  const offer = offers.value.find(
    (it) => 'carriers' in it && it.action.name === picked.value && it.carriers.includes(carrier),
  );
  if (!offer) return null;
  const { name: action } = offer.action;
  return {
    action: { type: 'use', side: unit.side, unit: unit.id, action, target: carrier.id },
    marks: [ring(carrier.id, 'good')],
    at: carrier,
    title: `${sentenceCase(action)}: ${carrier.name}`,
    notes: [],
    problem: null,
    forecasts: [],
  };
}

/** The ground that the picked move, or else the longest, can reach. */
export function reachOf({ referee, state: { value: state }, lead, offers, picked }: Hand): Point[][] {
  const moves = offers.value.filter((offer) => 'allowance' in offer);
  const move =
    moves.find(({ action }) => action.name === picked.value) ??
    best(moves, ({ action, allowance }) => (action.ends === 'in contact' ? -1 : allowance));
  return lead.value && move
    ? referee.groundOf(state.table).reach(referee.moverOf(state, lead.value), move.allowance)
    : [];
}

export function previewAt(
  hand: Hand,
  piece: string | null,
  at: Point | null,
  reach: readonly Point[][],
): OrderPreview<Action> | null {
  const {
    referee,
    state: { value: state },
    houseRules,
    ordered,
    picked,
    turned,
  } = hand;
  const [unit, other] = [hand.lead.value, findUnit(state, piece ?? '')];
  if (!unit) return null;
  if (other?.side === unit.side) return boardingPreview(hand, unit, other);
  const first = activation(hand, unit);
  // The move is shown as it would be once the roll is passed.
  const ready = first ? withTurnRecord(state, unit.id, () => ({ activated: true })) : state;
  const moveTo = (to: Point): OrderPreview<Action> | null => {
    const preview = movePreview(
      { referee, state: ready, houseRules: houseRules.value, picked: picked.value, turned: turned.value },
      first ? [unit.id] : ordered.value,
      { kind: 'carry', to, degrees: 0, enemy: piece },
    );
    return first && preview?.action ? { ...preview, ...first } : preview;
  };
  if (!other) return at && reach.some((outline) => contains(outline, at)) ? moveTo(at) : null;
  // A move that he has picked is a charge at this enemy, though he could shoot at him.
  const isMoving = hand.offers.value.some(
    (offer) => 'allowance' in offer && offer.action.name === picked.value,
  );
  const attack = isMoving ? null : attackPreview(hand, unit, other);
  if (attack) return attack;
  const approach = reach.length > 0 ? moveTo(other) : null;
  if (approach?.action && approach.problem === null) return approach;
  const attacks = actionsLeft(referee, state, unit).filter((action) => action.kind === 'attack');
  const wanted =
    attacks.find(({ name }) => name === picked.value) ??
    attacks.find(
      ({ range }) => range !== 'contact' && range.value(referee.attackSituation(state, unit, other)) > 0,
    ) ??
    // A block with nothing to shoot has a charge to think of, and is told of no range.
    (hand.way ? undefined : attacks.at(-1));
  const why = wanted && attackRefusal(referee, state, wanted, unit, other);
  return why ? refusedPreview(other, why.refusal) : null;
}

/** What the keys are aiming at, or else what the pointer is over. */
export function trialOf(hand: Hand, reach: readonly Point[][]): OrderPreview<Action> | null {
  const { aim, lead, state, hovered, pointer } = hand;
  if (aim.value && lead.value && hovered.value === null)
    return attackPreview(hand, lead.value, unitOf(state.value, aim.value.target));
  return previewAt(hand, hovered.value, pointer.value, reach);
}

/** More targets than this are ringed, and their odds left for the pointer. */
const MOST_LABELLED = 8;

/** Its reach, and each enemy that it can attack, with the chance of getting the better of him. */
export function offerMarks(hand: Hand, reach: readonly Point[][]): TableMark[] {
  const { value: unit } = hand.lead;
  if (!unit) return [];
  const targets = [
    ...new Set(hand.offers.value.flatMap((offer) => ('targets' in offer ? offer.targets : []))),
  ];
  const lit: TableMark[] = hand.state.value.table.grid
    ? [{ kind: 'cells', outlines: reach, tone: 'plain', lit: true }]
    : reach.map((outline) => ({ kind: 'area', outline, tone: 'plain' }));
  const labels = (targets.length <= MOST_LABELLED ? targets : []).map((target): TableMark => {
    const chance = attackOn(hand, unit, target)?.odds.win ?? 0;
    return { kind: 'label', at: target, text: percent(chance), tone: 'fire' };
  });
  const { referee, state, offers, picked } = hand;
  const others = offers.value.flatMap((offer): TableMark[] => {
    if ('carriers' in offer)
      return offer.action.name === picked.value ? offer.carriers.map(({ id }) => ring(id, 'good')) : [];
    if (!('allowance' in offer) || offer.action.ends !== 'in contact') return [];
    return enemiesOf(state.value, unit.side)
      .filter((enemy) => chargesAt(referee, state.value, unit, enemy, offer.allowance).length > 0)
      .map(({ id }) => ring(id, 'fire'));
  });
  return [...lit, ...targets.map(({ id }) => ring(id, 'fire')), ...others, ...labels];
}

/** In a game that speaks of wings, the lines between them. */
export function wingMarks({ referee, state: { value: state }, side }: Hand): TableMark[] {
  return referee.namesRead.has('wing')
    ? wingLinesOf(state, side.value ?? state.camps[0].side.id).map((points) => ({
        kind: 'line',
        points,
        tone: 'plain',
      }))
    : [];
}

import { best } from '@shared/core/totals';
import { percent, sentenceCase } from '@shared/core/words';
import type { ActionRule, WrittenGame } from '@shared/engine/file/game';
import { FREE_KEYS } from '@shared/engine/file/read-actions';
import { formationOf } from '@shared/engine/player/forming';
import {
  actionRefusal,
  actsAlone,
  needsActivating,
  takesTurnsByUnit,
  type Offer,
} from '@shared/engine/rules/offers';
import type { Action, Unit } from '@shared/engine/rules/state';
import { chanceToActivate } from '@shared/engine/shown/forecast';
import { useInWords } from '@shared/engine/shown/rule-words';
import { enemiesOf } from '@shared/kit/forces';
import { cellsOf } from '@shared/space/grid';
import { bearing, distance, towards } from '@shared/space/pose';
import { firstOrSecond, mainChoice, nextUnit, wholeLine, type PanelButton } from '../../table/battle/choices';
import { nextInCycle } from '../../table/battle/keyboard';
import { marchChoices } from '../../table/battle/marching';
import type { OrderPreview } from '../../table/battle/order-preview';
import { aimingChoices } from './aiming';
import type { Hand } from './hand';
import { oddsOfAction } from './odds';

/** The step by which a ghost is turned on open ground. */
const NOTCH = 15;

/** The keys of Full advance and Charge. */
const MARCH_KEYS = 'FC';

/** Each action has the letter that its author gave it, or one of its own name if it can. Past the last free letter, one has only its button. */
function keysOf({ actions, blocks }: WrittenGame): Map<ActionRule, string> {
  const keys = new Map<ActionRule, string>();
  const free = [...FREE_KEYS].filter((letter) => !blocks || !MARCH_KEYS.includes(letter));
  const wishes: ((action: ActionRule) => string)[] = [
    ({ hotkey }) => hotkey ?? '',
    ({ name }) => name.charAt(0),
    ({ name }) => name + FREE_KEYS,
  ];
  for (const wanted of wishes) {
    for (const action of actions.filter((it) => !keys.has(it))) {
      const key = [...wanted(action).toUpperCase()].find(
        (letter) => free.includes(letter) && ![...keys.values()].includes(letter),
      );
      if (key) keys.set(action, key);
    }
  }
  return keys;
}

/** A move's button offers a full move at the nearest enemy, and an attack's goes round its targets. */
function pick(hand: Hand, unit: Unit, offer: Offer): void {
  const { state, referee, picked, aim, moveRequest, ordered } = hand;
  picked.value = offer.action.name;
  if ('targets' in offer) {
    const ids = offer.targets.toSorted((a, b) => distance(unit, a) - distance(unit, b)).map(({ id }) => id);
    moveRequest.value = null;
    aim.value = {
      attack: offer.action,
      target: nextInCycle(ids, aim.value?.attack === offer.action ? aim.value.target : null) ?? '',
    };
  } else if ('allowance' in offer) {
    const enemy =
      ordered.value.length === 1
        ? best(enemiesOf(state.value, unit.side), (it) => -distance(unit, it))
        : undefined;
    const { scale } = referee.groundOf(state.value.table);
    const isNear = enemy && distance(unit, enemy) <= offer.allowance * scale + unit.width + 1;
    const to = isNear
      ? enemy
      : towards(unit, enemy ? bearing(unit, enemy) : unit.facing, offer.allowance * scale);
    moveRequest.value = { kind: 'carry', to, degrees: 0, enemy: isNear ? enemy.id : null };
  } else if (!('carriers' in offer) || offer.carriers.length === 1) {
    const target = 'carriers' in offer ? (offer.carriers[0]?.id ?? null) : null;
    void hand.give({ type: 'use', side: unit.side, unit: unit.id, action: offer.action.name, target });
  }
}

function actionButton(hand: Hand, action: ActionRule, key: string): PanelButton {
  const {
    referee,
    state: { value: state },
    lead,
    soleSelected,
    offers,
    houseRules,
  } = hand;
  const unit = lead.value ?? soleSelected.value;
  const offer = offers.value.find((it) => it.action === action);
  const isOpen = unit && offer && !needsActivating(referee, state, unit);
  const chief =
    unit &&
    offer &&
    action.kind === 'self' &&
    oddsOfAction(referee, state, action, unit, null, houseRules.value).shares.find(
      ({ label }) => label !== 'No effect',
    );
  const barred =
    unit && !offer && (actionRefusal(referee, state, unit, action)?.refusal.message ?? 'It has no target.');
  return {
    label: `${sentenceCase(formationOf(action) ?? action.name)}${chief ? ` ${percent(chief.chance)}` : ''}`,
    key,
    disabled: !isOpen,
    pressed:
      action.kind === 'self' || action.kind === 'unload' ? undefined : hand.picked.value === action.name,
    why: [
      !unit && 'Pick one of your units first.',
      barred,
      chief && `${chief.label}: ${percent(chief.chance)}.`,
      action.about,
      useInWords(referee.game, action),
    ]
      .filter(Boolean)
      .join(' '),
    run: () => unit && offer && pick(hand, unit, offer),
  };
}

function turning({ state, lead, offers, turned, moveRequest, pointer, ordered }: Hand): PanelButton[] {
  const { grid } = state.value.table;
  return ([-1, 1] as const).map((way) => ({
    label: way < 0 ? 'Turn left' : 'Turn right',
    key: way < 0 ? 'Z' : 'X',
    disabled: ordered.value.length !== 1 || !offers.value.some((offer) => 'allowance' in offer),
    why: 'Turns the unit as it ends its move, or on the spot.',
    run() {
      turned.value += way * (grid ? cellsOf(grid).facingStep : NOTCH);
      const to = pointer.value ?? lead.value;
      if (to && moveRequest.value?.kind !== 'carry')
        moveRequest.value = { kind: 'carry', to, degrees: 0, enemy: null };
    },
  }));
}

/** A change to the formation that the unit is in has no button, and nor has a march. */
function actionsShown({ referee, state, soleSelected }: Hand): ActionRule[] {
  const held = soleSelected.value?.formation ?? referee.game.blocks?.formations[0]?.name;
  return referee
    .phaseOf(state.value)
    .actions.filter((action) => action.kind !== 'march' && formationOf(action) !== held);
}

function endingOf(game: WrittenGame, stage: number): string {
  if (game.phases[stage]?.actions.every((it) => it.kind === 'march' || formationOf(it)) && game.blocks)
    return 'End movement';
  return stage + 1 < game.phases.length ? `End phase: ${game.phases[stage]?.name.toLowerCase()}` : 'End turn';
}

/** `aimed` is the attack that the keys are pointing at. */
export function choicesOf(hand: Hand, aimed: OrderPreview<Action> | null): PanelButton[] {
  const {
    referee,
    state: { value: state },
    side: { value: side },
    lead: { value: unit },
    question: { value: question },
    way,
    give,
  } = hand;
  if (side !== null && question === 'order') return firstOrSecond(hand, side);
  if (side !== null && question === 'targets') return aimingChoices(hand, side);
  if (side === null || state.phase !== 'battle' || state.tasks.length > 0) return [];
  const { game } = referee;
  const keys = keysOf(game);
  const byUnit = takesTurnsByUnit(referee);
  const chance = unit && chanceToActivate(referee, state, unit, hand.houseRules.value);
  const finish = {
    label: unit?.turn.taken.length ? 'Finish with this unit' : 'Pass with this unit',
    key: 'E',
    disabled: !unit,
    why: unit ? 'It does nothing more.' : 'Pick one of your units first.',
    run: () => unit && void give({ type: 'finish', side, unit: unit.id }),
  };
  const confirming = (label: string, action: Action): PanelButton => ({
    label,
    key: 'Enter',
    role: 'main',
    run: () => void give(action),
  });
  const ending = byUnit
    ? { ...finish, role: 'main' as const }
    : mainChoice(hand, endingOf(game, state.stage), 'E', { type: 'endPhase', side });
  const first =
    unit && needsActivating(referee, state, unit)
      ? confirming(`Activate${typeof chance === 'number' ? ` ${percent(chance)}` : ''}`, {
          type: 'activate',
          side,
          unit: unit.id,
        })
      : hand.draft.value?.action
        ? mainChoice(hand, '', '', hand.draft.value.action)
        : aimed?.action && confirming('Confirm', aimed.action);
  return [
    ...(way?.moverIn(state)
      ? marchChoices(way, hand)
      : [nextUnit(hand), ...(actsAlone(referee) ? [] : [wholeLine(hand)])]),
    ...actionsShown(hand).map((action) => actionButton(hand, action, keys.get(action) ?? '')),
    ...(game.facing && referee.phaseOf(state).actions.some(({ kind }) => kind === 'move')
      ? turning(hand)
      : []),
    ...(first ? [first] : [ending]),
    ...(first && unit && needsActivating(referee, state, unit)
      ? [{ ...ending, role: 'listed' as const }]
      : []),
  ];
}

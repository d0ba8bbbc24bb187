import { counted } from '@shared/core/words';
import { called, doctrineOf, DOCTRINES } from '@shared/games/raygun/rules/doctrines';
import { targetsOf } from '@shared/games/raygun/rules/fire';
import { quarriesOf } from '@shared/games/raygun/rules/melee';
import { hatchBarred } from '@shared/games/raygun/rules/movement';
import { DOCTRINE_WORDS, type Doctrine } from '@shared/games/raygun/rules/options';
import { isTank } from '@shared/games/raygun/rules/troops';
import { unitOf, unitsOf } from '@shared/kit/forces';
import {
  chargeNext,
  fullAdvance,
  mainChoice,
  nextTarget,
  nextUnit,
  orderChoice,
  reasonAgainst,
  wholeLine,
  type PanelButton,
} from '../../table/battle/choices';
import type { RaygunControls } from './controls';

const DOCTRINE_KEYS = ['G', 'H', 'J', 'K'];

/** The doctrines of the picked unit's force, or else of his first unit's. */
export function doctrinesOnOffer(controls: RaygunControls): readonly Doctrine[] {
  const unit = controls.soleSelected.value ?? unitsOf(controls.state.value, controls.side.value ?? '')[0];
  return unit ? DOCTRINES[unit.troop.people] : [];
}

function calling(controls: RaygunControls, side: string): PanelButton[] {
  const [state, unit] = [controls.state.value, controls.soleSelected.value];
  const calls = doctrinesOnOffer(controls).map((doctrine, index): PanelButton => {
    const { name, cost } = doctrineOf(state, doctrine);
    const why = `${counted(cost, 'point')}. ${DOCTRINE_WORDS[doctrine]}`;
    const button = { label: `${name} · ${cost}`, key: DOCTRINE_KEYS[index] ?? '', why };
    const barred = unit ? reasonAgainst(called(state, unit, doctrine)) : 'Pick one of your units first.';
    return orderChoice(controls, button, { type: 'call', side, unit: unit?.id ?? '', doctrine }, barred);
  });
  return [
    ...calls,
    nextUnit(controls),
    mainChoice(controls, 'On to movement', 'E', { type: 'endDoctrines', side }),
  ];
}

function moving(controls: RaygunControls, side: string): PanelButton[] {
  const [unit, { ordered, reach }] = [controls.soleSelected.value, controls];
  const open = !unit?.unbuttoned;
  const barred = unit ? reasonAgainst(hatchBarred(unit, open)) : 'Pick one of your tanks first.';
  const why = 'Unbuttoned it hits one easier, but any wound Stuns it.';
  const button = { label: open ? 'Unbutton' : 'Button up', key: 'B', why };
  const hatch = orderChoice(controls, button, { type: 'hatch', side, unit: unit?.id ?? '', open }, barred);
  return [
    nextUnit(controls),
    { ...wholeLine(controls), label: 'Whole force' },
    { ...fullAdvance(controls), disabled: ordered.value.every((id) => reach(id) === 0) },
    ...(unitsOf(controls.state.value, side).some(isTank) ? [hatch] : []),
    mainChoice(controls, 'End movement', 'E', { type: 'endMovement', side }),
  ];
}

function aiming(controls: RaygunControls, side: string): PanelButton[] {
  const { state, ordered, give } = controls;
  const aim = state.value.aims.find(({ unit }) => unit === ordered.value[0]);
  const open = aim
    ? targetsOf(state.value, unitOf(state.value, aim.unit), 'shooting').map(({ id }) => id)
    : [];
  return [
    nextUnit(controls),
    nextTarget(
      open,
      aim?.target,
      (target) => aim && void give({ type: 'aim', side, unit: aim.unit, target }),
    ),
    mainChoice(controls, 'Fire', 'Enter', { type: 'shoot', side }),
  ];
}

function charging(controls: RaygunControls, side: string): PanelButton[] {
  const { state, free, ordered, select } = controls;
  function nextCharge(): void {
    const id = ordered.value[0] ?? free.value[0];
    if (id === undefined) return;
    const quarries = quarriesOf(state.value, unitOf(state.value, id)).map((enemy) => enemy.id);
    select([id]);
    chargeNext(controls, quarries);
  }
  return [
    nextUnit(controls),
    { label: 'Charge', key: 'C', run: nextCharge },
    mainChoice(controls, 'No more charges', 'E', { type: 'endCharges', side }),
  ];
}

const CHOICES = {
  deployment: () => [],
  doctrines: calling,
  movement: moving,
  shooting: aiming,
  charges: charging,
};

export function choicesOf(controls: RaygunControls): PanelButton[] {
  const [side, question] = [controls.side.value, controls.question.value];
  return side === null || question === null ? [] : CHOICES[question](controls, side);
}

/** Says whether a click was taken as the selected unit's choice of target. */
export function aimAt(
  { state, side, question, ordered, give }: RaygunControls,
  target: string | null,
): boolean {
  const [unit] = ordered.value;
  if (question.value !== 'shooting' || unit === undefined || !side.value || target === null) return false;
  if (unitOf(state.value, target).side === side.value) return false;
  void give({ type: 'aim', side: side.value, unit, target });
  return true;
}

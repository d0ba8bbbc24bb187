import { counted } from '@shared/core/words';
import { called, doctrineOf, DOCTRINES } from '@shared/games/raygun/doctrines';
import { targetsOf } from '@shared/games/raygun/fire';
import { quarriesOf } from '@shared/games/raygun/melee';
import { hatchBarred } from '@shared/games/raygun/movement';
import { DOCTRINE_WORDS, type Doctrine } from '@shared/games/raygun/options';
import { isTank } from '@shared/games/raygun/troops';
import { unitOf, unitsOf } from '@shared/kit/forces';
import { mainChoice, nextUnit, wholeLine, type PanelButton } from '../../table/battle/choices';
import { advanceFully, after } from '../../table/battle/keyboard';
import type { Command } from './command';

const DOCTRINE_KEYS = ['G', 'H', 'J', 'K'];

/** The doctrines of the picked unit's force, or else of his first unit's. */
export function doctrinesOnOffer(command: Command): readonly Doctrine[] {
  const unit = command.soleSelected.value ?? unitsOf(command.state.value, command.side.value ?? '')[0];
  return unit ? DOCTRINES[unit.troop.people] : [];
}

function calling(command: Command, side: string): PanelButton[] {
  const [state, unit] = [command.state.value, command.soleSelected.value];
  const calls = doctrinesOnOffer(command).map((doctrine, index): PanelButton => {
    const [call, { name, cost }] = [unit && called(state, unit, doctrine), doctrineOf(state, doctrine)];
    const barred = !call ? 'Pick one of your units first.' : 'refusal' in call ? call.refusal.message : null;
    return {
      label: `${name} · ${cost}`,
      key: DOCTRINE_KEYS[index] ?? '',
      disabled: barred !== null,
      why: barred ?? `${counted(cost, 'point')}. ${DOCTRINE_WORDS[doctrine]}`,
      run: () => unit && void command.give({ type: 'call', side, unit: unit.id, doctrine }),
    };
  });
  return [
    ...calls,
    nextUnit(command),
    mainChoice(command, 'On to movement', 'E', { type: 'endDoctrines', side }),
  ];
}

function moving(command: Command, side: string): PanelButton[] {
  const [unit, { ordered, reach, give }] = [command.soleSelected.value, command];
  const open = !unit?.unbuttoned;
  const barred = unit ? hatchBarred(unit, open)?.refusal.message : 'Pick one of your tanks first.';
  const hatch: PanelButton = {
    label: open ? 'Unbutton' : 'Button up',
    key: 'B',
    disabled: barred !== undefined,
    why: barred ?? 'Unbuttoned it hits one easier, but any wound Stuns it.',
    run: () => unit && void give({ type: 'hatch', side, unit: unit.id, open }),
  };
  return [
    nextUnit(command),
    { ...wholeLine(command), label: 'Whole force' },
    {
      label: 'Full advance',
      key: 'F',
      disabled: ordered.value.every((id) => reach(id) === 0),
      run: () => advanceFully(command),
    },
    ...(unitsOf(command.state.value, side).some(isTank) ? [hatch] : []),
    mainChoice(command, 'End movement', 'E', { type: 'endMovement', side }),
  ];
}

function aiming(command: Command, side: string): PanelButton[] {
  const { state, ordered, give } = command;
  const aim = state.value.aims.find(({ unit }) => unit === ordered.value[0]);
  const open = aim
    ? targetsOf(state.value, unitOf(state.value, aim.unit), 'shooting').map(({ id }) => id)
    : [];
  const target = after(open, aim?.target);
  return [
    nextUnit(command),
    {
      label: 'Next target',
      key: 'T',
      disabled: open.length < 2,
      run: () => aim && target !== undefined && void give({ type: 'aim', side, unit: aim.unit, target }),
    },
    mainChoice(command, 'Fire', 'Enter', { type: 'shoot', side }),
  ];
}

function charging(command: Command, side: string): PanelButton[] {
  const { state, wish, free, ordered, select } = command;
  function nextCharge(): void {
    const id = ordered.value[0] ?? free.value[0];
    if (id === undefined) return;
    const quarries = quarriesOf(state.value, unitOf(state.value, id)).map((enemy) => enemy.id);
    const enemy = after(quarries, wish.value?.kind === 'carry' ? wish.value.enemy : null);
    select([id]);
    if (enemy !== undefined)
      wish.value = { kind: 'carry', to: unitOf(state.value, enemy), degrees: 0, enemy };
  }
  return [
    nextUnit(command),
    { label: 'Charge', key: 'C', run: nextCharge },
    mainChoice(command, 'No more charges', 'E', { type: 'endCharges', side }),
  ];
}

const CHOICES = {
  deployment: () => [],
  doctrines: calling,
  movement: moving,
  shooting: aiming,
  charges: charging,
};

export function choicesOf(command: Command): PanelButton[] {
  const [side, question] = [command.side.value, command.question.value];
  return side === null || question === null ? [] : CHOICES[question](command, side);
}

/** Says whether a click was taken as the selected unit's choice of target. */
export function aimAt({ state, side, question, ordered, give }: Command, target: string | null): boolean {
  const [unit] = ordered.value;
  if (question.value !== 'shooting' || unit === undefined || !side.value || target === null) return false;
  if (unitOf(state.value, target).side === side.value) return false;
  void give({ type: 'aim', side: side.value, unit, target });
  return true;
}

import { unitOf } from '@shared/kit/forces';
import type { Refusing } from '@shared/kit/march/steps';
import { unitWords, type TableGame } from '@shared/kit/tabletop';
import type { BattleControls } from './controls';
import { advanceFully, nextInCycle, selectNext } from './keyboard';

/**
 * A button on the panel, and the key that does the same. Keys are letters, because digits are for real dice: one
 * typed too many must not answer a question. The table keeps W, A, S, D, Z, X, U, I and O for itself.
 */
export interface PanelButton {
  label: string;
  key: string;
  run(): void;
  /** Its odds, or what it is good for. */
  detail?: string;
  /** The one that ends the phase takes a whole row, and so does each answer to a question and each line of a menu. */
  role?: 'main' | 'answer' | 'listed';
  disabled?: boolean;
  /** For one that is switched on and off. */
  pressed?: boolean;
  /** Why it is disabled. */
  why?: string;
}

export function answers<G extends TableGame>(
  controls: BattleControls<G>,
  ...offered: [label: string, key: string, detail: string, action: G['action']][]
): PanelButton[] {
  return offered.map(([label, key, detail, action]) => ({
    label,
    detail,
    key,
    role: 'answer',
    run: () => void controls.give(action),
  }));
}

/** A button that gives an order, unless there is a reason why it is `barred`. */
export function orderChoice<G extends TableGame>(
  controls: BattleControls<G>,
  button: Omit<PanelButton, 'run' | 'disabled'>,
  action: G['action'],
  barred?: string,
): PanelButton {
  const disabled = barred !== undefined;
  return {
    ...button,
    disabled,
    why: barred ?? button.why,
    run: () => void (disabled || controls.give(action)),
  };
}

/** Why the rules refuse something, if they do. */
export function reasonAgainst(tried: object | null): string | undefined {
  return tried && 'refusal' in tried ? (tried as Refusing).refusal.message : undefined;
}

/** For the side that has won the initiative. */
export function firstOrSecond<G extends TableGame>(controls: BattleControls<G>, side: string): PanelButton[] {
  const choose = (moveFirst: boolean): G['action'] =>
    ({ type: 'chooseOrder', side, moveFirst }) as G['action'];
  return answers(
    controls,
    ['Move first', 'M', 'Charge, or take ground, before they can', choose(true)],
    ['Move second', 'H', 'See what they do, and answer it', choose(false)],
  );
}

/** The button that ends the phase. While an order is being shaped, it confirms that instead. */
export function mainChoice<G extends TableGame>(
  controls: BattleControls<G>,
  label: string,
  key: string,
  action: G['action'],
): PanelButton {
  const { draft, moveRequest, handling } = controls;
  // A move that the keys asked for in vain must not stand between him and the end of the phase.
  const byKeys = moveRequest.value?.kind === 'march' || moveRequest.value?.kind === 'wheel';
  if (!draft.value || (byKeys && handling.value === 'moving' && !draft.value.action))
    return { label, key, role: 'main', run: () => void controls.give(action) };
  return {
    label: 'Confirm',
    key: 'Enter',
    role: 'main',
    disabled: !draft.value.action && !draft.value.placings,
    run: () => void controls.confirm(),
  };
}

export function nextUnit<G extends TableGame>(controls: BattleControls<G>): PanelButton {
  return { label: `Next ${unitWords(controls.rules)[0]}`, key: 'N', run: () => selectNext(controls, 1) };
}

export function wholeLine<G extends TableGame>({ rules, free, select }: BattleControls<G>): PanelButton {
  return {
    label: rules.tabletop.singleMen ? 'Everyone' : 'Whole line',
    key: 'L',
    run: () => select(free.value),
  };
}

export function fullAdvance<G extends TableGame>(controls: BattleControls<G>): PanelButton {
  return {
    label: 'Full advance',
    key: 'F',
    disabled: controls.ordered.value.length === 0,
    run: () => advanceFully(controls),
  };
}

/** Shapes a charge at the one of these enemies that comes after the one being charged. */
export function chargeNext<G extends TableGame>(
  { state, moveRequest }: BattleControls<G>,
  quarries: readonly string[],
): void {
  const enemy = nextInCycle(quarries, moveRequest.value?.kind === 'carry' ? moveRequest.value.enemy : null);
  if (enemy !== undefined)
    moveRequest.value = { kind: 'carry', to: unitOf(state.value, enemy), degrees: 0, enemy };
}

/** Goes round the `targets` that are open to the selected unit. */
export function nextTarget(
  targets: readonly string[],
  current: string | undefined,
  aimAt: (target: string) => void,
): PanelButton {
  return {
    label: 'Next target',
    key: 'T',
    disabled: targets.length < 2,
    run() {
      const target = nextInCycle(targets, current);
      if (target !== undefined) aimAt(target);
    },
  };
}

export function deploymentChoices<G extends TableGame>(
  controls: BattleControls<G>,
  side: string,
): PanelButton[] {
  const begin = mainChoice(controls, 'Begin the battle', 'Enter', { type: 'beginBattle', side });
  return [nextUnit(controls), wholeLine(controls), begin];
}

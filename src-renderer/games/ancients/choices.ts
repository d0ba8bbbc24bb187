import { chanceThat } from '@shared/core/odds';
import { inches, percent } from '@shared/core/words';
import { distance } from '@shared/field/pose';
import {
  evadeTo,
  fieldOfFire,
  meleeForecast,
  moraleForecast,
  unitOf,
  type Action,
} from '@shared/rules/ancients';
import type { Command } from './command';
import { advanceFully, cycle, nextCharge, nextTarget, quarriesOf } from './keyboard';

/** A button on the panel, and the key that does the same. */
export interface Choice {
  label: string;
  key: string;
  run(): void;
  /** Its odds, or what it is good for. */
  detail?: string;
  /** The one that ends the phase takes a whole row. */
  role?: 'main' | 'answer';
  disabled?: boolean;
}

/** The keys are letters, because digits are for real dice: one typed too many must not answer a question. */
function answers(
  command: Command,
  ...pair: [label: string, key: string, detail: string, action: Action][]
): Choice[] {
  return pair.map(([label, key, detail, action]) => ({
    label,
    detail,
    key,
    role: 'answer',
    run: () => void command.give(action),
  }));
}

function evading(command: Command, side: string): Choice[] {
  const { value: state } = command.state;
  const [threat] = state.threats;
  const to = threat && evadeTo(state, threat);
  if (!threat || !to) return [];
  const odds = meleeForecast(state, threat.unit, null, command.houseRules.value);
  const fight = odds
    ? `Win ${percent(odds.win)}, draw ${percent(odds.draw)}, lose ${percent(odds.lose)}`
    : '';
  const run = `Run ${inches(distance(unitOf(state, threat.unit), to))}; the chargers may come on`;
  return answers(
    command,
    ['Evade', 'V', run, { type: 'meetCharge', side, evade: true }],
    ['Stand and fight', 'H', fight, { type: 'meetCharge', side, evade: false }],
  );
}

function rallying(command: Command, side: string): Choice[] {
  const { value: state } = command.state;
  if (!state.wavering) return [];
  const { unit, facingAway, inches: far } = state.wavering;
  const odds = moraleForecast(state, unit, command.houseRules.value);
  const stand = chanceThat(odds, (morale) => morale.inches === 0);
  const run = chanceThat(odds, (morale) => morale.facingAway);
  const back = chanceThat(odds, (morale) => morale.inches > 0 && !morale.facingAway);
  return answers(
    command,
    [
      'Reroll',
      'R',
      `Stand ${percent(stand)}, fall back ${percent(back)}, run ${percent(run)}`,
      { type: 'rally', side, reroll: true },
    ],
    [
      'Keep the reroll',
      'H',
      `They ${facingAway ? 'turn and run' : 'fall back'} ${inches(far)}`,
      { type: 'rally', side, reroll: false },
    ],
  );
}

export function choicesOf(command: Command): Choice[] {
  const { state, free, ordered, draft, select } = command;
  const side = command.side.value;
  if (side === null) return [];
  // A move that the keys asked for in vain must not stand between him and the end of the phase.
  const inVain =
    command.wish.value?.kind === 'march' && command.question.value === 'movement' && !draft.value?.action;
  const main = (label: string, key: string, action: Action): Choice =>
    draft.value && !inVain
      ? {
          label: 'Confirm',
          key: 'Enter',
          role: 'main',
          disabled: !draft.value.action,
          run: () => void command.confirm(),
        }
      : { label, key, role: 'main', run: () => void command.give(action) };
  const next = { label: 'Next unit', key: 'N', run: () => cycle(command, 1) };
  const all = { label: 'Whole line', key: 'L', run: () => select(free.value) };
  const [lead] = ordered.value;

  switch (command.question.value) {
    case 'deployment':
      return [next, all, main('Begin the battle', 'Enter', { type: 'beginBattle', side })];
    case 'order':
      return answers(
        command,
        [
          'Move first',
          'M',
          'Charge, or take ground, before they can',
          { type: 'chooseOrder', side, moveFirst: true },
        ],
        [
          'Move second',
          'H',
          'See what they do, and answer it',
          { type: 'chooseOrder', side, moveFirst: false },
        ],
      );
    case 'targets': {
      const disabled = lead === undefined || (fieldOfFire(state.value, lead)?.targets.length ?? 0) < 2;
      const target = { label: 'Next target', key: 'T', disabled, run: () => nextTarget(command) };
      return [next, target, main('Shoot', 'Enter', { type: 'shoot', side })];
    }
    case 'movement':
      return [
        next,
        all,
        { label: 'Full advance', key: 'F', disabled: lead === undefined, run: () => advanceFully(command) },
        {
          label: 'Charge',
          key: 'C',
          disabled: quarriesOf(command).length === 0,
          run: () => nextCharge(command),
        },
        main('End movement', 'E', { type: 'endMovement', side }),
      ];
    case 'evade':
      return evading(command, side);
    case 'reroll':
      return rallying(command, side);
    case null:
      return [];
  }
}

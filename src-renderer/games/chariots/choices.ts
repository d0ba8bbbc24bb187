import { chanceThat, type Odds } from '@shared/core/dice/odds';
import type { HouseRule } from '@shared/core/dice/roll';
import { percent } from '@shared/core/words';
import { choicesOf } from '@shared/games/chariots/decide';
import { forecast, type Fate, type Prospect } from '@shared/games/chariots/forecast';
import { chariotAt, chariotOf } from '@shared/racing/pack';
import type { Race, RaceAction, Task } from '@shared/games/chariots/race';
import { turnOf } from '@shared/games/chariots/sequence';
import { namingRules } from '@shared/workshop/odds/named-rules';
import type { SquareMark } from '../../stage/hippodrome';
import type { OddsLine } from '../../table/match/odds-line';
import { shortNamer } from '../../table/racing/names';

/** An answer to the question in hand, as a button, a key and a square on the track. */
export interface DriverChoice {
  id: string;
  action: RaceAction;
  label: string;
  /** As `KeyboardEvent.key` gives it, with a capital for Shift. */
  key: string;
  /** The one figure that sums it up, such as "50% to move up". */
  headline: string;
  odds: OddsLine[];
  exact: boolean;
  withRules: string;
  mark: SquareMark;
}

const FATES: Record<Exclude<Fate, 'unchanged'>, string> = {
  'moved-up': 'moves up',
  blocked: 'is blocked',
  swerved: 'swerves',
  'lost-die': 'loses a bonus die',
  'fell-back': 'falls back',
  wrecked: 'is wrecked',
};

function oddsLines(race: Race, side: string, odds: Odds<Prospect>): OddsLine[] {
  const rival = odds.outcomes[0]?.outcome.rival?.id;
  const nameOf = shortNamer(race);
  const linesFor = (id: string, fateIn: (prospect: Prospect) => Fate | undefined): OddsLine[] =>
    Object.entries(FATES).map(([fate, words]) => ({
      text: `${nameOf(id)} ${words}`,
      chance: chanceThat(odds, (prospect) => fateIn(prospect) === fate),
      good: (fate === 'moved-up') === (id === side),
    }));
  const lines = [
    ...linesFor(side, ({ own }) => own),
    ...(rival ? linesFor(rival, (prospect) => prospect.rival?.fate) : []),
  ];
  return lines.filter(({ chance }) => chance > 0).sort((a, b) => Number(b.good) - Number(a.good));
}

function headlineOf(
  task: Task,
  action: RaceAction,
  odds: Odds<Prospect>,
): [chance: number, words: string] | null {
  const test = task.kind === 'reroll' ? task.trial.test : null;
  const own = (...fates: Fate[]): number => chanceThat(odds, (prospect) => fates.includes(prospect.own));
  if (test === 'save') return [own('fell-back'), 'to survive'];
  if (test === 'control' || test === 'defend') return [own('unchanged'), 'unharmed'];
  if (action.type === 'hold' && task.kind !== 'steer') return null;
  if (task.kind === 'attack' || test === 'bash' || test === 'whip') {
    return [chanceThat(odds, ({ rival }) => rival?.fate !== 'unchanged'), 'to land'];
  }
  return [own('moved-up'), 'to move up'];
}

const DECLINING: Partial<Record<Task['kind'], string>> = {
  steer: 'Hold your line',
  bonus: 'Keep your dice',
  reroll: 'Let it stand',
  blocked: 'Sit behind',
};

type Offer = Pick<DriverChoice, 'label' | 'key'> & {
  short: string;
  square: Pick<SquareMark, 'row' | 'lane' | 'kind'>;
};

function offerOf(race: Race, task: Task, action: RaceAction, all: readonly RaceAction[]): Offer {
  const { row, lane } = chariotOf(race, action.side);
  switch (action.type) {
    case 'steer': {
      const [short, key] = action.lane < lane ? ['Steer in', 'ArrowUp'] : ['Steer out', 'ArrowDown'];
      const chaser = chariotAt(race, row - 1, action.lane);
      return {
        label: chaser ? `Block ${shortNamer(race)(chaser.id)}` : short,
        short: chaser ? 'Block' : short,
        key,
        square: { row, lane: action.lane, kind: 'move' },
      };
    }
    case 'spendBonusDie':
      return {
        label: 'Spend a bonus die',
        short: 'Spend',
        key: 's',
        square: { row: row + 1, lane, kind: 'move' },
      };
    case 'reroll':
      return {
        label: 'Spend a reroll',
        short: 'Reroll',
        key: 'r',
        square: { row: row + 1, lane, kind: 'move' },
      };
    case 'attack': {
      const target = chariotOf(race, action.target);
      const [short, letter] = action.attack === 'bash' ? ['Bash', 'b'] : ['Whip', 'w'];
      const second = all.find((other) => other.type === 'attack')?.target !== target.id;
      const square = { row: target.row, lane: target.lane, kind: 'attack' as const };
      return {
        label: `${short} ${shortNamer(race)(target.id)}`,
        short,
        key: second ? letter.toUpperCase() : letter,
        square,
      };
    }
    default:
      return {
        label: DECLINING[task.kind] ?? 'Hold off',
        short: 'Hold',
        key: 'h',
        square: { row, lane, kind: 'stay' },
      };
  }
}

export function choicesFor(race: Race, side: string, houseRules: readonly HouseRule[]): DriverChoice[] {
  const task = turnOf(race)?.task;
  if (!task) return [];
  return choicesOf(race, side).map((action, index, all) => {
    const odds = namingRules(houseRules, (rules) => forecast(race, action, rules));
    const { label, short, key, square } = offerOf(race, task, action, all);
    const [chance, words] = headlineOf(task, action, odds) ?? [];
    const id = `${action.type}-${index}`;
    const figure = chance === undefined ? '' : percent(chance);
    return {
      id,
      action,
      label,
      key,
      headline: figure && `${figure} ${words}`,
      odds: oddsLines(race, side, odds),
      exact: odds.exact,
      withRules: odds.withRules,
      mark: { id, ...square, label: `${short} ${figure}`.trim() },
    };
  });
}

import { fieldOf } from '../../core/fields';
import { wholeNumber } from '../../core/option-kinds';
import { resolveOptions } from '../../core/options';
import { namedTest, type NamedTest } from '../../core/rules/named-test';
import type { Outcome } from '../../core/rules/rules';
import { total } from '../../core/totals';
import { outcomeOf } from '../../kit/bodies/outcome';
import { clashBy, harmIn } from '../../kit/bodies/playtest';
import {
  countedChoices,
  type Adjustable,
  type ReadyExperiment,
  type PlaytestSupport,
} from '../../kit/playtest';
import { tableStudy } from '../../kit/review/table-playtest';
import { meleeForecast } from './forecasts';
import { woundTank } from './rules/armor';
import { DOCTRINES } from './rules/doctrines';
import { OPTIONS, type Options } from './rules/options';
import { tagsOf } from './rules/rolls';
import { standingsOf, start } from './rules/setup';
import type { Raygun, State } from './rules/state';
import { isTank, MOST_MODELS, TROOPS, type Setup, type Troop, type UnitEntry } from './rules/troops';
import { TABLETOP } from './tabletop';

const DEFAULTS = resolveOptions(OPTIONS);
const NOBODY = { side: null, roller: null };

export const TESTS: Record<string, NamedTest> = {
  'raygun.tank-melee': namedTest({
    description: 'Whether wound rolls in melee, with no AT, destroy a Buttoned tank.',
    parameters: {
      dice: wholeNumber({
        label: 'Dice',
        description: 'Wound rolls at the tank.',
        default: 1,
        min: 0,
        max: 120,
      }),
    },
    run({ dice: count }, dice, options = DEFAULTS) {
      const { toWound } = options as Options;
      const buttoned = { armor: 0, unbuttoned: false, save: null };
      const { tank } = woundTank(
        { count, distance: 'melee', toWound, at: 0, striker: NOBODY, ...buttoned },
        dice,
      );
      return { destroyed: tank === 'destroyed' };
    },
  }),
};

function isOfTheHorde({ people, role }: Troop): boolean {
  return people === 'brutes' && role === 'core';
}

/** A unit of the horde has arrived with the models that it had when it first came to blows, or when it won without. */
export function outcome(state: State): Outcome {
  const horde = state.units.filter(({ troop }) => isOfTheHorde(troop));
  const [arrived, fielded] = [
    total(horde, (unit) => unit.arrived ?? (unit.side === state.verdict?.winner ? unit.strength : 0)),
    total(horde, (unit) => unit.fielded),
  ];
  return outcomeOf(state, standingsOf(state), {
    modelsLost: total(state.units, (unit) => unit.fielded - unit.strength),
    tanksLost: state.units.filter((unit) => isTank(unit) && unit.status === 'lost').length,
    ...(fielded > 0 && {
      brutesArriving: arrived,
      percentOfHordeArriving: Math.round((100 * arrived) / fielded),
    }),
  });
}

/** Turns all the horde's core units together, keeping their proportions. */
function hordeDials(setup: Setup): Adjustable<Setup>[] {
  return setup.armies.flatMap((army) => {
    const isMob = (unit: UnitEntry): boolean => isOfTheHorde(TROOPS.troopOf(unit));
    const mobs = army.units.filter(isMob);
    const now = total(mobs, (unit) => TROOPS.strengthOf(unit));
    const resized = (unit: UnitEntry, size: number): UnitEntry => {
      const [troop, strength] = [TROOPS.troopOf(unit), TROOPS.strengthOf(unit)];
      const before = total(mobs.slice(0, mobs.indexOf(unit)), (other) => TROOPS.strengthOf(other));
      const share = Math.round(((before + strength) * size) / now) - Math.round((before * size) / now);
      const models = Math.min(MOST_MODELS, Math.max(1, share, troop.small + troop.normal + troop.large));
      return { ...unit, troop: { ...troop, models }, strength: models };
    };
    const option = { label: 'Size of the horde', description: 'The models in all its core units.' };
    const dial: Adjustable<Setup> = {
      id: `${army.side.id}.horde`,
      group: army.side.name,
      value: now,
      option: fieldOf(wholeNumber({ ...option, min: mobs.length, max: MOST_MODELS * mobs.length })),
      turned(size) {
        const units = army.units.map((unit) => (isMob(unit) ? resized(unit, Number(size)) : unit));
        return {
          ...setup,
          armies: setup.armies.map((it) => (it === army ? { ...it, units } : it)) as Setup['armies'],
        };
      },
    };
    return mobs.length > 0 ? [dial] : [];
  });
}

export const PLAYTEST_SUPPORT: PlaytestSupport<Raygun> = {
  ...tableStudy<Raygun>(TABLETOP, tagsOf),
  measure: 'models',
  repertoire({ options, units }) {
    const known: string[] = units.flatMap(({ troop }) => DOCTRINES[troop.people]);
    return [
      ...options.doctrines
        .filter(({ id }) => known.includes(id))
        .map(({ id, name }) => ({ id, name, group: 'Doctrines' })),
      ...countedChoices('Tanks', units.some(isTank) ? { unbutton: 'Unbutton', button: 'Button up' } : {}),
      ...countedChoices('Charges', { charge: 'Charge' }),
    ];
  },
  choice(_, action) {
    if (action.type === 'hatch') return { taken: [action.open ? 'unbutton' : 'button'] };
    return { taken: action.type === 'call' ? [action.doctrine] : action.type === 'charge' ? ['charge'] : [] };
  },
  harm: harmIn,
  clash: clashBy(start, meleeForecast),
  dials: hordeDials,
};

export const EXPERIMENTS: readonly ReadyExperiment[] = [
  {
    id: 'horde',
    name: 'How much of the horde arrives?',
    question:
      'The horde at the oasis grows from 45 Brutes to 120. What share of it lives to reach the gun line?',
    games: 100,
    a: { scenario: 'hold-the-oasis' },
    sweep: {
      dial: 'brutes.horde',
      values: [45, 60, 75, 90, 105, 120],
      measure: 'stat.percentOfHordeArriving',
    },
  },
  {
    id: 'just-run',
    name: 'Is running forward enough?',
    question: 'The Brutes use their doctrines in A, and only run and charge in B.',
    games: 300,
    a: { scenario: 'hold-the-oasis' },
    b: { scenario: 'hold-the-oasis', players: { brutes: 'no-doctrines' } },
  },
];

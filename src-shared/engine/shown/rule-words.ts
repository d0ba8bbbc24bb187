// An author's rolls, modifiers and results as sentences.
import { counted, inches, listed, sentenceCase, signed } from '../../core/words';
import { cellsInWords } from '../../space/grid';
import { formulaOf, type Formula, type Term } from '../file/formula';
import type {
  ActionRule,
  AttemptRule,
  AuraRule,
  CardRule,
  DieChoice,
  EffectRule,
  ModifierRule,
  ReactionRule,
  ResultRule,
  RollRule,
  TestRule,
  Trigger,
  WrittenGame,
} from '../file/game';
import { amountInWords, conditionInWords, fixedValue } from './formula-words';

function lengthInWords(game: WrittenGame, length: Formula | number): string {
  const { grid } = game.table;
  const fixed = typeof length === 'number' ? length : fixedValue(length);
  if (fixed === null) return `${amountInWords(game, length as Formula)}, in ${grid?.kind ?? 'inches'}`;
  return grid ? cellsInWords(grid, Math.floor(fixed)) : inches(fixed);
}

function diceInWords(game: WrittenGame, { holds, words }: DieChoice): string {
  return words ?? `dice where ${conditionInWords(game, holds)}`;
}

/** "add the unit’s skill", or "take off 2". */
function additionInWords(game: WrittenGame, plus: Formula): string {
  const [bonus, { term }] = [fixedValue(plus), plus];
  if (bonus !== null) return bonus > 0 ? `add ${bonus}` : `take off ${-bonus}`;
  return term.op === 'minus'
    ? `take off ${amountInWords(game, formulaOf(term.parts[0] as Term))}`
    : `add ${amountInWords(game, plus)}`;
}

export function rollInWords(game: WrittenGame, roll: RollRule): string {
  const { dice, sides, plus, need, keep, by, reroll, explodes, counts } = roll;
  const [count, faces] = [fixedValue(dice), fixedValue(sides)];
  const die = roll.die
    ? `${roll.die.name} ${count === 1 ? 'die' : 'dice'}`
    : faces === null
      ? `dice of ${amountInWords(game, sides)} sides`
      : `d${faces}`;
  const thrown =
    count === null
      ? `as many ${die} as ${amountInWords(game, dice)}`
      : `${count}${faces === null || roll.die ? ' ' : ''}${die}`;
  const steps = [
    `${by === 'target' ? 'the target’s side: roll' : 'roll'} ${thrown}`,
    reroll && `reroll ${diceInWords(game, reroll)} once`,
    keep && (fixedValue(keep) === 1 ? 'keep the highest' : `keep the ${amountInWords(game, keep)} highest`),
    fixedValue(plus) !== 0 && `${additionInWords(game, plus)}${need && !roll.isTest ? ' on each' : ''}`,
    need &&
      (roll.isTest
        ? `pass on ${amountInWords(game, need)} or ${roll.low ? 'less' : 'more'}`
        : `count those that reach ${amountInWords(game, need)}`),
  ];
  const notes = [
    listed(steps.filter((it): it is string => !!it)),
    ...(always(roll.when) ? [] : [`it is made only if ${conditionInWords(game, roll.when)}`]),
    ...(roll.naturals ? ['the worst face always fails, and the best always passes'] : []),
    ...(explodes ? [`${diceInWords(game, explodes)} each bring another die`] : []),
    ...[...roll.faces].map(([face, worth]) => `each ${face} gives ${worth}`),
    ...(roll.die || roll.isTest ? [] : counts).map(
      (it) => `“${roll.name}.${it.name}” is the number of ${diceInWords(game, it)}`,
    ),
  ];
  return notes.map((note) => `${sentenceCase(note)}.`).join(' ');
}

function always(when: Formula): boolean {
  return (fixedValue(when) ?? 0) !== 0;
}

export function modifierInWords(
  game: WrittenGame,
  roll: RollRule,
  { when, dice, need, plus, times, halves, reroll }: ModifierRule,
): string {
  const change = (
    amount: Formula,
    nothing: number,
    fixed: (value: number) => string,
    worked: (words: string) => string,
  ): string[] => {
    const value = fixedValue(amount);
    return value === nothing ? [] : [value === null ? worked(amountInWords(game, amount)) : fixed(value)];
  };
  const changes = [
    ...change(
      dice,
      0,
      (it) =>
        `has ${it > 0 ? counted(it, 'more die', 'more dice') : counted(-it, 'die fewer', 'dice fewer')}`,
      (it) => `adds ${it} to its dice`,
    ),
    ...change(
      need,
      0,
      (it) => `needs ${Math.abs(it)} ${it > 0 ? 'more' : 'less'}`,
      (it) => `adds ${it} to what it needs`,
    ),
    ...change(
      plus,
      0,
      (it) => `gets ${signed(it)}`,
      (it) => `adds ${it}`,
    ),
    ...change(
      times,
      1,
      (it) => `is multiplied by ${it}`,
      (it) => `is multiplied by ${it}`,
    ),
    ...(halves ? ['has half its dice, rounded up'] : []),
    ...(reroll ? [`rerolls ${diceInWords(game, reroll)}`] : []),
  ];
  const effect = `“${roll.name}” ${listed(changes) || 'is unchanged'}.`;
  return always(when) ? effect : `If ${conditionInWords(game, when)}, ${effect}`;
}

function fateInWords(game: WrittenGame, effect: EffectRule): string {
  const { loses, destroyed, retreats, gets, clears, takes, chooses } = effect;
  if (always(destroyed) || always(effect.routs))
    return always(destroyed) ? 'is destroyed' : 'routs, and is lost';
  const { routs, turns, veers, collides, withdraws, balks, forms, adds } = effect;
  const manner = [
    turns ? ' with its back turned' : '',
    fixedValue(veers) === 0 ? '' : `, ${amountInWords(game, veers)} degrees off the straight way`,
    collides === null ? '' : `, and makes “${collides}” on the first unit in its way`,
  ].join('');
  const options = chooses.map((it) => `“${it.name}” (it ${fateInWords(game, it.effect) || 'is unharmed'})`);
  const parts = [
    ...(fixedValue(destroyed) === 0 ? [] : [`is destroyed if ${conditionInWords(game, destroyed)}`]),
    ...(fixedValue(loses) === 0 ? [] : [`loses ${amountInWords(game, loses)}`]),
    ...(fixedValue(retreats) === 0 ? [] : [`retreats ${lengthInWords(game, retreats)}${manner}`]),
    ...(fixedValue(routs) === 0 ? [] : [`routs if ${conditionInWords(game, routs)}`]),
    ...(balks ? ['loses its charge'] : []),
    ...(fixedValue(withdraws) === 0 ? [] : [`withdraws ${lengthInWords(game, withdraws)}`]),
    ...(forms === null ? [] : [`forms ${forms}`]),
    ...[...adds].map(([name, more]) => `adds ${amountInWords(game, more)} to its ${name}`),
    ...(clears.length > 0 ? [`is no longer ${listed(clears, 'or')}`] : []),
    ...(gets.length > 0 ? [`is ${listed(gets)}`] : []),
    ...takes.map((test) => `takes the ${test} test`),
    ...(options.length > 0 ? [`chooses ${listed(options, 'or')}`] : []),
  ];
  return listed(parts);
}

function effectInWords(game: WrittenGame, who: string, effect: EffectRule | null): string[] {
  const fate = effect && fateInWords(game, effect);
  return fate ? [`the ${who} ${fate}`] : [];
}

export function resultInWords(
  game: WrittenGame,
  { when, unit, target }: ResultRule,
  isFirst: boolean,
): string {
  const effects =
    [...effectInWords(game, 'target', target), ...effectInWords(game, 'unit', unit)].join('; ') ||
    'nothing happens';
  if (always(when)) return isFirst ? `${sentenceCase(effects)}.` : `Otherwise ${effects}.`;
  return `If ${conditionInWords(game, when)}, ${effects}.`;
}

const FAILURE_WORDS: Record<AttemptRule['failure'], string> = {
  action: 'the action is lost',
  unit: 'the unit does nothing more',
  turn: 'its side’s turn ends',
};

function onlyIf(game: WrittenGame, when: Formula): string {
  return always(when) ? '' : `Only if ${conditionInWords(game, when)}.`;
}

function attemptInWords(game: WrittenGame, { when, rolls, results, failure }: AttemptRule): string {
  const first = always(when)
    ? 'It has to be attempted.'
    : `If ${conditionInWords(game, when)}, it has to be attempted.`;
  const passes = results.map(
    (line) => `Unless ${conditionInWords(game, line.when)}, ${FAILURE_WORDS[failure]}.`,
  );
  return [first, ...rolls.map((roll) => rollInWords(game, roll)), ...passes].join(' ');
}

function natureOf(game: WrittenGame, rule: ActionRule | TestRule): string {
  switch (rule.kind) {
    case 'move': {
      const ending = {
        'in contact': ', and has to end in contact with a fresh enemy',
        clear: ', and cannot end in contact with an enemy',
      };
      const then =
        rule.followUp === null ? '' : ` If it reaches an enemy, it makes “${rule.followUp}” at once.`;
      return `The unit moves up to ${lengthInWords(game, rule.distance)}${rule.ends ? ending[rule.ends] : ''}.${then}`;
    }
    case 'march':
      return [
        `The unit marches up to ${lengthInWords(game, rule.distance)}, in as many goes as it likes.`,
        fixedValue(rule.pivot) === 0
          ? 'A pivot is free.'
          : `A pivot costs ${amountInWords(game, rule.pivot)}.`,
        fixedValue(rule.through) === 0
          ? ''
          : `It passes through a friend, as its target, ${always(rule.through) ? 'at will' : `if ${conditionInWords(game, rule.through)}`}.`,
        ...rule.never.map(({ when }) => `It cannot charge if ${conditionInWords(game, when)}.`),
      ]
        .filter(Boolean)
        .join(' ');
    case 'attack': {
      const arc =
        always(rule.allRound) || !game.facing
          ? ''
          : `, in the front arc${fixedValue(rule.allRound) === 0 ? '' : ` unless ${conditionInWords(game, rule.allRound)},`}`;
      const area = rule.area
        ? ` It also strikes every other unit, friend or foe, that ${game.blocks ? 'has a stand ' : 'is '}no further from the target${game.blocks ? '’s middle' : ''} than ${lengthInWords(game, rule.area)}.`
        : '';
      return rule.range === 'contact'
        ? `An attack on an enemy in contact.${area}`
        : `An attack on an enemy that is in sight${arc} and no further off than ${lengthInWords(game, rule.range)}.${area}`;
    }
    case 'self':
      return 'The unit acts on itself.';
    case 'board':
      return 'The unit gets into a friend beside it, who is its target.';
    case 'unload':
      return `The unit puts its passengers down beside it.${rule.wrecked === null ? '' : ` If it is lost while they are aboard, they take the ${rule.wrecked} test.`}`;
    case 'test':
      if (rule.at === 'activation') return 'A unit takes this test as it is activated.';
      return rule.at
        ? 'Every unit takes this test at the end of each turn.'
        : 'A unit takes this test when another rule says so.';
  }
}

/** What an action or a test is, and when it is open, without its rolls. */
export function useInWords(game: WrittenGame, rule: ActionRule | TestRule): string {
  const action = rule.kind === 'test' ? null : rule;
  return [
    natureOf(game, rule),
    onlyIf(game, rule.when),
    action?.attempt && attemptInWords(game, action.attempt),
    rule.kind === 'test' &&
      rule.retry &&
      `Its leader may spend one of his number to have it taken again. ${onlyIf(game, rule.retry.when)}`.trim(),
    action?.automatic && 'It is never picked on its own.',
  ]
    .filter(Boolean)
    .join(' ');
}

const TRIGGER_WORDS: Record<Trigger, string> = {
  move: 'When an enemy has moved, a unit',
  charge: 'Before an enemy moves into contact with it, a unit',
  aim: 'Before it is attacked, a unit',
  attack: 'When it has been attacked, a unit',
};

export function reactionInWords(
  game: WrittenGame,
  { to, action, when, always: isForced, times }: ReactionRule,
): string {
  const often = times === 1 ? 'once' : `up to ${times} times`;
  const trigger = game.blocks && to === 'charge' ? 'When an enemy has charged it, a unit' : TRIGGER_WORDS[to];
  return `${trigger} ${isForced ? 'takes' : 'may take'} “${action.name}”, ${often} in a turn. ${onlyIf(game, when)}`.trim();
}

export function auraInWords(game: WrittenGame, { name, from, within, to, gives }: AuraRule): string {
  const given = fixedValue(gives) === 1 ? `are ${name}` : `have a “${name}” of ${amountInWords(game, gives)}`;
  return `If ${conditionInWords(game, from)}, ${to === 'friends' ? 'it and its friends' : 'its enemies'} within ${lengthInWords(game, within)} ${given}.`;
}

export function cardInWords(game: WrittenGame, { numbers, orders }: CardRule): string {
  const own = [...numbers].map(([name, value]) => `${name} ${value}`).join(', ');
  return [
    own && `${sentenceCase(own)}.`,
    !always(orders) && `A unit acts only if ${conditionInWords(game, orders)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

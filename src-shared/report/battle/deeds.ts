// What befell one unit, as a clause. Every wording has to be true of any game: of tanks and starships, as of spearmen.
import { total } from '../../core/totals';
import type { TableUnit } from '../../kit/forces';
import { fewOf, several, type Voice } from '../telling/phrases';
import { attackersIn, type Ordeal } from './fights';
import { unitNamed } from './names';
import type { Battle, Blow } from './record';

/** Measures that count things that can be seen on the table. */
const COUNTABLE = /^(stand|model|man|figure|base|element|ship|tank)$/;

const SHARES: [number, string][] = [
  [3 / 4, 'three quarters'],
  [2 / 3, 'two thirds'],
  [1 / 2, 'half'],
  [1 / 3, 'a third'],
  [1 / 4, 'a quarter'],
  [1 / 5, 'a fifth'],
  [1 / 10, 'a tenth'],
];

function namesOf(battle: Battle, units: readonly TableUnit[]): string {
  return fewOf(
    units.map((unit) => unitNamed(battle, unit).name),
    2,
  );
}

function lossOf({ blows }: Ordeal): number {
  return Math.round(total(blows, ({ amount }) => amount));
}

export function shareOf(battle: Battle, ordeal: Ordeal): number {
  return lossOf(ordeal) / Math.max(1, battle.tabletop.strength(battle.last, ordeal.victim.id).fielded);
}

/** "two stands", or "more than half of their strength". */
function lossInWords(battle: Battle, ordeal: Ordeal): string {
  const [one, many] = battle.tabletop.measure;
  if (COUNTABLE.test(one)) return several(lossOf(ordeal), one, many);
  const [share, { their }] = [shareOf(battle, ordeal), unitNamed(battle, ordeal.victim)];
  const [least, words] = SHARES.find(([least]) => share >= least - 1e-9) ?? [share, 'a little'];
  return `${share > least + 1e-9 ? 'more than ' : ''}${words} of ${their} strength`;
}

const isHelped = (blows: readonly Blow[], by: RegExp): boolean =>
  blows.some(({ helps }) => helps.some((it) => by.test(it)));
const [FLANK, CHARGE] = [/\bflank/i, /\bcharg/i];

export function mauling(battle: Battle, ordeal: Ordeal, voice: Voice, withArmy: boolean): string {
  const victim = unitNamed(battle, ordeal.victim, withArmy);
  const { blows } = ordeal;
  const by = blows.every((blow) => blow.by) ? namesOf(battle, attackersIn(blows)) : '';
  if (victim.isPerson) return `${victim.name} was wounded${by && ` by ${by}`}`;
  const loss = lossInWords(battle, ordeal);
  if (!by) return `${victim.name} lost ${loss}`;
  if (blows.every(({ how }) => how === 'shot'))
    return voice.pick(
      'shot at',
      `fire from ${by} cost ${victim.name} ${loss}`,
      `${victim.name} lost ${loss} to shooting from ${by}`,
      `${victim.name} came under fire from ${by}, and lost ${loss}`,
    );
  if (attackersIn(blows).length === 1 && isHelped(blows, FLANK))
    return `${by} caught ${victim.name} in the flank, and cost ${victim.them} ${loss}`;
  if (attackersIn(blows).length === 1 && isHelped(blows, CHARGE))
    return `${victim.name} lost ${loss} when ${by} charged home`;
  if (blows.every(({ how }) => how === 'close'))
    return voice.pick(
      'fought',
      `${victim.name} lost ${loss} at close quarters with ${by}`,
      `a struggle with ${by} cost ${victim.name} ${loss}`,
      `${victim.name} came to grips with ${by}, and lost ${loss}`,
    );
  return voice.pick('hurt', `${victim.name} lost ${loss} to ${by}`, `${by} cost ${victim.name} ${loss}`);
}

export function downfall(
  battle: Battle,
  ordeal: Ordeal,
  voice: Voice,
  withArmy: boolean,
  previous?: Ordeal,
): string {
  const { victim: unit, last } = ordeal;
  const { name, was, them, isPerson } = unitNamed(battle, unit, withArmy);
  const final = ordeal.blows.filter(({ step }) => step === last.step);
  const killers = attackersIn(final);
  const by = namesOf(battle, killers);
  const earlier = battle.blows.filter(({ victim, step }) => victim.id === unit.id && step < last.step);
  const others = attackersIn(earlier).filter(({ id }) => !killers.some((it) => it.id === id));
  const worn =
    others.length > 0 &&
    !isPerson &&
    ordeal.blows.length > final.length &&
    voice.pick('whether worn', 'yes', '')
      ? `${name}, ${voice.pick('worn', 'already weakened by', 'worn down by', 'battered by')} ${namesOf(battle, others)},`
      : name;

  if (last.how === 'test') {
    const test = /\b(test|roll|check)\b/.test(last.test) ? last.test : `${last.test} test`.trim();
    const foes = attackersIn(ordeal.blows.filter(({ how }) => how !== 'test'));
    return foes.length > 0
      ? `${name} ${was} mauled by ${namesOf(battle, foes)}, and did not survive the ${test} that followed`
      : `${name} did not survive ${/^[aeiou]/i.test(test) ? 'an' : 'a'} ${test}`;
  }
  if (!by && isPerson) return `${name} fell`;
  if (!by) {
    const after =
      others.length > 0
        ? ` after ${voice.pick('after', 'a mauling from', 'losses to')} ${namesOf(battle, others)}`
        : last.pressing.length > 0
          ? ` in a fight with ${namesOf(battle, last.pressing)}`
          : '';
    return `${name} ${last.how === 'morale' ? voice.pick('broke', 'broke', 'gave way') : `${was} lost`}${after}`;
  }
  const isAgain =
    final.every((it) => it.by) &&
    killers.length === 1 &&
    previous?.last.isFatal &&
    previous.last.by?.id === killers[0]?.id;
  if (isAgain) return `${by} ${voice.pick('again', 'went on to account for', 'also accounted for')} ${name}`;
  if (isPerson)
    return last.how === 'shot'
      ? voice.pick(
          'man shot',
          `${by} shot down ${name}`,
          `${name} fell to a shot from ${by}`,
          `a shot from ${by} dropped ${name}`,
          `${by} picked off ${name}`,
        )
      : voice.pick('man down', `${by} brought down ${name}`, `${name} fell to ${by}`);
  if (killers.length === 1 && isHelped(final, FLANK))
    return `${by} ${voice.pick('flank', 'caught', 'took')} ${name} in the flank and destroyed ${them}`;
  if (killers.length === 1 && isHelped(final, CHARGE))
    return voice.pick(
      'charge',
      `${by} charged ${name} and swept ${them} away`,
      `${worn} went down before the charge of ${by}`,
    );
  if (worn !== name) return `${worn} ${was} ${voice.pick('finished', 'finished off', 'destroyed')} by ${by}`;
  if (last.how === 'shot')
    return voice.pick(
      'shot',
      `${by} shot ${name} to pieces`,
      `fire from ${by} destroyed ${name}`,
      `${name} ${was} wiped out by fire from ${by}`,
    );
  if (earlier.length === 0)
    return voice.pick(
      'at once',
      `${by} destroyed ${name} at a stroke`,
      `${name}, untouched until then, ${was} wiped out by ${by}`,
    );
  return last.how === 'close'
    ? voice.pick(
        'close',
        `${by} overwhelmed ${name}`,
        `${name} went down fighting ${by}`,
        `${by} made an end of ${name}`,
      )
    : voice.pick('afar', `${by} finished off ${name}`, `${name} ${was} destroyed by ${by}`);
}

/** Two units that hurt each other at close quarters, and both lived. The first came off worse. */
export function tussle(battle: Battle, [worse, better]: [Ordeal, Ordeal], voice: Voice): string {
  const [a, b] = [unitNamed(battle, worse.victim), unitNamed(battle, better.victim)];
  const pair = [worse.victim.id, better.victim.id];
  const began = Math.min(...[...worse.blows, ...better.blows].map(({ step }) => step));
  const isOld = battle.blows.some(
    ({ step, how, victim, by }) =>
      step < began && how === 'close' && pair.includes(victim.id) && pair.includes(by?.id ?? ''),
  );
  const isEven = shareOf(battle, worse) - shareOf(battle, better) < 0.1;
  if (a.isPerson || b.isPerson || isEven) {
    const met = isOld
      ? voice.pick(
          'old tussle',
          `${b.name} and ${a.name} were at each other again`,
          `there was more fighting between ${b.name} and ${a.name}`,
        )
      : voice.pick(
          'tussle',
          `${b.name} and ${a.name} fought it out`,
          `${b.name} came to grips with ${a.name}`,
          `there was hard fighting between ${b.name} and ${a.name}`,
        );
    return a.isPerson || b.isPerson
      ? `${met}, and both were hurt`
      : `${met}, ${voice.pick('even', 'and neither came away whole', 'with losses on both sides', 'and neither gained much by it')}`;
  }
  const loss = lossInWords(battle, worse);
  return isOld
    ? voice.pick(
        'old worst',
        `more fighting with ${b.name} cost ${a.name} ${loss}`,
        `${a.name} lost ${loss} as the fight with ${b.name} ground on`,
      )
    : voice.pick(
        'worst',
        `${a.name} had the worst of a fight with ${b.name}, losing ${loss}`,
        `${a.name} traded blows with ${b.name}, and came off worse, losing ${loss}`,
      );
}

/** The game's own word for what else favoured a blow, which the sentences above do not tell. */
export function otherHelp({ helps }: Blow): string | undefined {
  return helps.find((it) => !FLANK.test(it) && !CHARGE.test(it));
}

import { counted, inches, listed, sentenceCase } from '../../core/words';
import { noted } from '../../kit/bodies/tabletop';
import { findUnit, unitOf } from '../../kit/forces';
import { foesOf } from '../../kit/melee';
import type { Note, Stat, UnitCard } from '../../kit/tabletop';
import { powersOf } from './magic/powers';
import { knows } from './magic/targets';
import { courageOf } from './rules/courage';
import { firepowerOf } from './rules/missiles';
import { isRegiment, NO_ARMOR, type Trait } from './rules/profiles';
import { stragglersOf } from './rules/rally';
import type { State, Unit } from './rules/state';
import { fullVigor, has, heroWith, isDisrupted, isEngine, markersOf, modelsOf, paceOf } from './rules/units';
import { orderInWords } from './turn/words';

const TRAIT_RULES: Partial<Record<Trait, string>> = {
  'no-impetus': 'impetus',
  undead: 'undead',
  commands: 'orders',
  divine: 'miracles',
  wizard: 'wizardry',
};

function statsOf(state: State, unit: Unit): Stat[] {
  const { combat, strength, toughness, vigor, willpower, armor, shortestRange } = unit.profile;
  const stat = (label: string, value: string | number, rule: string = 'profiles'): Stat => ({
    label,
    value: `${value}`,
    rule,
  });
  if (isEngine(unit))
    return [
      stat('Firepower', firepowerOf(unit), 'missiles'),
      stat('Shortest', inches(shortestRange), 'engines'),
      stat('Move', inches(paceOf(state, unit))),
    ];
  return [
    stat('Move', inches(paceOf(state, unit))),
    stat('Combat', `${combat}+`, 'melee'),
    stat('Str', strength, 'melee'),
    stat('Tough', toughness, 'melee'),
    stat('Vigor', vigor),
    stat('Will', willpower),
    stat('Courage', courageOf(state, unit), 'morale'),
    stat('Armor', armor >= NO_ARMOR ? '–' : `${armor}+`, 'melee'),
  ];
}

function gifts(unit: Unit, whose: string): Note[] {
  return [
    ...noted(has(unit, 'divine'), `${whose}${unit.favor} favor`, 'miracles', 'gold'),
    ...noted(unit.blessed, `${whose}${whose ? 'blessed' : 'Blessed'}`, 'miracles', 'good'),
  ];
}

function statesOf(state: State, unit: Unit): Note[] {
  if (unit.status === 'lost') return noted(true, 'Lost', 'victory', 'bad');
  if (unit.status === 'left') return noted(true, 'Marched off the table', 'victory');
  if (unit.status === 'awaited')
    return noted(true, `Due on turn ${unit.arrival?.turn ?? state.turn + 1}`, 'deployment');
  const [hero, foes, stragglers] = [heroWith(state, unit), foesOf(state, unit), stragglersOf(state, unit)];
  const order = state.commands.find((command) => command.unit === unit.id)?.order;
  const regiment = findUnit(state, unit.regiment ?? '');
  return [
    ...noted(hero, `Hero: Vigor ${hero?.vigor} of ${hero && fullVigor(hero)}`, 'heroes', 'gold'),
    ...(hero ? gifts(hero, 'Hero: ') : []),
    ...noted(regiment, `With ${regiment?.name}`, 'heroes'),
    ...gifts(unit, ''),
    ...noted(order, `Ordered: ${order && orderInWords(state, order)}`, 'orders', 'good'),
    ...noted(foes.length, `In melee with ${listed(foes.map(({ name }) => name))}`, 'melee', 'bad'),
    ...noted(unit.broken, 'Broken', 'morale', 'bad'),
    ...noted(!unit.broken && isDisrupted(state, unit), 'Disrupted', 'morale', 'bad'),
    ...noted(unit.turn.entangled, 'Entangled', 'wizardry', 'bad'),
    ...noted(unit.turn.warded, 'Warded', 'wizardry', 'good'),
    ...noted(unit.turn.heartened, 'Heartened', 'miracles', 'good'),
    ...noted(markersOf(unit), counted(markersOf(unit), 'damage marker'), 'profiles', 'bad'),
    ...noted(stragglers, `${stragglers} Vigor could rally`, 'rallying'),
  ];
}

export function describeUnit(state: State, id: string): UnitCard {
  const unit = unitOf(state, id);
  const { name, side, profile, formation } = unit;
  const kind = isRegiment(profile)
    ? { text: `${modelsOf(unit)} ${profile.name.toLowerCase()} in ${formation}`, rule: 'formations' }
    : {
        text: profile.name,
        rule: profile.kind === 'hero' ? 'heroes' : isEngine(unit) ? 'engines' : 'impetus',
      };
  const traits = profile.traits.map((trait) => ({
    text: trait === 'bows' ? `Firepower ${firepowerOf(unit)}` : sentenceCase(trait.replace('-', ' ')),
    rule: trait === 'bows' ? 'missiles' : (TRAIT_RULES[trait] ?? 'traits'),
  }));
  const abilities = powersOf(state.options)
    .filter((power) => power.school === 'ability' && knows(unit, power))
    .map((power) => ({ text: `${power.name} ${power.price}+`, rule: 'abilities' }));
  return {
    name,
    side,
    kind,
    stats: statsOf(state, unit),
    states: statesOf(state, unit),
    traits: [...traits, ...abilities],
  };
}

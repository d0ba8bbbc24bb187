import type { Modifier, Test } from '../../../core/dice/roll';
import type { RollTags } from '../../../core/rules/house-rules';
import { typeTag, typeTags } from '../../../kit/review/table-playtest';
import type { Options } from './options';
import { isLow, type Man } from './state';
import { skillOf, TROOPS } from './troops';

/** What a wound takes off every roll. */
const WOUND = 2;

export function tagsOf({ troop, quality, hero, deed, wounded }: Man): string[] {
  const tags = [
    typeTag(troop.id),
    quality,
    isLow({ deed }) ? 'low' : deed === 'sprint' || deed === 'advance' ? 'moving' : 'still',
  ];
  if (hero) tags.push('leader');
  if (wounded) tags.push('wounded');
  return tags;
}

type Name = 'activation' | 'spot' | 'react' | 'shot' | 'cover' | 'suppression' | 'wound' | 'throw';

const STATS: Partial<Record<Name, 'accuracy' | 'nerve'>> = {
  shot: 'accuracy',
  activation: 'nerve',
  suppression: 'nerve',
};

/** A d10 at or under his Skill. What helps him is taken off the die. */
export function testBy(
  options: Options,
  man: Man,
  name: Name,
  modifiers: readonly Modifier[] = [],
  dice: number = 1,
): Test & { needs: number } {
  const stat = options.separateStats ? STATS[name] : undefined;
  const own: Modifier[] = [];
  if (stat && man.troop[stat] !== 0) own.push({ reason: stat, add: -man.troop[stat] });
  if (man.wounded) own.push({ reason: 'wounded', add: WOUND });
  // Every test has the same fields, which keeps the dice quick.
  return {
    name: `firefight.${name}`,
    side: man.side,
    roller: man.id,
    tags: tagsOf(man),
    target: undefined,
    oneOfMany: name === 'shot',
    naturals: name === 'activation',
    dice,
    sides: 10,
    under: true,
    needs: skillOf(man),
    modifiers: own.length > 0 ? [...own, ...modifiers] : modifiers,
  };
}

const troops = {
  green: 'green troops',
  regular: 'regulars',
  elite: 'elite troops',
  leader: 'leaders',
  ...typeTags(TROOPS.terms.types),
};
const states = {
  still: 'while standing still',
  moving: 'on the move',
  low: 'while lying flat',
  wounded: 'when wounded',
};
const bySkill = { troops, states, low: true };

export const ROLLS: Record<string, RollTags> = {
  'firefight.activation': bySkill,
  'firefight.spot': bySkill,
  'firefight.react': bySkill,
  'firefight.shot': bySkill,
  'firefight.cover': bySkill,
  'firefight.suppression': bySkill,
  'firefight.wound': bySkill,
  'firefight.throw': bySkill,
  'firefight.scatter': { troops: {}, states: {}, open: true },
  'firefight.roll-off': { troops: {}, states: {}, open: true },
};

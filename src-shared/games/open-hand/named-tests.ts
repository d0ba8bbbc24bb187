import type { Roll } from '../../core/dice/roll';
import { wholeNumber } from '../../core/option-kinds';
import { resolveOptions, type Option, type OptionValues } from '../../core/options';
import { present } from '../../core/refusal';
import { namedTest, type NamedTest } from '../../core/rules/named-test';
import type { Duel } from './duel';
import { evolve } from './evolve';
import { startDuel } from './fencers';
import { duelOptions, type DuelOptions } from './options';
import { cast } from './rolls';
import { EQUALS } from './scenarios';
import { flipDamage, judge } from './wounds';

function bonus(label: string): Option<number> {
  return wholeNumber({ label, description: 'All that is added to the roll.', default: 0, min: -30, max: 30 });
}

const USUAL: OptionValues = {};
/** Exact odds run the test tens of thousands of times, with the same options. */
const duels = new WeakMap<OptionValues, Duel>();

function duelWith(options: OptionValues = USUAL): Duel {
  if (!duels.has(options)) {
    const corners = EQUALS.corners.map((corner) => ({
      ...corner,
      fighters: corner.fighters.map((one) => ({ ...one, profile: {} })),
    }));
    duels.set(options, startDuel({ corners }, { ...resolveOptions(duelOptions), ...options } as DuelOptions));
  }
  return present(duels.get(options), 'duel');
}

export const duelTests: Record<string, NamedTest> = {
  'open-hand.strike': namedTest({
    description: 'One blow against one defense, with nobody mending a roll.',
    parameters: { attack: bonus('Attack'), defense: bonus('Defense') },
    run(given, dice, options) {
      const duel = duelWith(options);
      const [attack, defense] = (['attack', 'defense'] as const).map((name, index) => {
        const side = duel.fencers[index]?.id ?? '';
        const modifiers = [{ reason: 'skill', add: given[name] }];
        return cast(duel, { name: `open-hand.${name}`, side, roller: side, dice: 3, modifiers }, dice);
      });
      const rolls: [Roll, Roll] = [present(attack, 'attack'), present(defense, 'defense')];
      const verdict = judge(duel, 'thrust', ...rolls);
      if ('result' in verdict) return { wound: verdict.result === 'miss' ? 'none' : verdict.result };
      const flipped = evolve(duel, { type: 'contested', kind: 'strike', rolls });
      return { wound: flipDamage(flipped, rolls[0].side ?? '', verdict.edge, dice).result };
    },
  }),
};

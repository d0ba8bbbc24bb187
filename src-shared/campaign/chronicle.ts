import { counted, listed } from '../core/words';
import type { Aftermath } from './aftermath/aftermath';
import type { HeroFate } from './aftermath/hero-fate';
import type { UnitFate } from './aftermath/unit-fate';
import { musterOf, roadFrom, unitOf, type Battle, type Campaign } from './campaign';
import { stageOf, type Chain, type Stage } from './chain';
import { levelOf } from './heroes';
import { verdictOf, type Verdict } from './summary';

export interface Chapter {
  battle: Battle;
  stage: Stage;
  verdict: Verdict;
  paragraphs: string[];
}

function fateInWords({ fate, before, after }: HeroFate): string {
  const { name } = after;
  const trait = after.traits[before.traits.length]?.name;
  switch (fate) {
    case 'unhurt':
      return `${name} came through unhurt.`;
    case 'rested':
      return `${name} heard the battle from his tent, and was on his feet again by evening.`;
    case 'dead':
      return `${name} fell with his men, and did not rise. They raised a mound over him.`;
    case 'captured':
      return `${name} was dragged alive from under the dead, and led away a captive.`;
    case 'wounded':
      return `${name} fell, and lived, with ${after.wounds.at(-1)?.name.toLowerCase()} to remember it by.`;
    case 'absent':
      return `${name} was carried from the field on a shield, too badly hurt to fight again soon.`;
    case 'recovered':
      return `${name} was struck down, but it was only a stunning blow.`;
    case 'hardened':
      return `${name} was given up for dead, and walked into camp at dawn${trait ? ` a changed man: ${trait.toLowerCase()}` : ''}.`;
  }
}

export function heroInWords({ tables }: Chain, fate: HeroFate): string {
  const { before, after, heir } = fate;
  const level = levelOf(tables, after.experience);
  const sentences = [
    fateInWords(fate),
    level > levelOf(tables, before.experience) && `His name grew, and he rose to level ${level}.`,
    heir && `${heir.name}, ${heir.epithet}, took up the command.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

function total(fates: readonly UnitFate[], column: 'lost' | 'returned' | 'recruited'): number {
  return fates.reduce((sum, fate) => sum + fate[column], 0);
}

function named(campaign: Campaign, fates: readonly UnitFate[]): string {
  return listed(fates.map(({ unit }) => unitOf(campaign, unit).name.replace(/^The /, '')));
}

function fighting(campaign: Campaign, battle: Battle, verdict: Verdict, { units }: Aftermath): string[] {
  const { chain } = campaign;
  const { place, enemy } = stageOf(chain, battle.stage);
  const captain = enemy.units.find(({ hero }) => hero)?.hero;
  const foe = captain?.name ?? `the ${chain.enemy.name}`;
  const { turns = 0, casualties = [] } = battle.result?.outcome ?? {};
  const deed = { victory: 'beat', defeat: 'were beaten by', draw: 'could not get the better of' }[verdict];
  const [lost, returned] = [total(units, 'lost'), total(units, 'returned')];
  const gone = units.filter((fate) => fate.lost === fate.fielded);
  const slain = casualties.some(({ rosterId, lost: fell }) => rosterId === captain?.id && fell > 0);
  return [
    `At ${place.name} the ${chain.side.name} ${deed} ${foe} in ${counted(turns, 'turn')}${slain ? ', and he fell among his own guard' : ''}.`,
    lost === 0
      ? 'It cost them nothing.'
      : `It cost them ${counted(lost, musterOf(chain).measure)}, of which ${returned || 'none'} came back to the ranks.`,
    gone.length > 0 ? `Of the ${named(campaign, gone)}, nobody was left.` : '',
  ];
}

function rewards(campaign: Campaign, { units }: Aftermath): string[] {
  const changed = units.filter(({ before, after }) => before.quality !== after.quality);
  const risen = changed.filter(({ before, after }) => after.experience > before.experience);
  const fallen = changed.filter((fate) => !risen.includes(fate));
  const awards = units.flatMap((fate) => fate.honours.map(({ title }) => ({ title, fate })));
  return [
    ...[...Map.groupBy(risen, ({ after }) => after.quality)].map(
      ([quality, fates]) => `The ${named(campaign, fates)} rose to ${quality}.`,
    ),
    ...[...Map.groupBy(awards, ({ title }) => title)].map(([title, shared]) => {
      const fates = shared.map(({ fate }) => fate);
      return `The ${named(campaign, fates)} won the honour “${title}”.`;
    }),
    fallen.length > 0
      ? `With so many new faces, the ${named(campaign, fallen)} were not what they had been.`
      : '',
  ];
}

function newcomers({ chain }: Campaign, { units, recruits }: Aftermath): string {
  const replacements = total(units, 'recruited');
  const joined = [
    ...recruits.map(({ unit }) => `the ${unit.name.replace(/^The /, '')}`),
    ...(replacements > 0 ? [`${counted(replacements, musterOf(chain).measure)} of replacements`] : []),
  ];
  return joined.length > 0 ? `The army was joined by ${listed(joined)}.` : '';
}

/** A chapter for each battle whose aftermath has been applied. */
export function chronicleOf(campaign: Campaign): Chapter[] {
  return campaign.battles.flatMap((battle) => {
    const { aftermath } = battle;
    const verdict = verdictOf(campaign, battle);
    if (!aftermath || !verdict) return [];
    const marchesOn = aftermath.units.some(({ lost, fielded }) => lost < fielded);
    const paragraphs = [
      fighting(campaign, battle, verdict, aftermath),
      [aftermath.hero ? heroInWords(campaign.chain, aftermath.hero) : '', ...rewards(campaign, aftermath)],
      marchesOn ? [roadFrom(campaign, battle).text, newcomers(campaign, aftermath)] : [],
    ].map((sentences) => sentences.filter(Boolean).join(' '));
    return [
      {
        battle,
        stage: stageOf(campaign.chain, battle.stage),
        verdict,
        paragraphs: paragraphs.filter(Boolean),
      },
    ];
  });
}

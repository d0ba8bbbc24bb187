import { seemsTo, statIn, type ForeignUnit, type StatLine } from '../../kit/foreign-unit';
import type { FigureKind } from '../../scene/table/models/figures';
import { clamp } from '../../space/pose';
import { MOST_MODELS, NO_ARMOR, type Kind, type Profile, type Trait } from './rules/profiles';
import { profileOf, type UnitEntry } from './rules/setup';

type Seeming = ReturnType<typeof seemsTo>;

/** A model's line has a Toughness, which no weapon's has. */
function modelLines({ profiles }: ForeignUnit): StatLine[] {
  return profiles.filter((line) => statIn(line, 't', 'toughness') !== undefined);
}

function kindOf({ models }: ForeignUnit, seems: Seeming, wounds: number): Kind {
  if (seems.engine) return 'engine';
  if (models === 1 && (seems.hero || seems.wizard || seems.priest)) return 'hero';
  if (models === 1 && wounds > 1) return 'monster';
  return seems.horse || seems.chariot ? 'horse' : 'foot';
}

function figureOf(kind: Kind, seems: Seeming): FigureKind {
  const { undead, wizard, horse, bows } = seems;
  if (kind === 'monster') return 'brute';
  if (kind === 'horse') return undead ? 'skeleton-rider' : 'knight';
  if (kind === 'hero')
    return wizard
      ? undead
        ? 'necromancer'
        : 'wizard'
      : seems.priest
        ? 'priest'
        : horse
          ? 'lord'
          : 'captain';
  if (undead) return bows ? 'skeleton-archer' : 'skeleton';
  return seems.demon ? 'thrall' : bows ? 'longbowman' : seems.polearms ? 'spearman' : 'swordsman';
}

function traitsOf(kind: Kind, seems: Seeming): Trait[] {
  const hero = kind === 'hero';
  const traits: [Trait, boolean][] = [
    ['polearms', kind === 'foot' && seems.polearms],
    ['lances', seems.horse && (seems.lances || seems.polearms)],
    ['bows', !hero && seems.bows],
    ['no-impetus', kind === 'foot' && seems.bows],
    ['flies', seems.flies],
    ['undead', seems.undead],
    ['demon', seems.demon && !seems.undead],
    ['commands', hero],
    ['wizard', hero && seems.wizard],
    ['divine', hero && seems.priest],
  ];
  return traits.flatMap(([trait, holds]) => (holds ? [trait] : []));
}

/** Weapon Skill runs from 1 to 10, or in newer games is itself a score such as "3+". */
function combatOf(line: StatLine | undefined): number {
  const skill = line && statIn(line, 'ws', 'weapon skill', 'f', 'fight');
  if (skill === undefined) return 5;
  const isScore = line?.stats.some(({ label, value }) => /^ws$/i.test(label.trim()) && value.includes('+'));
  return isScore ? clamp(skill + 1, 3, 6) : skill >= 6 ? 3 : skill >= 4 ? 4 : skill >= 2 ? 5 : 6;
}

/** A unit of another game as a regiment, monster, engine or hero. M, WS, S, T, W and Ld carry over where it has them. */
export function adopt(unit: ForeignUnit): UnitEntry {
  const [lines, seems] = [modelLines(unit), seemsTo(unit)];
  const [line] = lines;
  const stat = (usual: number, ...labels: string[]): number => (line && statIn(line, ...labels)) ?? usual;
  const wounds = stat(1, 'w', 'wounds', 'health');
  const kind = kindOf(unit, seems, wounds);
  const named = { id: 'adopted', name: unit.name };
  if (kind === 'engine') return { ...named, profile: { ...profileOf({ profile: 'trebuchet' }), ...named } };

  const mounted = kind === 'horse' || (kind === 'hero' && seems.horse);
  const fastest = Math.max(
    mounted ? 7 : 4,
    ...(mounted ? lines : lines.slice(0, 1)).map((it) => statIn(it, 'm', 'mv', 'move', 'movement') ?? 0),
  );
  const worn = (seems.heavyArmour ? 2 : Number(seems.lightArmour)) + Number(seems.shield) + Number(mounted);
  const leadership = clamp(
    stat(7, 'ld', 'leadership', 'bravery') + Number(seems.undead),
    seems.undead ? 7 : 4,
    10,
  );
  const vigor = { foot: wounds, horse: wounds + 1, monster: 2 * wounds, hero: Math.max(3, wounds + 1) }[kind];
  const profile: Profile = {
    ...named,
    kind,
    figure: figureOf(kind, seems),
    base: kind === 'monster' ? 'huge' : mounted ? 'horse' : kind === 'foot' && wounds > 1 ? 'large' : 'foot',
    // A common soldier moves 4 in most games, and 5 here.
    move: clamp(seems.flies ? 12 : fastest + 1, 1, 16),
    combat: combatOf(line),
    strength: clamp(stat(3, 's', 'strength'), 1, 10),
    toughness: clamp(stat(3, 't', 'toughness'), 1, 10),
    vigor: clamp(vigor, 1, kind === 'monster' ? 14 : 6),
    willpower: leadership,
    courage: leadership,
    armor: clamp(stat(NO_ARMOR - worn, 'sv', 'save'), 2, NO_ARMOR),
    firepower: 0,
    shortestRange: 0,
    traits: traitsOf(kind, seems),
  };
  return {
    ...named,
    profile,
    ...((kind === 'foot' || kind === 'horse') && { models: Math.min(MOST_MODELS, unit.models) }),
  };
}

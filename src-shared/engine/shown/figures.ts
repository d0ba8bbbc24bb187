import { sentenceCase } from '../../core/words';
import { FIGURES, baseOf, isVehicle, type FigureKind } from '../../scene/table/models/figures';
import type { Figures, Look, Marker, MarkerKind, StandRegiment } from '../../scene/table/piece';
import { clamp } from '../../space/pose';
import type { LookRule } from '../file/block-rules';
import { isTrue, NOWHERE, roundedDown } from '../file/formula';
import type { Troop, WrittenGame } from '../file/game';
import { footprintIn } from '../file/table-size';
import { ABSENT } from '../file/values';
import { marchingIn, type Marching } from '../rules/marching';
import type { Referee } from '../rules/referee';
import type { Stance } from '../rules/stance';
import type { Unit } from '../rules/state';

function look(
  mount: Look['mount'],
  order: Look['order'],
  weapon: Look['weapon'],
  shield: Look['shield'],
  armoured = false,
): Look {
  return { mount, order, weapon, shield, armoured };
}

const PLAIN = look('foot', 'close', 'sword', 'none');
/** Across a stand, or from its front to its back. */
const MOST_ON_A_STAND = 4;

/** Troops that stand on stands of several figures. */
const STANDS = new Map<string, Look>([
  ['spearman', look('foot', 'close', 'spear', 'round', true)],
  ['pikeman', look('foot', 'close', 'pike', 'small', true)],
  ['legionary', look('foot', 'close', 'sword', 'oblong', true)],
  ['warrior', look('foot', 'loose', 'sword', 'round')],
  ['archer', look('foot', 'loose', 'bow', 'none')],
  ['slinger', look('foot', 'open', 'sling', 'none')],
  ['skirmisher', look('foot', 'open', 'javelin', 'small')],
  ['horseman', look('horse', 'loose', 'spear', 'small')],
  ['cataphract', look('horse', 'close', 'spear', 'none', true)],
  ['horse-archer', look('horse', 'open', 'bow', 'none')],
  ['chariot', look('chariot', 'close', 'bow', 'none')],
  ['elephant', look('elephant', 'close', 'javelin', 'none')],
]);

const MODELS = new Map<string, FigureKind>([
  ...FIGURES.filter((figure) => !STANDS.has(figure) && figure !== 'tank-unbuttoned').map(
    (figure) => [figure, figure] as const,
  ),
  ['regular', 'infantryman'],
  ['gunner', 'machine-gunner'],
]);

/** What a troop type's `figure` can be. Any other is a counter. */
export const FIGURE_NAMES: readonly string[] = [...STANDS.keys(), ...MODELS.keys()].sort();

/** These fight spread out, on round bases. */
const LOOSE = /infantryman|sergeant|gunner|trooper|commander|nomad|tank|rifleman|rifle-squad/;
/** These are one to a unit. */
const LONE =
  /^(lord|pegasus|captain|wizard|priest|sorceress|liche|necromancer|occultist|officer|commander|nomad-chief)$/;

/** "Machine gun" is MG, and "Line" is Li. */
function initialsOf(name: string): string {
  const words = name.split(/[\s-]+/).map((word) => [...word]);
  const letters =
    words.length > 1
      ? words.slice(0, 3).map(([first = '']) => first.toUpperCase())
      : (words[0] ?? []).slice(0, 2);
  return letters.join('');
}

/** A figure by its name, with the changes that the game's `looks` make to it. */
function lookOf(
  game: WrittenGame,
  { values, condition: { troop } }: Stance,
): Omit<LookRule, 'when' | 'look'> & { stands?: Look } {
  const lines = game.looks.filter(({ when }) => isTrue(when.value({ ...NOWHERE, unit: values })));
  const named = lines.findLast(({ figure }) => figure !== null)?.figure ?? troop.figure;
  const figure = troop.picture ? '' : named.replace(/\s+/g, '-');
  const changes = troop.picture
    ? []
    : lines.map((line) => line.look).filter((it) => Object.keys(it).length > 0);
  const stands = STANDS.get(figure) ?? (changes.length > 0 ? PLAIN : undefined);
  return {
    figure,
    stands: stands && changes.reduce<Look>((sum, change) => ({ ...sum, ...change }), stands),
    leader: lines.findLast(({ leader }) => leader !== null)?.leader ?? null,
  };
}

function counterOf(troop: Troop): Pick<StandRegiment, 'look' | 'counter' | 'photograph'> {
  return {
    look: PLAIN,
    counter: initialsOf(troop.name),
    ...(troop.picture && { photograph: troop.picture }),
  };
}

/** A block has a stand for each point of strength, or as many of its places as it has. */
function blockFiguresOf(referee: Referee, marching: Marching, stance: Stance, led: boolean): Figures {
  const { files, ranks, width, depth, hollow } = marching.shapeFor(stance);
  const { troop, strength, facts } = stance.condition;
  const { figure: name, stands, leader } = lookOf(referee.game, stance);
  const figure = MODELS.get(name ?? '');
  if (!figure)
    return {
      width,
      depth,
      files,
      ranks,
      stands: strength,
      hero: led,
      ...(stands ? { look: stands } : counterOf(troop)),
    };
  const [across = 1, deep = 1] = (referee.game.blocks?.figures ?? []).map((it) =>
    clamp(roundedDown(it.value({ ...NOWHERE, unit: stance.values })), 1, MOST_ON_A_STAND),
  );
  // The men of a hollow formation stand two deep.
  const side = Math.max(3, Math.ceil(((troop.strength - (facts.get(ABSENT) ?? 0)) * across * deep) / 5) + 1);
  return {
    width,
    depth,
    files: hollow ? side : files * across,
    ranks: hollow ? side : ranks * deep,
    figure,
    models: strength * across * deep,
    shape: hollow ? 'ring' : 'ranks',
    heroes: led && leader ? [leader] : [],
  };
}

/** A unit's figures thin out as it loses strength. */
export function figuresOf(referee: Referee, stance: Stance, led: boolean): Figures {
  const [{ game }, { troop, strength }, marching] = [referee, stance.condition, marchingIn(referee)];
  if (marching) return blockFiguresOf(referee, marching, stance, led);
  const size = footprintIn(game);
  const standing = (places: number): number => Math.max(1, Math.ceil((places * strength) / troop.strength));
  const { figure: name, stands } = lookOf(game, stance);
  const figure = MODELS.get(name ?? '');
  if (figure) {
    const base = baseOf(figure);
    const isLone = base.width > 1.5 || LONE.test(figure);
    const isLoose = LOOSE.test(figure) || isLone;
    const [files, ranks] = isLone
      ? [1, 1]
      : base.depth > 1.5
        ? [3, 1]
        : isLoose && troop.strength <= 4
          ? [2, 2]
          : [3, 2];
    const places = isLoose && troop.strength > 1 ? Math.min(files * ranks, troop.strength) : files * ranks;
    const models = standing(places);
    // A crew has one weapon between them.
    const crew =
      figure === 'machine-gunner' ? ({ figure: 'infantryman', mixed: [figure] } as const) : { figure };
    return {
      ...size,
      files,
      ranks,
      ...crew,
      models,
      shape: isLoose || isVehicle(figure) ? 'loose' : 'ranks',
      heroes: [],
    };
  }
  const [files, ranks] = stands?.mount === 'foot' ? [2, 2] : stands?.mount === 'elephant' ? [1, 1] : [2, 1];
  const regiment = { ...size, files, ranks, stands: standing(files * ranks), hero: led };
  return { ...regiment, ...(stands ? { look: stands } : counterOf(troop)) };
}

const COUNTERS: readonly MarkerKind[] = [
  'suppressed',
  'disrupted',
  'stunned',
  'warded',
  'entangled',
  'watching',
  'hiding',
  'spotted',
  'blessed',
  'broken',
  'fleeing',
  'heartened',
  'ordered',
  'unbuttoned',
];

/** Each marker, and each counter that is shown, has a token of its own name's shape, or else of the next. */
export function tokensOf({ markers, counters }: WrittenGame, unit: Unit): Marker[] {
  const tokens = [
    ...markers.map(({ name, looks }) => ({ name, looks, count: Number(unit.markers.includes(name)) })),
    ...counters.flatMap(({ name, called }) =>
      called ? [{ name: called, looks: null, count: countOf(unit, name) }] : [],
    ),
  ];
  const spare = COUNTERS.filter((kind) => !tokens.some(({ name, looks }) => kind === (looks ?? name)));
  return tokens.flatMap(({ name, looks, count }, at): Marker[] => {
    const kind = looks ?? COUNTERS.find((it) => it === name) ?? spare[at % spare.length] ?? 'suppressed';
    return count === 0 || kind === 'none'
      ? []
      : [{ kind, words: sentenceCase(name), ...(count !== 1 && { count }) }];
  });
}

export function countOf({ counters }: Pick<Unit, 'counters'>, name: string): number {
  return Object.hasOwn(counters, name) ? (counters[name] ?? 0) : 0;
}

import { FIGURES, baseOf, isVehicle, type FigureKind } from '../../scene/table/models/figures';
import type { Figures, Look, Marker, MarkerKind } from '../../scene/table/piece';
import type { Troop, WrittenGame } from '../file/game';
import { footprintIn } from '../file/table-size';

function look(
  mount: Look['mount'],
  order: Look['order'],
  weapon: Look['weapon'],
  shield: Look['shield'],
  armoured = false,
): Look {
  return { mount, order, weapon, shield, armoured };
}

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

/** A unit's figures thin out as it loses strength. */
export function figuresOf(game: WrittenGame, troop: Troop, strength: number, led: boolean): Figures {
  const size = footprintIn(game);
  const standing = (places: number): number => Math.max(1, Math.ceil((places * strength) / troop.strength));
  const name = troop.picture ? '' : troop.figure.replace(/\s+/g, '-');
  const figure = MODELS.get(name);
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
  const stands = STANDS.get(name);
  const [files, ranks] = stands?.mount === 'foot' ? [2, 2] : stands?.mount === 'elephant' ? [1, 1] : [2, 1];
  const regiment = { ...size, files, ranks, stands: standing(files * ranks), hero: led };
  return stands
    ? { ...regiment, look: stands }
    : {
        ...regiment,
        look: look('foot', 'close', 'sword', 'none'),
        counter: initialsOf(troop.name),
        ...(troop.picture && { photograph: troop.picture }),
      };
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

/** Each of a game's markers has a counter of another shape, for as long as the shapes last. */
export function counterFor({ markers }: WrittenGame, name: string): Marker {
  const index = markers.findIndex((marker) => marker.name === name);
  return {
    kind: COUNTERS[index % COUNTERS.length] ?? 'suppressed',
    words: name.charAt(0).toUpperCase() + name.slice(1),
  };
}

// A game's own scenarios, and the lessons that it gives in play.
import { total } from '../../core/totals';
import { idFrom, nameKey } from '../../core/words';
import { MOST, TABLE_SIDE, termSchema } from '../../kit/scenario';
import type { Term } from '../../kit/victory';
import { patch, plot, ribbon } from '../../space/outlines';
import { EDGES, type Feature } from '../../space/terrain';
import {
  LESSON_RINGS,
  LESSON_WORDS,
  type Extras,
  type LessonRule,
  type ScenarioArmy,
  type ScenarioRule,
} from './extras';
import { quoted } from './faults';
import type { WrittenGame } from './game';
import { GAME_LIMITS } from './limits';
import type { Part } from './part';
import { poseAt, readLivery, readNamedUnits } from './read-armies';
import { formulaAt, plainScope } from './scope';

export type Rules = Omit<WrittenGame, keyof Extras>;

const SEATS = ['south', 'north'] as const;

export function requireId(part: Part, noun: string): string {
  if (!/^[a-z0-9][a-z0-9-]*$/.test(part.key))
    part.fault(
      `The key of ${noun} can have only small letters, digits and hyphens.`,
      `Write ${quoted(idFrom(part.key))}.`,
    );
  return part.key;
}

export function readLesson(part: Part, key: string, { phases, reactions }: Rules): LessonRule {
  part.withKeys(['title', 'text', 'at', 'when', 'rings']);
  const moments = ['deployment', 'initiative', ...[...phases, ...reactions].map(({ name }) => name)];
  return {
    key,
    title: part.get('title').required('Moving').text(),
    text: part.get('text').required('Drag a unit to move it.').text(GAME_LIMITS.about),
    at: part.get('at').required('deployment').oneOf(moments, 'phase or reaction') ?? '',
    when: formulaAt(part.get('when'), plainScope([], LESSON_WORDS, []), 1),
    rings: part.get('rings').oneOf(LESSON_RINGS),
  };
}

function outlineAt(part: Part): Feature['outline'] {
  if (part.get('through').isGiven) {
    const course = part.get('through').items(MOST.corners / 2);
    if (course.length < 2)
      part.get('through').fault('A course needs two points or more.', 'Write "[[0, 9], [24, 11]]".');
    const points = course.map((it) => it.numbers('[0, 9]', 2) as [number, number]);
    return ribbon(part.get('width').number(2, 0.1, 50, 'any'), ...points);
  }
  const isPlot = part.get('plot').isGiven;
  const shape = isPlot ? part.get('plot') : part.get('patch').required('[12, 9, 6, 4]');
  const [x = 0, y = 0, width = 0, depth = 0, facing] = shape.numbers('[12, 9, 6, 4]', 4, isPlot ? 5 : 4);
  if (width <= 0 || depth <= 0)
    shape.fault('Its width and depth must be above 0.', 'Write it as "[x, y, width, depth]".');
  return isPlot ? plot(x, y, width, depth, facing) : patch(x, y, width, depth);
}

function readFeature(part: Part, { terrain }: Rules): Feature {
  part.withKeys(['kind', 'name', 'patch', 'plot', 'through', 'width']);
  const names = terrain.map(({ name }) => name);
  const named = part
    .get('kind')
    .required(names[0] ?? 'wood')
    .oneOf(names, 'terrain');
  const kind = terrain.find(({ name }) => name === named)?.kind ?? 'rough';
  const name = part.get('name').text() || (named === kind ? '' : named);
  return { kind, ...(name && { name }), outline: outlineAt(part) };
}

/** `south: Romans` is short for `south: { army: Romans }`. */
function readSide(part: Part, rules: Rules): ScenarioArmy {
  const isMapping = part.value instanceof Map;
  if (isMapping) part.withKeys(['army', 'id', 'name', 'colour', 'emblem', 'units', 'zone', 'late']);
  const names = rules.armies.map(({ name }) => name);
  const units = readNamedUnits(part.get('units'), rules.troops, rules.lists);
  const named = isMapping ? part.get('army') : part;
  const army = (part.get('units').isGiven ? named : named.required(names[0] ?? '')).oneOf(names, 'army');
  const listed = rules.armies.find(({ name }) => name === army);
  if (total(listed?.troops ?? [], ({ count }) => count) + units.length > MOST.units)
    part.fault(`An army can have at most ${MOST.units} units.`, 'Take some out.');
  const unitNames = [...(listed?.named ?? []), ...units].map(({ name }) => name);
  if (army === null && part.get('units').isGiven && part.get('units').members().length === 0)
    part.get('units').fault(`${quoted(part.key)} has no units.`, 'Give it some, or an "army".');
  for (const { name } of units.filter((unit) =>
    listed?.named?.some((it) => nameKey(it.name) === nameKey(unit.name)),
  ))
    part
      .get('units')
      .get(name)
      .fault(`${quoted(listed?.name ?? '')} has a unit called ${quoted(name)} already.`, 'Rename it.');
  const late = part
    .get('late')
    .items(GAME_LIMITS.phases)
    .flatMap((wave) => wave.get('units').items(MOST.units));
  for (const unit of late.filter((it, at) =>
    late.slice(0, at).some(({ value }) => nameKey(String(value)) === nameKey(String(it.value))),
  ))
    unit.fault(`${quoted(String(unit.value))} cannot arrive twice.`, 'Take it out here.');
  const [id, name] = [idFrom(part.get('id').text()), part.get('name').text()];
  const [x = 0, y = 0, width = 0, depth = 0] = part.get('zone').isGiven
    ? part.get('zone').numbers('[2, 28, 44, 8]', 4)
    : [];
  return {
    army,
    side: { ...(id && { id }), ...(name && { name }), ...readLivery(part) },
    units,
    zone: part.get('zone').isGiven ? { x, y, width, depth } : null,
    late: part
      .get('late')
      .items(GAME_LIMITS.phases)
      .map((wave) => {
        const edge = wave.withKeys(['turn', 'edge', 'along', 'units']).get('edge').oneOf(EDGES);
        return {
          turn: wave.get('turn').required('3').number(3, 1, GAME_LIMITS.turns),
          ...(edge && { edge }),
          ...(wave.get('along').isGiven && { along: wave.get('along').number(0, 0, TABLE_SIDE.max, 'any') }),
          units: wave
            .get('units')
            .required(unitNames[0] ?? '')
            .someOf(unitNames, 'unit'),
        };
      }),
  };
}

const TERM_EXAMPLES = {
  break: '{ kind: break }',
  hold: '{ kind: hold, name: The ford, at: [24, 18], radius: 3, points: 1 }',
  leave: '{ kind: leave, side: south, edge: north, share: 0.25 }',
  kill: '{ kind: kill, side: north }',
  protect: '{ kind: protect, side: south, points: 1 }',
  survive: '{ kind: survive, side: north, points: 1 }',
} satisfies Record<Term['kind'], string>;

/** A term names a side by its seat, and a place as two numbers. */
function readTerm(part: Part): Term[] {
  part.withKeys(['kind', 'name', 'at', 'radius', 'points', 'side', 'edge', 'share', 'hero']);
  const kind = part
    .get('kind')
    .required('break')
    .oneOf(Object.keys(TERM_EXAMPLES) as Term['kind'][]);
  if (!kind) return [];
  if (kind === 'hold' && !part.get('at').required('[24, 18]').isGiven) return [];
  const { x, y } = part.get('at').isGiven ? poseAt(part.get('at')) : { x: undefined, y: undefined };
  const written = {
    ...(part.plain as object),
    kind,
    at: { x, y },
    side: part.get('side').oneOf(SEATS) ?? undefined,
  };
  const term = part.shaped(termSchema, `Write it as "${TERM_EXAMPLES[kind]}".`, written);
  return term ? [term] : [];
}

export function readScenario(part: Part, rules: Rules): ScenarioRule {
  part.withKeys(['name', 'size', 'terrain', 'both', ...SEATS, 'turns', 'terms', 'lessons']);
  const [both, size, terrain, terms] = ['both', 'size', 'terrain', 'terms'].map((key) => part.get(key)) as [
    Part,
    Part,
    Part,
    Part,
  ];
  const [width = 0, depth = 0] = size
    .items(2)
    .map((side) => side.number(48, TABLE_SIDE.min, TABLE_SIDE.max, 'any'));
  if (size.isGiven && (rules.table.grid || depth === 0))
    size.fault('"size" is two lengths of open ground.', 'Write it as "[48, 36]", or take it out.');
  for (const seat of SEATS.filter((it) => both.isGiven && part.get(it).isGiven))
    part.get(seat).fault(`A scenario with "both" cannot have ${quoted(seat)}.`, 'Take one of them out.');
  const sideAt = (seat: string): ScenarioArmy =>
    readSide(both.isGiven ? both : part.get(seat).required(rules.armies[0]?.name ?? ''), rules);
  const armies = [sideAt('south'), sideAt('north')] as const;
  if (!both.isGiven && armies[0].side.id !== undefined && armies[0].side.id === armies[1].side.id)
    part.get('north').get('id').fault('The two sides cannot have the same id.', 'Change one.');
  return {
    key: requireId(part, 'a scenario'),
    name: part.get('name').required('The ford').text(100),
    about: part.about,
    size: size.isGiven ? { width, depth } : null,
    terrain: terrain.isGiven ? terrain.items(MOST.features / 2).map((it) => readFeature(it, rules)) : null,
    mirrored: both.isGiven,
    armies,
    turns: part.get('turns').isGiven ? part.get('turns').number(12, 1, GAME_LIMITS.turns) : null,
    victory: terms.isGiven ? terms.items(20).flatMap(readTerm) : [{ kind: 'break' }],
    lessons: part
      .get('lessons')
      .items(GAME_LIMITS.others)
      .map((it, at) => readLesson(it, `${part.key}.${at}`, rules)),
  };
}

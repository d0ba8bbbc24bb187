// What he was about, for when the battle is over.
import type { PlanKind } from '../../core/rules/battle-plan';
import { listed, sentenceCase } from '../../core/words';
import { planInWords, ROLE_NAMES } from '../../kit/opponent/doctrine';
import { columnOf, placeName, rowOf, zoneAt, type Zone } from '../ground';
import type { Battle, Plan } from '../record/entries';
import { blindName, blindsOf, historyOf, stateOf, unitsOf, type State } from '../record/state';
import { viewOf, type BattleView } from './view';

export interface Revelation {
  /** The plan that he began with. */
  plan: PlanKind;
  title: string;
  /** The whole story, a paragraph to a line. */
  lines: string[];
  /** The table as he drew it up, with nothing hidden but those who were off it. */
  start: BattleView;
  arrows: { label: string; from: Zone; to: Zone }[];
}

function titleOf({ setup }: State, plan: Plan): string {
  const isPlace = (role: string, to: Zone): boolean =>
    role === 'seize' || (role === 'post' && !placeName(setup.ground, to).includes('open'));
  const tasks = plan.tasks
    .filter(({ unit }) => unit.startsWith('enemy'))
    .toSorted((a, b) => Number(b.role === 'seize') - Number(a.role === 'seize'))
    .map(({ role, to }) => ({
      role,
      place:
        role === 'exit' ? 'your table edge' : isPlace(role, to) ? placeName(setup.ground, to) : undefined,
    }));
  return planInWords({ ...plan, tasks });
}

function unmasked(state: State): State {
  const blinds = blindsOf(state);
  const pieces = state.deployment.pieces.map((piece) => {
    const zone = blinds.find(({ hides }) => hides === piece.id)?.zone;
    return zone
      ? { ...piece, zone, status: 'seen' as const }
      : piece.hides
        ? { ...piece, zone: null }
        : piece;
  });
  return { ...state, pieces };
}

function arrowsOf(start: State): Revelation['arrows'] {
  const { rows, columns } = start.setup.ground;
  const arrows = start.plan.tasks.flatMap(({ unit, role, to }) => {
    const from = start.pieces.find(({ id }) => id === unit)?.zone;
    const goal = ['line', 'screen', 'harass'].includes(role)
      ? zoneAt(columnOf(to), Math.floor((rows - 1) / 2))
      : to;
    return from && unit.startsWith('enemy') && role !== 'guard'
      ? [{ label: ROLE_NAMES[role], from, to: goal }]
      : [];
  });
  const marches = start.deployment.arrivals.flatMap(({ by }) => {
    const [edge, inner] = by === 'left' ? [0, 1] : [columns - 1, columns - 2];
    return by === 'reserve' ? [] : [{ label: 'Flank march', from: zoneAt(edge, 0), to: zoneAt(inner, 0) }];
  });
  // One arrow to a zone, and that the longest.
  const longestFirst = arrows.toSorted((a, b) => rowOf(a.to) - rowOf(b.to));
  return [
    ...[...Map.groupBy(longestFirst, ({ from }) => from).values()].flatMap((from) => from.slice(0, 1)),
    ...marches,
  ];
}

export function revelationOf(battle: Battle): Revelation {
  const [[start], end] = [historyOf(battle), stateOf(battle)];
  const { plan, character, officers, arrivals, pieces } = start.deployment;
  const units = unitsOf(start, 'enemy');
  const names = (ids: readonly string[]): string =>
    listed(units.filter(({ id }) => ids.includes(id)).map(({ name }) => name));
  const present = plan.tasks.filter(
    ({ unit }) => unit.startsWith('enemy') && !arrivals.some((it) => it.unit === unit),
  );
  const parts = [...Map.groupBy(present, ({ role }) => role)].map(
    ([role, tasks]) => `${ROLE_NAMES[role]}: ${names(tasks.map(({ unit }) => unit))}.`,
  );
  const away = [...Map.groupBy(arrivals, ({ by }) => by)].map(([by, all]) => {
    const who = names(all.map(({ unit }) => unit));
    return by === 'reserve'
      ? `He kept ${who} in reserve.`
      : `He sent ${who} round the ${by} flank, to arrive in turn ${all[0]?.turn}.`;
  });
  const blinds = pieces
    .filter(({ status }) => status === 'blind')
    .map(({ id, hides }) => `${blindName(id)} ${hides ? `hid ${names([hides])}` : 'was a dummy'}`);
  const changes = end.turns.flatMap(({ plan: now }, at) => {
    if (now.stage === 'quit' && end.turns[at - 1]?.plan.stage !== 'quit')
      return [`In turn ${at + 1} he gave up the battle.`];
    return now.turn === at + 1
      ? [`In turn ${at + 1} he changed his plan: “${titleOf(start, now)}, since ${now.why}.”`]
      : [];
  });
  const staff = officers.map(({ name, character: his, units: led }) => {
    const turns = end.turns.flatMap(({ orders }, at) =>
      orders.some(({ disobeyedBy }) => disobeyedBy === name) ? [at + 1] : [],
    );
    const record =
      turns.length > 0 ? `, and disobeyed in ${turns.length > 1 ? 'turns' : 'turn'} ${listed(turns)}` : '';
    return `${name} led ${names(led)}. He was ${his}${record}.`;
  });
  const title = titleOf(start, plan);
  const shown = unmasked(start);
  return {
    plan: plan.kind,
    title,
    lines: [
      `${start.setup.commander} was ${character}. His plan, with left and right as you sit, was: “${title}, since ${plan.why}.”`,
      ...parts,
      away.join(' '),
      blinds.length > 0 ? `${sentenceCase(listed(blinds))}.` : '',
      changes.join(' '),
      ...staff,
    ].filter(Boolean),
    start: viewOf(shown),
    arrows: arrowsOf(shown),
  };
}

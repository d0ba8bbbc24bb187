// The log's lines on what rolls have come to, in the author's own words where he has given some.
import type { LogLine } from '../../core/rules/narration';
import { total } from '../../core/totals';
import { counted, listed, sentenceCase } from '../../core/words';
import { findUnit, unitOf } from '../../kit/forces';
import type { AttackRule, Procedure, SelfRule, TestRule, WrittenGame } from '../file/game';
import { filledIn } from '../file/saying';
import { paragraphOn } from '../rules/offers';
import type { Referee } from '../rules/referee';
import type { Effect, Event, LossCause, Rolled, State, Taken, Told, Unit } from '../rules/state';
import { cited } from './own-rulebook';

type EventOf<Type> = Extract<Event, { type: Type }>;

function rounded(value: number): string {
  return String(Math.round(value * 100) / 100).replace('-', '−');
}

/** "hits 2 (cover), saved 0". A roll that was not made is left out. */
function rollsInWords({ rolls: rules }: Procedure, { rolls, values }: Rolled): string {
  const left = [...rolls];
  const told = rules.flatMap((rule, at) => {
    const roll = left[0]?.name === rule.test ? left.shift() : undefined;
    if (!roll) return [];
    const named = roll.modifiers.filter(({ reason }) => rule.modifiers.some(({ name }) => name === reason));
    const symbols = roll.faces.flatMap((face) => rule.die?.faces[face - 1] ?? []);
    const shown = [...Map.groupBy(symbols, String)].map(([symbol, { length }]) => `${length} ${symbol}`);
    const gave = rule.die ? ` shows ${listed(shown) || 'nothing'}` : ` ${rounded(values[at] ?? 0)}`;
    return `${rule.name}${gave}${named.length > 0 ? ` (${named.map(({ reason }) => reason).join(', ')})` : ''}`;
  });
  return told.join(', ');
}

function isNothing(unit: Unit | undefined, effect: Effect | undefined): boolean {
  if (!unit || !effect) return true;
  const { loses, retreats, takes, gets, clears, chooses, withdraws, balks, forms, adds } = effect;
  const marks =
    gets.some((it) => !unit.markers.includes(it)) || clears.some((it) => unit.markers.includes(it));
  return loses + retreats + takes.length === 0 && !marks && !(chooses ?? withdraws ?? balks ?? forms ?? adds);
}

/** `deed` is what the standard words call it, and `opening` the author's words that come first. */
function lineOn(
  rule: AttackRule | SelfRule | TestRule,
  event: Rolled & { told: Told },
  [unit, other]: [Unit, Unit | undefined],
  deed: string,
  opening: string | null = null,
): LogLine | null {
  const result = event.line === null ? undefined : rule.results[event.line];
  const target = rule.kind === 'attack' ? other : undefined;
  const blanks = new Map<string, string | number>([
    ...rule.rolls.map(({ name }, at) => [name, event.values[at] ?? 0] as const),
    ['unit', unit.name],
    ['target', other?.name ?? 'the enemy'],
    ['leader', unit.hero?.name ?? 'Their leader'],
  ]);
  const own = filledIn([opening, rule.says, result?.says].filter(Boolean).join(' '), blanks);
  if (own === '' && event.rolls.length === 0 && (rule.says === '' || result?.says === '')) return null;
  const nothing = isNothing(unit, event.told.unit) && isNothing(target, event.told.target);
  const sentences = [rollsInWords(rule, event), nothing ? 'no effect' : ''].filter(Boolean);
  return {
    text:
      own ||
      [`${unit.name}: ${deed}.`, ...sentences.map((it) => `${sentenceCase(it)}.`), result?.about]
        .filter(Boolean)
        .join(' '),
    side: unit.side,
    pieces: target ? [unit.id, target.id] : [unit.id],
    rolls: event.rolls,
    rule: paragraphOn(rule),
  };
}

export function lineOnAction(referee: Referee, taken: Taken, before: State): LogLine | null {
  const rule = referee.game.actions.find(({ name }) => name === taken.action);
  if (!rule || !('rolls' in rule)) return null;
  const other = findUnit(before, taken.target ?? '');
  const how = taken.cause === 'area' ? 'also strikes' : 'against';
  const deed = rule.kind === 'attack' && other ? `${rule.name} ${how} ${other.name}` : rule.name;
  return lineOn(rule, taken, [unitOf(before, taken.unit), other], deed);
}

/** Shots of one kind at one target as a single one, where the author's words can take several names. */
function lineOnShots(referee: Referee, shots: readonly Taken[], before: State): LogLine[] {
  const [first] = shots as [Taken];
  const rule = referee.actionNamed(first.action) as AttackRule;
  if (shots.length === 1 || !rule.says || !referee.game.wording.plural)
    return shots.flatMap((shot) => lineOnAction(referee, shot, before) ?? []);
  const together = {
    rolls: shots.flatMap(({ rolls }) => rolls),
    values: first.values.map((_, at) => total(shots, ({ values }) => values[at] ?? 0)),
    line: shots.every(({ line }) => line === first.line) ? first.line : null,
    told: {},
  };
  const name = listed(shots.map(({ unit }) => unitOf(before, unit).name));
  const line = lineOn(
    rule,
    together,
    [{ ...unitOf(before, first.unit), name }, findUnit(before, first.target ?? '')],
    '',
  );
  return line ? [{ ...line, pieces: [...shots.map(({ unit }) => unit), first.target ?? ''] }] : [];
}

export function lossInWords({ wording: { measure } }: WrittenGame, amount: number): string {
  return measure ? counted(amount, ...measure) : `${amount} strength`;
}

/** " to missiles". A test that has no rolls and says nothing is named here, since no other line tells of it. */
export function lossCauseInWords({ tests }: WrittenGame, { blocked, test }: LossCause): string {
  if (blocked) return ' in the crush';
  return tests.some(({ name, rolls, says }) => name === test && rolls.length === 0 && says === '')
    ? ` to ${test}`
    : '';
}

/** What each target suffers in a volley, with its losses. */
function linesOnVolley(referee: Referee, blows: readonly Taken[], before: State): LogLine[] {
  return [...Map.groupBy(blows, ({ target }) => target).values()].flatMap((atOne) => {
    const lines = [...Map.groupBy(atOne, ({ action }) => action).values()].flatMap((shots) =>
      lineOnShots(referee, shots, before),
    );
    const [last, lost] = [lines.at(-1), total(atOne, ({ told }) => told.target?.loses ?? 0)];
    // Fire that tells and yet kills nobody has to say so.
    if (!last || (lost === 0 && !atOne.some(({ told }) => told.target?.gets.length))) return lines;
    const toll = `${lossInWords(referee.game, lost).replace(/^0/, 'no')} lost.`;
    return lines.with(-1, {
      ...last,
      text:
        lines.length === 1 && /: [^.]*\.$/.test(last.text)
          ? last.text.replace(/\.$/, `, ${toll}`)
          : `${last.text} In all, ${toll}`,
    });
  });
}

/** One line for them all. */
export function lineOnBlows(
  referee: Referee,
  { blows, first }: EventOf<'blowsStruck'>,
  before: State,
): LogLine | null {
  const isMelee = before.aims.length === 0;
  const lines = isMelee
    ? blows.flatMap((blow) => lineOnAction(referee, blow, before) ?? [])
    : linesOnVolley(referee, blows, before);
  const [{ side, rule } = {}] = lines;
  const opening = first ? (referee.game.melee?.says ?? 'These blows fall first.') : '';
  if (lines.length === 0) return null;
  return {
    text: [opening, ...lines.map(({ text }) => text)].filter(Boolean).join(' '),
    ...(lines.every((line) => line.side === side) && { side }),
    pieces: [...new Set(lines.flatMap(({ pieces = [] }) => pieces))],
    rolls: lines.flatMap(({ rolls = [] }) => rolls),
    rule,
    minor: isMelee,
  };
}

export function lineOnTest({ game }: Referee, event: EventOf<'testTaken'>, before: State): LogLine | null {
  const test = game.tests.find(({ name }) => name === event.test);
  if (!test) return null;
  const deed = `${test.name} test${event.again ? ', taken again' : ''}`;
  return lineOn(
    test,
    event,
    [unitOf(before, event.unit), undefined],
    deed,
    event.again && test.retry ? test.retry.says : null,
  );
}

/** A marker that has words of its own is told of only as it is got. */
export function lineOnMarkers(game: WrittenGame, unit: Unit, markers: readonly string[]): LogLine | null {
  const changed = game.markers.filter(({ name }) => markers.includes(name) !== unit.markers.includes(name));
  const [got, cleared] = [true, false].map((isHeld) =>
    changed.flatMap(({ name, says }) => (says === null && markers.includes(name) === isHeld ? [name] : [])),
  ) as [string[], string[]];
  const plain = [
    got.length > 0 && `now ${listed(got)}`,
    cleared.length > 0 && `no longer ${listed(cleared, 'or')}`,
  ]
    .filter(Boolean)
    .join(', and ');
  const text = [
    plain && `${unit.name}${game.wording.plural ? ' are' : ':'} ${plain}.`,
    ...changed.map(
      ({ name, says }) => markers.includes(name) && filledIn(says ?? '', new Map([['unit', unit.name]])),
    ),
  ]
    .filter(Boolean)
    .join(' ');
  return text
    ? { text, side: unit.side, pieces: [unit.id], rule: cited(game, changed[0]?.name ?? '', 'markers') }
    : null;
}

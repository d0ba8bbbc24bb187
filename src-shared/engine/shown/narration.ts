import type { LogLine } from '../../core/rules/narration';
import type { SideId } from '../../core/side';
import { counted, listed, sentenceCase } from '../../core/words';
import { narrateRuling } from '../../kit/bodies/outcome';
import { campOf, findUnit, unitOf } from '../../kit/forces';
import { narrateTurns } from '../../kit/whole-turns';
import { distance } from '../../space/pose';
import { allThatRolls, proceduresOf, type Procedure, type RollRule, type WrittenGame } from '../file/game';
import { paragraphOn, takesTurnsByUnit } from '../rules/offers';
import type { Referee } from '../rules/referee';
import { OWN_PLUS, TOO_MANY } from '../rules/resolve';
import type { Effect, Event, Rolled, State, Told, Unit } from '../rules/state';
import { amountInWords, fixedValue } from './formula-words';

export const NOBODY_ACTED = 'No unit acted in the whole battle, so the rules may leave them nothing to do.';

function rounded(value: number): string {
  return String(Math.round(value * 100) / 100).replace('-', '−');
}

/** "hits 2 (cover), saved 0". */
function rollsInWords({ rolls: rules }: Procedure, { rolls, values }: Rolled): string {
  const told = rules.map((rule, at) => {
    const named = (rolls[at]?.modifiers ?? []).filter(({ reason }) =>
      rule.modifiers.some(({ name }) => name === reason),
    );
    const symbols = (rolls[at]?.faces ?? []).flatMap((face) => rule.die?.faces[face - 1] ?? []);
    const shown = [...Map.groupBy(symbols, String)].map(([symbol, { length }]) => `${length} ${symbol}`);
    const gave = rule.die ? ` shows ${listed(shown) || 'nothing'}` : ` ${rounded(values[at] ?? 0)}`;
    return `${rule.name}${gave}${named.length > 0 ? ` (${named.map(({ reason }) => reason).join(', ')})` : ''}`;
  });
  return told.join(', ');
}

function isNothing(unit: Unit | undefined, effect: Effect | undefined): boolean {
  if (!unit || !effect) return true;
  const marks =
    effect.gets.some((it) => !unit.markers.includes(it)) ||
    effect.clears.some((it) => unit.markers.includes(it));
  return effect.loses + effect.retreats + effect.takes.length === 0 && !marks && !effect.chooses;
}

function lineOn(
  rule: Procedure & { kind: 'attack' | 'self' | 'test' },
  event: Rolled & { told: Told },
  unit: Unit,
  target: Unit | undefined,
  deed: string,
): LogLine {
  const nothing = isNothing(unit, event.told.unit) && isNothing(target, event.told.target);
  const about = event.line === null ? '' : rule.results[event.line]?.about;
  const sentences = [rollsInWords(rule, event), nothing ? 'no effect' : '']
    .filter(Boolean)
    .map((it) => `${sentenceCase(it)}.`);
  return {
    text: [`${unit.name}: ${deed}.`, ...sentences, about].filter(Boolean).join(' '),
    side: unit.side,
    pieces: target ? [unit.id, target.id] : [unit.id],
    rolls: event.rolls,
    rule: paragraphOn(rule),
  };
}

/** A unit's name may be singular or plural, and an action's may be a verb or a noun, so no line makes them agree. */
export function narrate(referee: Referee, event: Event, before: State): LogLine | null {
  const { game } = referee;
  const ground = referee.groundOf(before.table);
  const army = (side: SideId): string => campOf(before, side).side.name;
  const about = (id: string, says: string, rule: string): LogLine => {
    const { name, side } = unitOf(before, id);
    return { text: `${name}: ${says}`, side, pieces: [id], rule };
  };
  const gone = (id: string, to: Unit | { x: number; y: number }): string => {
    const unit = unitOf(before, id);
    return ground.lengthInWords(
      before.table.grid ? ground.distance(unit, { ...unit, ...to }) : distance(unit, to),
    );
  };
  switch (event.type) {
    case 'rolledOff':
      return narrateTurns(event, before);
    case 'turnBegan':
      return { text: `Turn ${event.turn}`, heading: true };
    case 'playPassed': {
      const { side, drawn, stage } = event;
      if (drawn && side === null)
        return {
          text: `The stop is drawn, which ends the ${game.phases.length > 1 ? 'phase' : 'turn'}.`,
          rule: 'turn',
        };
      if (
        side === null ||
        (takesTurnsByUnit(referee) && !drawn) ||
        (stage === 0 && game.order.kind === 'points')
      )
        return null;
      const phase = game.phases.length > 1 ? `: ${game.phases[stage]?.name.toLowerCase()}` : '';
      return {
        text: drawn ? `A chit for ${army(side)} is drawn.` : `${army(side)} to play${phase}.`,
        side,
        rule: 'turn',
        routine: true,
      };
    }
    case 'pointsRolled':
      return {
        text: `${army(event.side)} may act with ${counted(event.points, 'unit')}.`,
        side: event.side,
        rolls: event.roll.faces.length > 0 ? [event.roll] : [],
        rule: 'turn',
      };
    case 'activationRolled':
      return {
        ...about(
          event.unit,
          event.passed ? 'activated.' : 'the roll fails, which ends the side’s turn.',
          'turn',
        ),
        rolls: [event.roll],
        routine: event.passed,
      };
    case 'unitMoved': {
      const action = game.actions.find(({ name }) => name === event.action);
      const way =
        distance(unitOf(before, event.unit), event.to) < 0.05 ? 'on the spot' : gone(event.unit, event.to);
      return about(
        event.unit,
        `${event.action} ${way}${event.leftTable ? ', and off the table' : ''}.`,
        action ? paragraphOn(action) : 'turn',
      );
    }
    case 'actionTaken':
    case 'testTaken': {
      const isTest = event.type === 'testTaken';
      const name = isTest ? event.test : event.action;
      const rule = proceduresOf(game).find((it) => it.name === name && (it.kind === 'test') === isTest);
      const target = isTest ? undefined : findUnit(before, event.target ?? '');
      return rule
        ? lineOn(
            rule,
            event,
            unitOf(before, event.unit),
            target,
            isTest
              ? `${name} test`
              : !target
                ? name
                : event.cause === 'area'
                  ? `${name} also strikes ${target.name}`
                  : `${name} against ${target.name}`,
          )
        : null;
    }
    case 'attemptMade': {
      const { unit, action, failure, rolls } = event;
      const says = failure
        ? `“${action}” fails${failure === 'turn' ? ', which ends the side’s turn' : ''}.`
        : `the roll for “${action}” is passed.`;
      return { ...about(unit, says, paragraphOn(referee.actionNamed(action))), rolls, routine: !failure };
    }
    case 'actionBalked':
      return about(
        event.unit,
        `“${event.action}” can no longer be done.`,
        paragraphOn(referee.actionNamed(event.action)),
      );
    case 'unitReacted':
      return about(
        event.unit,
        `${event.reaction}, in answer to ${unitOf(before, event.enemy).name}.`,
        'reactions',
      );
    case 'resultChosen':
      return about(event.unit, `the choice is “${event.choice}”.`, 'troops');
    case 'meleeEnded': {
      const [first, second] = event.scores.toSorted((a, b) => b.score - a.score);
      const verdict = event.margin > 0 ? `goes to ${army(first?.side ?? '')}` : 'is drawn';
      return {
        text: `The melee ${verdict}, ${first?.score} to ${second?.score}.`,
        pieces: event.units,
        rule: 'melee',
      };
    }
    case 'unitBoarded':
      return about(
        event.unit,
        `aboard ${unitOf(before, event.carrier).name}.`,
        paragraphOn(referee.actionNamed(event.action)),
      );
    case 'carrierUnloaded':
      return about(event.unit, `${event.action}.`, paragraphOn(referee.actionNamed(event.action)));
    case 'unitPutDown':
      return about(event.unit, event.leftTable ? 'carried off the table.' : 'on foot again.', 'troops');
    case 'packShuffled':
      return { text: 'The pack is shuffled.', rule: 'cards', routine: true };
    case 'cardPlayed':
      return { text: `${army(event.side)} play ${event.card}.`, side: event.side, rule: 'cards' };
    case 'strengthLost': {
      const left = unitOf(before, event.unit).strength - event.amount;
      return left > 0 ? about(event.unit, `${event.amount} strength lost, ${left} left.`, 'troops') : null;
    }
    case 'unitLost':
      return event.cause === 'removed'
        ? about(event.unit, 'taken off by the umpire.', 'umpire')
        : about(event.unit, 'destroyed!', 'troops');
    case 'markersChanged': {
      const { markers } = unitOf(before, event.unit);
      const [got, cleared] = [
        event.markers.filter((it) => !markers.includes(it)),
        markers.filter((it) => !event.markers.includes(it)),
      ];
      return about(
        event.unit,
        `${[got.length > 0 && `now ${listed(got)}`, cleared.length > 0 && `no longer ${listed(cleared, 'or')}`].filter(Boolean).join(', and ')}.`,
        'markers',
      );
    }
    case 'unitRetreated': {
      const blocked =
        event.short >= event.wanted
          ? 'no room to retreat.'
          : `driven back ${gone(event.unit, event.to)}, with no room for more.`;
      return about(
        event.unit,
        event.short > 0 ? blocked : `driven back ${ground.lengthInWords(event.wanted)}.`,
        'retreats',
      );
    }
    case 'unitArrived':
      return about(event.unit, 'arrived on the field.', 'deployment');
    case 'battleEnded': {
      const line = narrateRuling(event, before);
      return before.anyActed ? line : { ...line, text: `${line.text} ${NOBODY_ACTED}` };
    }
    case 'heroFell':
    case 'unitRuled':
      return narrateRuling(event, before);
    case 'unitsDeployed':
    case 'sideFinished':
    case 'unitActivated':
    case 'unitFinished':
    case 'tasksSet':
    case 'cardDrawn':
    case 'turnEnded':
      return null;
  }
}

export function labelsOf(game: WrittenGame): Record<string, string> {
  const ofRoll = (roll: RollRule, name: string): [string, string][] => [
    [roll.test, name],
    [`${roll.test}.${OWN_PLUS}`, fixedValue(roll.plus) === null ? amountInWords(game, roll.plus) : 'always'],
    ...roll.modifiers.map(({ name: reason }): [string, string] => [reason, reason]),
  ];
  const { order } = game;
  return Object.fromEntries([
    ...allThatRolls(game).flatMap(({ name, rolls }) =>
      rolls.flatMap((roll) => ofRoll(roll, `${name}: ${roll.name}`)),
    ),
    ...('roll' in order
      ? ofRoll(order.roll, order.kind === 'points' ? 'units that may act' : 'activation')
      : []),
    [`${game.id}.roll-off`, 'roll-off'],
    [TOO_MANY, 'past the most dice in one roll'],
  ]);
}

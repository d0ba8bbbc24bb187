import type { LogLine } from '../../core/rules/narration';
import type { SideId } from '../../core/side';
import { total } from '../../core/totals';
import { counted, listed } from '../../core/words';
import { narrateRuling } from '../../kit/bodies/outcome';
import { campOf, unitOf } from '../../kit/forces';
import { moveInWords } from '../../kit/march/words';
import { foesOf } from '../../kit/melee';
import { meleeSummary } from '../../kit/melee-summary';
import { narrateTurns } from '../../kit/whole-turns';
import { distance } from '../../space/pose';
import { paragraphOn, takesTurnsByUnit } from '../rules/offers';
import type { Referee } from '../rules/referee';
import type { Event, State, Unit } from '../rules/state';
import {
  lineOnAction,
  lineOnBlows,
  lineOnMarkers,
  lineOnTest,
  lossCauseInWords,
  lossInWords,
} from './result-lines';

export const NOBODY_ACTED = 'No unit acted in the whole battle, so the rules may leave them nothing to do.';

const ENDS: Record<'destroyed' | 'routed' | 'removed', [says: string, rule: string, sentence: string]> = {
  destroyed: ['destroyed!', 'troops', 'are destroyed!'],
  routed: ['routed!', 'morale', 'break and run!'],
  removed: ['taken off by the umpire.', 'umpire', 'are taken off by the umpire.'],
};

/** Unless the game says that its units' names are plural, no line makes a verb agree with one. */
export function narrate(referee: Referee, event: Event, before: State): LogLine | null {
  const { game } = referee;
  const ground = referee.groundOf(before.table);
  const army = (side: SideId): string => campOf(before, side).side.name;
  const { plural } = game.wording;
  /** `sentence` is for a plural name. */
  const about = (id: string, says: string, rule: string, sentence?: string): LogLine => {
    const { name, side } = unitOf(before, id);
    return {
      text: plural && sentence ? `${name} ${sentence}` : `${name}: ${says}`,
      side,
      pieces: [id],
      rule,
    };
  };
  const doing = (id: string, says: string, rule: string): LogLine => about(id, says, rule, says);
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
      return {
        text: `Turn ${event.turn}${event.side === undefined ? '' : `, ${army(event.side)}`}`,
        heading: true,
      };
    case 'initiativeRolled': {
      const { rolls, winner } = event;
      return winner === null
        ? { text: 'The initiative is tied: roll again.', rolls, rule: 'initiative' }
        : { text: `${army(winner)} win the initiative.`, side: winner, rolls, rule: 'initiative' };
    }
    case 'orderChosen': {
      const { side, first } = event;
      return {
        text: `${army(side)} choose to move ${first === side ? 'first' : 'second'}.`,
        side,
        rule: 'initiative',
      };
    }
    case 'unitMoved': {
      const line = doing(event.unit, ...moveInWords(event, before));
      return event.charge ? { ...line, pieces: [event.unit, event.charge.enemy] } : line;
    }
    case 'unitDriven': {
      const { unit, to, drive } = event;
      const [task] = before.tasks;
      if (drive === 'followed') {
        const [caught] = foesOf(before, { ...unitOf(before, unit), ...to });
        return doing(
          unit,
          caught ? `press on into ${caught.name}.` : `follow up ${gone(unit, to)}.`,
          'follow-up',
        );
      }
      // The line on its own action has told of this already.
      return task?.kind === 'deed' && task.deed.unit === unit
        ? null
        : doing(unit, `give ground ${gone(unit, to)}.`, 'retreats');
    }
    case 'chargeMet':
      return doing(event.unit, `stand to meet ${unitOf(before, event.enemy).name}.`, 'reactions');
    case 'playPassed': {
      const { side, drawn, stage } = event;
      if (drawn && side === null)
        return {
          text: `The stop is drawn, which ends the ${game.phases.length > 1 ? 'phase' : 'turn'}.`,
          rule: 'turn',
        };
      if (
        side === null ||
        game.phases[stage]?.says ||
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
    case 'unitRepositioned': {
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
      return lineOnAction(referee, event, before);
    case 'blowsStruck':
      return lineOnBlows(referee, event, before);
    case 'testTaken':
      return lineOnTest(referee, event, before);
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
      // An action that has words of its own says it all.
      return game.reactions.some(({ name, action }) => name === event.reaction && action.says !== null)
        ? null
        : about(
            event.unit,
            `${event.reaction}, in answer to ${unitOf(before, event.enemy).name}.`,
            'reactions',
          );
    case 'resultChosen':
      return about(event.unit, `the choice is “${event.choice}”.`, 'troops');
    case 'meleeEnded': {
      const [first, second] = event.scores.toSorted((a, b) => b.score - a.score);
      if (!first) return null;
      const verdict = event.beaten.length > 0 ? `goes to ${army(first?.side ?? '')}` : 'is drawn';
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
      // A volley's own line tells of its target's losses.
      if (left <= 0 || before.aims.some(({ unit }) => unit === event.by)) return null;
      const [lost, how] = [lossInWords(game, event.amount), lossCauseInWords(game, event)];
      const line = about(event.unit, `${lost} lost${how}, ${left} left.`, 'troops', `lose ${lost}${how}.`);
      return { ...line, minor: how === '' };
    }
    case 'unitLost':
      return about(event.unit, ...ENDS[event.cause]);
    case 'markersChanged':
      return lineOnMarkers(game, unitOf(before, event.unit), event.markers);
    case 'unitRetreated': {
      const { unit, to, wanted, short, fled } = event;
      if (short > 0 && wanted - short < 0.1)
        return about(unit, 'no room to retreat.', 'retreats', 'have nowhere to go.');
      const way =
        short > 0 ? `${gone(unit, to)}, with no room for more.` : `${ground.lengthInWords(wanted)}.`;
      return fled
        ? about(unit, `put to flight ${way}`, 'retreats', `turn and run ${way}`)
        : about(unit, `driven back ${way}`, 'retreats', `fall back ${way}`);
    }
    case 'unitArrived':
      return about(event.unit, 'arrived on the field.', 'reinforcements', 'arrive on the field.');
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
    case 'attackLeft':
    case 'tasksSet':
    case 'targetsChosen':
    case 'chargeBalked':
    case 'formationChanged':
    case 'countersChanged':
    case 'cardDrawn':
    case 'turnEnded':
      return null;
  }
}

/** A round of melee in one line. Where scores decide it, the line that gives them follows, so this one names no winner. */
export function summarize({ game }: Referee, events: readonly Event[], before: State): LogLine | null {
  const end = events.find((event) => event.type === 'meleeEnded');
  if (!end) return null;
  const strokes = events
    .flatMap((event) => (event.type === 'blowsStruck' ? event.blows : []))
    .flatMap(({ unit, target, told }) => [
      { unit, target: target ?? unit, harm: told.target?.loses ?? 0 },
      { unit: target ?? unit, target: unit, harm: told.unit?.loses ?? 0 },
    ]);
  if (end.scores.length === 0) return meleeSummary(before, strokes, () => !game.wording.plural);
  const names = listed(end.units.map((id) => unitOf(before, id).name));
  const lost = total(strokes, ({ harm }) => harm);
  const text = `A melee of ${names}, with ${lost > 0 ? lossInWords(game, lost) : 'nothing'} lost.`;
  return { text, pieces: end.units, rule: 'melee' };
}

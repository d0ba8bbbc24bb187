import type { Roll } from '../../core/dice/roll';
import type { LogLine } from '../../core/rules/narration';
import type { SideId } from '../../core/side';
import { counted, inches, listed } from '../../core/words';
import { verdictInWords } from '../../kit/briefing';
import { moveInWords } from '../../kit/march/words';
import { distance } from '../../space/pose';
import type { Event, StandsLost } from './rules/events';
import { campOf, unitOf, type State } from './rules/state';

const CAUSE_RULES = { shooting: 'shooting', melee: 'melee', blocked: 'morale', trampled: 'elephants' };

function hits(count: number): string {
  return count === 0 ? 'no hits' : counted(count, 'hit');
}

function lossInWords({ stands, cause, hits: over }: StandsLost): string {
  const lost = counted(stands, 'stand');
  if (cause === 'blocked') return `have nowhere to go, and lose ${lost} in the crush.`;
  if (cause !== 'shooting') return `lose ${lost}.`;
  if (stands === 0) return 'flinch under the missiles: a stand is out of action this turn.';
  return `lose ${lost} to missiles${over > 0 ? ', and another is out of action this turn' : ''}.`;
}

/** Units and armies take plural verbs, as in "the Guard advance". */
export function narrate(event: Event, before: State): LogLine | null {
  const name = (id: string | null | undefined): string => unitOf(before, id ?? '').name;
  const army = (side: SideId): string => campOf(before, side).side.name;
  const about = (id: string, says: string, rule: string, ...rolls: Roll[]): LogLine => {
    const line = { text: `${name(id)} ${says}`, side: unitOf(before, id).side, pieces: [id], rule };
    return rolls.length > 0 ? { ...line, rolls } : line;
  };

  switch (event.type) {
    case 'turnBegan':
      return { text: `Turn ${event.turn}`, heading: true };
    case 'unitArrived':
      return about(event.unit, 'arrive on the field.', 'reinforcements');
    case 'initiativeRolled': {
      const { rolls, winner } = event;
      if (winner === null) return { text: 'The initiative is tied: roll again.', rolls, rule: 'initiative' };
      return { text: `${army(winner)} win the initiative.`, side: winner, rolls, rule: 'initiative' };
    }
    case 'orderChosen': {
      const text = `${army(event.side)} choose to move ${event.first === event.side ? 'first' : 'second'}.`;
      return { text, side: event.side, rule: 'initiative' };
    }
    case 'volleyShot': {
      const scored = event.rolls.reduce((sum, roll) => sum + roll.total, 0);
      const text = `${listed(event.by.map(name))} shoot at ${name(event.target)}: ${hits(scored)}.`;
      const { side } = unitOf(before, event.by[0] ?? event.target);
      return { text, side, pieces: [...event.by, event.target], rolls: event.rolls, rule: 'shooting' };
    }
    case 'unitMoved': {
      const line = about(event.unit, ...moveInWords(event, before));
      return event.charge ? { ...line, pieces: [event.unit, event.charge.enemy] } : line;
    }
    case 'chargeReceived':
      return about(event.unit, `stand to meet ${name(event.charger)}.`, 'skirmishers');
    case 'unitEvaded':
      return about(event.unit, `slip away from ${name(event.charger)}.`, 'skirmishers');
    case 'pilumThrown':
      return about(
        event.unit,
        `hurl their pila at ${name(event.target)}: ${hits(event.roll.total)}.`,
        'pilum',
        event.roll,
      );
    case 'blowsStruck': {
      const { rolls, first } = event;
      const blows = rolls.map(
        (roll) => `${name(roll.roller)} score ${hits(roll.total)} on ${name(roll.target)}`,
      );
      const pieces = [...new Set(rolls.flatMap((roll) => [roll.roller ?? [], roll.target ?? []].flat()))];
      const text = `${first ? 'The long spears strike first. ' : ''}${blows.join('; ')}.`;
      return { text, pieces, rolls, rule: first ? 'long-spears' : 'melee' };
    }
    case 'standsLost':
      return about(event.unit, lossInWords(event), CAUSE_RULES[event.cause]);
    case 'unitLost':
      if (event.cause === 'removed') return about(event.unit, 'are taken off by the umpire.', 'umpire');
      if (event.cause === 'fled') return about(event.unit, 'flee the field!', 'morale');
      return about(event.unit, 'are cut down to the last!', 'victory');
    case 'heroFell':
      return { ...about(event.unit, '', 'heroes'), text: `${unitOf(before, event.unit).hero?.name} falls!` };
    case 'moraleTested': {
      const breaks = event.facingAway ? 'lose their nerve!' : 'waver.';
      const line = about(
        event.unit,
        event.inches === 0 ? 'are beaten, but stand firm.' : breaks,
        'morale',
        event.roll,
      );
      if (!event.reroll) return line;
      return {
        ...line,
        text: `${unitOf(before, event.unit).hero?.name} calls on his men. ${line.text}`,
        rule: 'heroes',
      };
    }
    case 'unitRetreated': {
      const gone = distance(unitOf(before, event.unit), event.to);
      if (gone < 0.05) return about(event.unit, 'try to give ground.', 'morale');
      const how = event.facingAway
        ? `turn and run ${inches(gone)}.`
        : `fall back ${inches(gone)}, still facing the enemy.`;
      return about(event.unit, how, 'morale');
    }
    case 'ranAmok':
      return about(event.unit, 'run amok!', 'elephants', event.roll);
    case 'unitTrampled':
      return about(
        event.by,
        `crash into ${name(event.unit)}: ${hits(event.roll.total)}.`,
        'elephants',
        event.roll,
      );
    case 'followedUp':
      return about(
        event.unit,
        event.caught ? `press on into ${name(event.enemy)}.` : 'follow up.',
        'follow-up',
      );
    case 'battleEnded':
      return { text: verdictInWords(before, event.verdict), heading: true, rule: 'victory' };
    case 'unitPlaced':
      return about(event.unit, 'are placed by the umpire.', 'umpire');
    case 'strengthSet':
      return about(event.unit, `are set to ${counted(event.stands, 'stand')} by the umpire.`, 'umpire');
    case 'unitAdded':
      return {
        text: `${event.unit.name} join ${army(event.unit.side)}.`,
        side: event.unit.side,
        pieces: [event.unit.id],
        rule: 'umpire',
      };
    case 'unitChanged': {
      const { unit, condition } = event;
      const change = condition
        ? `${condition.on ? 'marked' : 'no longer marked'} "${condition.label.toLowerCase()}"`
        : `changed${unit.name === name(unit.id) ? '' : ` into ${unit.name}`}`;
      return about(unit.id, `are ${change}, by the umpire's ruling.`, 'umpire');
    }
    case 'unitsDeployed':
    case 'sideFinished':
    case 'phaseBegan':
    case 'targetsChosen':
    case 'skirmishersCharged':
    case 'chargeBalked':
    case 'meleeDecided':
    case 'moraleAccepted':
    case 'choicesRepaired':
      return null;
  }
}

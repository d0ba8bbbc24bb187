import type { LogLine } from '../../core/rules/narration';
import { listed } from '../../core/words';
import { verdictInWords } from '../../kit/briefing';
import { campOf, findUnit, isFighting, unitOf } from '../../kit/forces';
import { meleeSummary } from '../../kit/melee-summary';
import type { Event } from './rules/events';
import { isRegiment } from './rules/profiles';
import type { State } from './rules/state';
import { doing, nameOf, orderInWords, withSmallArticles } from './turn/words';
import { aboutUnit, type About } from './unit-narration';

function moving(before: State, { marches, move }: About<'regimentsMoved'>): string {
  const units = marches.map(({ unit }) => unitOf(before, unit));
  if (move === 1 && new Set(units.map(({ side }) => side)).size > 1) return 'Both sides move.';
  const [only, another] = units;
  const [many, one] = move === 1 ? ['move', 'moves'] : ['press on', 'presses on'];
  return only && !another
    ? `${doing(only, many, one)}.`
    : `${listed(units.map(({ name }) => name))} ${many}.`;
}

const RULINGS: Record<About<'unitRuled'>['ruling'], string> = {
  placed: 'moves',
  added: 'adds',
  changed: 'changes',
  strength: 'sets the Vigor of',
  condition: 'changes the state of',
};

function lineOf(event: Event, before: State): LogLine | null {
  const army = (side: string): string => campOf(before, side).side.name;
  switch (event.type) {
    case 'turnBegan':
      return { text: `Turn ${event.turn}`, heading: true };
    case 'rolledOff': {
      const text =
        event.winner === null ? 'The roll-off is tied.' : `${army(event.winner)} win the roll-off.`;
      return { text, rolls: event.rolls, rule: 'turn', ...(event.winner !== null && { side: event.winner }) };
    }
    case 'ordersDeclared': {
      const orders = event.commands.map(
        ({ unit, order }) => `${nameOf(before, unit)}: ${orderInWords(before, order)}`,
      );
      const text = `${army(event.side)} ${event.revealed ? 'reveal' : 'declare'} their orders. ${orders.join('; ')}.`;
      return orders.length > 0
        ? { text, side: event.side, pieces: event.commands.map(({ unit }) => unit), rule: 'orders' }
        : null;
    }
    case 'regimentsMoved': {
      const pieces = event.marches.map(({ unit }) => unit);
      return { text: moving(before, event), pieces, rule: 'movement' };
    }
    case 'meleeDecided': {
      const [worse, better] = Object.entries(event.taken).sort(([, a], [, b]) => b - a);
      const left = event.units.map((id) => unitOf(before, id)).filter(isFighting);
      // Where one side has been wiped out, the score decides nothing.
      if (!worse || !better || new Set(left.map(({ side }) => side)).size < 2) return null;
      const text =
        worse[1] === better[1]
          ? `The melee is drawn, ${worse[1]} all.`
          : `${army(better[0])} win the melee by ${worse[1]} to ${better[1]}.`;
      return { text, pieces: event.units, rule: 'morale', minor: true };
    }
    case 'battleEnded':
      return { text: verdictInWords(before, event.verdict), rule: 'victory' };
    case 'unitRuled': {
      const { id, side, name, vigor } = event.unit;
      const text = `The umpire ${RULINGS[event.ruling]} ${findUnit(before, id)?.name ?? name}${event.ruling === 'strength' ? ` to ${vigor}` : ''}.`;
      return { text, side, pieces: [id], rule: 'umpire' };
    }
    case 'unitsDeployed':
    case 'sideFinished':
    case 'phaseBegan':
    case 'taskDone':
    case 'ordersPlotted':
    case 'counterDeclined':
      return null;
    default: {
      const unit = unitOf(before, event.unit);
      const line = aboutUnit(event, unit, before);
      if (!line) return null;
      const others =
        'targets' in event
          ? event.targets
          : 'target' in event
            ? [event.target]
            : 'enemy' in event
              ? [event.enemy]
              : [];
      const rolls = 'roll' in event && event.roll ? { rolls: [event.roll] } : {};
      return {
        text: line[0],
        rule: line[1],
        side: unit.side,
        pieces: [unit.id, ...others],
        ...rolls,
        ...line[2],
      };
    }
  }
}

export function summarize(events: readonly Event[], before: State): LogLine | null {
  // Damage counts only up to the Vigor that was left, as it does when the melee is decided.
  const vigor = new Map(before.units.map((unit) => [unit.id, unit.vigor]));
  const strokes = events
    .filter((event) => event.type === 'blowsStruck')
    .map(({ unit, target, damage, byHero }) => {
      const left = vigor.get(target) ?? 0;
      vigor.set(target, Math.max(0, left - damage));
      return { unit, target, harm: Math.min(damage, left), hero: byHero ? nameOf(before, unit) : undefined };
    });
  const line = meleeSummary(before, strokes, (id) => !isRegiment(unitOf(before, id).profile));
  return line && { ...line, text: withSmallArticles(line.text) };
}

export function narrate(event: Event, before: State): LogLine | null {
  const line = lineOf(event, before);
  return line && { ...line, text: withSmallArticles(line.text) };
}

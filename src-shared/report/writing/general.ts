// A battle against the enemy general, turn by turn. Until it is over, it has none of his secrets.
import type { Story } from '../../core/story';
import { counted, listed, sentenceCase } from '../../core/words';
import { called } from '../../general/mind/situation';
import { missionInWords } from '../../general/missions';
import type { Battle } from '../../general/record/entries';
import { historyOf, stateOf } from '../../general/record/state';
import { lineInWords, linesOf } from '../../general/shown/pages';
import { planShapes, stillOf } from '../../general/shown/picture';
import { revelationOf, type Revelation } from '../../general/shown/revelation';
import {
  commanderInWords,
  resultInWords,
  STATUS_WORDS,
  turnPart,
  viewOf,
  type BattleView,
} from '../../general/shown/view';
import { dayInWords, grid, heading, paragraph, paragraphs, told, type Block, type Report } from '../article';

export interface GeneralSource {
  kind: 'general';
  name: string;
  /** As each turn ended, from the deployment on. */
  turns: BattleView[];
  revelation: Revelation | null;
  retaken: number;
  stories: Record<string, Story>;
}

export function generalSourceOf(name: string, battle: Battle, stories: Record<string, Story>): GeneralSource {
  const revelation = stateOf(battle).ending && revelationOf(battle);
  return {
    kind: 'general',
    name,
    turns: historyOf(battle).map(viewOf),
    revelation,
    retaken: battle.retaken,
    stories,
  };
}

function lossesBetween(before: BattleView, after: BattleView): string {
  const changes = after.units.flatMap((unit, at) => {
    const was = before.units[at] ?? unit;
    if (unit.status !== was.status && unit.status !== 'seen')
      return [`${called(unit)} (${STATUS_WORDS[unit.status].toLowerCase()})`];
    return unit.strength < was.strength ? [`${was.strength - unit.strength} from ${called(unit)}`] : [];
  });
  return changes.length > 0 ? `The turn’s toll was ${listed(changes)}.` : '';
}

function turnBlocks(
  view: BattleView,
  before: BattleView | undefined,
  stories: GeneralSource['stories'],
): Block[] {
  const part = turnPart(view.turn);
  const title = before ? `Turn ${view.turn}` : 'The deployment';
  const lines = linesOf(view);
  const orders = lines.flatMap((line) =>
    'lead' in line ? [[line.lead, `${sentenceCase(line.words)}.`]] : [],
  );
  const news = before ? lines.filter((line) => !('lead' in line)).map(lineInWords) : [];
  return [
    heading(part, title),
    ...paragraph(`${part}-news`, ...news),
    ...grid(part, ['Unit', 'His order'], orders),
    ...paragraph(`${part}-toll`, ...view.notes, before && lossesBetween(before, view)),
    {
      kind: 'figure',
      key: `turn-${view.turn}`,
      caption: before ? `${title}: how it ended` : 'As the battle began',
      draw: () => stillOf(view),
    },
    ...(before ? told(stories[part], part) : []),
  ];
}

function planBlocks(revelation: Revelation): Block[] {
  return [
    heading('plan', 'His plan'),
    ...paragraphs('plan', revelation.lines),
    {
      kind: 'figure',
      key: 'plan',
      caption: revelation.title,
      draw: () => stillOf(revelation.start, planShapes(revelation)),
    },
  ];
}

export function generalArticle({ name, turns, revelation, retaken, stories }: GeneralSource): Report {
  const end = turns.at(-1);
  if (!end) throw new Error('A battle has no deployment');
  const result = end.ending
    ? `${resultInWords(end)}, after ${counted(end.turn, 'turn')}.`
    : 'It is not over yet.';
  const undos =
    retaken > 0 ? `Something was taken back after it had been seen, ${counted(retaken, 'time')} in all.` : '';
  const tally = end.units.map(({ name: unit, army, fullStrength, strength, status }) => [
    unit,
    army === 'mine' ? 'Yours' : 'His',
    fullStrength,
    fullStrength - strength,
    STATUS_WORDS[status],
  ]);
  return {
    title: name,
    subtitle: ['Battle report', 'On a real table', dayInWords(stories['']?.date)].filter(Boolean).join(' · '),
    blocks: [
      ...paragraph('enemy', `The enemy was led by ${commanderInWords(end)}.`, missionInWords(end)),
      ...paragraph('lead', result, undos),
      ...told(stories[''], ''),
      ...turns.flatMap((view, at) => turnBlocks(view, turns[at - 1], stories)),
      ...(revelation ? planBlocks(revelation) : []),
      heading('tally', 'The tally'),
      ...grid('tally', ['Unit', 'Army', 'Began with', 'Lost', 'At the end'], tally),
    ],
    appendix: [],
    moments: turns.map((view) => ({
      at: view.turn,
      caption: view.turn === 0 ? 'As the battle began' : `Turn ${view.turn}`,
      draw: () => stillOf(view),
    })),
  };
}

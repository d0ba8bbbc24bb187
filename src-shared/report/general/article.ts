// A battle against the enemy general, in the player's own voice. Until it is over, it has none of his secrets.
import type { Story } from '../../core/story';
import { counted, sentenceCase } from '../../core/words';
import { missionInWords } from '../../general/missions';
import type { Battle } from '../../general/record/entries';
import { historyOf, stateOf } from '../../general/record/state';
import type { ArmyId } from '../../general/setup';
import { lineInWords, linesOf } from '../../general/shown/pages';
import { planShapes, stillOf } from '../../general/shown/picture';
import { revelationOf, type Revelation } from '../../general/shown/revelation';
import { commanderInWords, STATUS_WORDS, turnPart, viewOf, type BattleView } from '../../general/shown/view';
import {
  dayInWords,
  grid,
  heading,
  paragraph,
  paragraphs,
  section,
  subheading,
  told,
  type Block,
  type Report,
} from '../article';
import { inParagraphs } from '../telling/log';
import { number, several, Voice } from '../telling/phrases';
import { inFirstPerson, turnInWords } from './turn';

const LINES_OF_PLAN = 5;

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

/** All that he said in one turn, for the appendix. */
function orderBlocks(view: BattleView): Block[] {
  const key = `orders-${view.turn}`;
  const lines = linesOf(view);
  const orders = lines.flatMap((line) =>
    'lead' in line ? [[line.lead, `${sentenceCase(line.words)}.`]] : [],
  );
  const news = view.turn > 0 ? lines.filter((line) => !('lead' in line)).map(lineInWords) : [];
  return [
    subheading(key, view.turn > 0 ? `Turn ${view.turn}` : 'The deployment'),
    ...paragraph(key, ...news, ...view.notes),
    ...grid(key, ['Unit', 'His order'], orders),
  ];
}

function mapOf(view: BattleView): Block {
  return {
    kind: 'figure',
    key: `turn-${view.turn}`,
    caption: view.turn > 0 ? `Turn ${view.turn}: how it ended` : 'As the battle began',
    draw: () => stillOf(view),
  };
}

function deploymentBlocks(view: BattleView): Block[] {
  const count = (army: ArmyId): number =>
    view.units.filter((unit) => unit.army === army && unit.status === 'seen').length;
  const { length: blinds } = view.blinds;
  return section('deployment', 'The deployment', [
    ...paragraph(
      'deployment',
      `The enemy was led by ${commanderInWords(view)}.`,
      `The terms were: “${inFirstPerson(missionInWords(view))}”`,
      `I put ${several(count('mine'), 'unit')} on the table, and he showed ${several(count('enemy'), 'unit')}${blinds > 0 ? `, with ${several(blinds, 'blind')} that might be anything or nothing` : ''}.`,
    ),
    mapOf(view),
  ]);
}

/** A quiet turn has no map, unless it is the last. */
function turnBlocks({ turns, stories }: GeneralSource): Block[] {
  const voice = new Voice(turns[0]?.units.length ?? 0);
  return turns.flatMap((view, at) => {
    const [before, part] = [turns[at - 1], turnPart(view.turn)];
    if (!before) return deploymentBlocks(view);
    const { orders, losses } = turnInWords(view, before, voice);
    return section(part, `Turn ${view.turn}`, [
      ...paragraph(`${part}-news`, ...orders),
      ...paragraph(`${part}-toll`, ...losses),
      ...(losses.length > 0 || view === turns.at(-1) ? [mapOf(view)] : []),
      ...told(stories[part], part),
    ]);
  });
}

function planBlocks(revelation: Revelation): Block[] {
  const [intent = '', ...details] = revelation.lines;
  return [
    heading('plan', 'His plan'),
    ...paragraphs('plan', [inFirstPerson(intent), ...inParagraphs(details, LINES_OF_PLAN)]),
    {
      kind: 'figure',
      key: 'plan',
      caption: inFirstPerson(revelation.title),
      draw: () => stillOf(revelation.start, planShapes(revelation)),
    },
  ];
}

function resultInWords({ ending, commander, turn, units }: BattleView): string[] {
  if (!ending) return [`I am fighting ${commander}, and it is not over yet.`];
  const deed = { mine: 'beat', enemy: 'lost to', draw: 'drew with' }[ending.winner ?? 'draw'];
  const gone = (army: ArmyId): number =>
    units.filter((unit) => unit.army === army && ['destroyed', 'fled'].includes(unit.status)).length;
  return [
    `I ${deed} ${commander} ${turn > 0 ? `in ${several(turn, 'turn')}` : 'before a turn was played'}.`,
    gone('mine') + gone('enemy') > 0
      ? `It cost him ${several(gone('enemy'), 'unit')}, and me ${gone('mine') > 0 ? number(gone('mine')) : 'none'}.`
      : '',
  ];
}

export function generalArticle(source: GeneralSource): Report {
  const { name, turns, revelation, retaken, stories } = source;
  const end = turns.at(-1);
  if (!end) throw new Error('A battle has no deployment');
  const undos =
    retaken > 0 ? `Something was taken back after it had been seen, ${counted(retaken, 'time')} in all.` : '';
  const tally = end.units.map(({ name: unit, army, fullStrength, strength, status }) => [
    unit,
    army === 'mine' ? 'Mine' : 'His',
    fullStrength,
    fullStrength - strength,
    STATUS_WORDS[status],
  ]);
  return {
    title: name,
    subtitle: ['Battle report', 'On a real table', dayInWords(stories['']?.date)].filter(Boolean).join(' · '),
    blocks: [
      ...paragraph('lead', ...resultInWords(end), undos),
      ...told(stories[''], ''),
      ...turnBlocks(source),
      ...(revelation ? planBlocks(revelation) : []),
      heading('tally', 'The tally'),
      ...grid('tally', ['Unit', 'Army', 'Began with', 'Lost', 'At the end'], tally),
    ],
    appendix: section('orders', 'All his orders', turns.flatMap(orderBlocks)),
    moments: turns.map((view) => ({
      at: view.turn,
      caption: view.turn === 0 ? 'As the battle began' : `Turn ${view.turn}`,
      draw: () => stillOf(view),
    })),
  };
}

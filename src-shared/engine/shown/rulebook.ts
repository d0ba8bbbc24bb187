import { counted, listed, sentenceCase } from '../../core/words';
import { HOW_TO_CHARGE } from '../../kit/bodies/paragraphs';
import type { Paragraph } from '../../kit/rulebook';
import { label, OURS, tableFigure } from '../../kit/rulebook-diagram';
import type { ActionRule, PhaseRule, TerrainRule, TestRule, Troop, WrittenGame } from '../file/game';
import { pointsOf } from '../file/values';
import { paragraphOn } from '../rules/offers';
import type { Referee } from '../rules/referee';
import { figuresOf } from './figures';
import { amountInWords, conditionInWords, fixedValue } from './formula-words';
import { moreParagraphsOf } from './more-paragraphs';
import { prose, table } from './paragraph';
import { modifierInWords, resultInWords, rollInWords, useInWords } from './rule-words';

function groundParagraph(game: WrittenGame): Paragraph {
  const { grid, width, depth } = game.table;
  const diagonals =
    grid?.kind === 'squares'
      ? `Squares that meet at a corner are ${grid.diagonals ? '' : 'not '}adjacent.`
      : '';
  const size = grid
    ? `The table is ${grid.columns} ${grid.kind} across and ${grid.rows} deep.`
    : `The table is open ground, ${width}" across and ${depth}" deep.`;
  const measuring = grid
    ? 'A cell holds one unit. Distance is counted in cells, and units in adjacent cells are in contact, or beside each other.'
    : 'A unit’s middle moves in a straight line, and the unit may end facing any way. Distance is between nearest edges. Units that touch are in contact, and friends within 1" are beside each other.';
  const arcs = `Lines at 45° from a unit’s corners part its front, flanks and rear, and the attacker’s middle says which he is in.${grid ? ` A unit faces ${grid.kind === 'hexes' ? 'a corner of its hex' : 'a side of its square'}, and turns as it likes when it moves.` : ''}`;
  const marching = [
    'A unit is a block of stands, which keeps its shape as it loses them. It goes straight ahead, and pivots about its middle.',
    HOW_TO_CHARGE,
    'Lines at 45° from a unit’s corners part its front, flanks and rear. A unit in melee cannot move, but may turn on an enemy on its flank or rear if it has none in front.',
  ];
  return {
    id: 'ground',
    covers: ['movement', 'charges', 'flanks', 'melee'],
    title: 'The ground',
    text: prose(
      game.prose.ground,
      size,
      diagonals,
      game.facing ? 'Units have a front, flanks and a rear.' : '',
    ),
    gapFill: game.blocks
      ? prose(...marching)
      : prose(
          measuring,
          'A unit may pass through friends, and not through enemies.',
          game.facing ? arcs : '',
        ),
  };
}

export function troopInWords(game: WrittenGame, troop: Troop): string {
  const numbers = [['strength', troop.strength] as const, ...troop.numbers].flatMap(([name, value]) =>
    value === 0 ? [] : `${name} ${value}`,
  );
  const points = Math.round(10 * pointsOf(game, troop)) / 10;
  const nature = [...troop.tags, ...(points > 0 ? [counted(points, 'point')] : [])];
  const sentences = [numbers, nature]
    .filter(({ length }) => length > 0)
    .map((it) => `${sentenceCase(it.join(', '))}.`);
  return [...sentences, troop.about].join(' ').trim();
}

const MOST_PICTURED = 6;

function troopsParagraph(referee: Referee): Paragraph {
  const { game, stances } = referee;
  const pictured = game.troops.slice(0, MOST_PICTURED);
  const across = (index: number): number => (24 * (index + 0.5)) / pictured.length;
  return {
    id: 'troops',
    title: 'Troops',
    text: prose(game.prose.troops, 'A unit is destroyed when it has no strength left.'),
    ...(game.lists.profile.length === 0
      ? { options: ['troops'] }
      : {
          tables: table(
            'Troop types',
            game.troops.map((troop) => [troop.name, troopInWords(game, troop)]),
          ),
        }),
    figure: () => ({
      caption: 'The troops as they look on the table.',
      picture: tableFigure(
        pictured.map((troop, at) => [
          figuresOf(referee, stances.of(troop), false),
          { x: across(at), y: 4.4, facing: 0 },
          OURS,
        ]),
        pictured.flatMap(({ name }, at) => label(name.slice(0, 18), across(at), 7 + 1.3 * (at % 2))),
      ),
    }),
  };
}

const GOING_WORDS = {
  free: '',
  double: 'costs double to move in',
  stop: 'stops a unit that enters',
  closed: 'is closed to all',
};

/** "costs double to move in, and blocks sight". */
export function terrainInWords({ move, blocksSight, shelters, closedTo, tags }: TerrainRule): string {
  const effects = [
    GOING_WORDS[move],
    closedTo.length > 0 && `is closed to ${listed(closedTo)}`,
    blocksSight && 'blocks sight',
    tags.length > 0 && `counts as ${listed(tags)}${shelters ? ' for those close behind it' : ''}`,
  ];
  return listed(effects.filter((it): it is string => !!it)) || 'has no effect';
}

const MARCHING_SIGHT =
  'Slow ground counts while any of the line from the middle of its front to the middle of its rear is in it. Sight runs from the middle of a unit’s front, and 2" into or out of terrain that blocks it. Units that screen cut it too, unless either end stands higher.';

function terrainParagraph(game: WrittenGame): Paragraph {
  const sight = game.table.grid
    ? 'Sight runs from the middle of one cell to the middle of another, and only the cells between can block it.'
    : 'Sight runs from the middle of one unit to the middle of another. One sees 3" into or out of terrain that blocks it.';
  return {
    id: 'terrain',
    title: 'Terrain and sight',
    text: prose(
      game.prose.terrain,
      game.terrain.length > 0
        ? 'Terrain that is not listed does nothing.'
        : 'Terrain does nothing in this game.',
    ),
    gapFill:
      game.terrain.length > 0
        ? `A unit is in the terrain that its middle is in. ${game.blocks ? MARCHING_SIGHT : `${sight} A hill does not hide those on it, and units hide nothing.`}`
        : undefined,
    tables: table(
      'Terrain',
      game.terrain.map((rule) => [sentenceCase(rule.name), `It ${terrainInWords(rule)}.`, rule.about]),
    ),
  };
}

function orderInWords(game: WrittenGame): string {
  const { order } = game;
  switch (order.kind) {
    case 'sides':
      return `One side acts with all its units, and then the other.${order.apart ? ' Each side’s turn is a turn to itself.' : ''}`;
    case 'initiative':
      return 'In each turn the sides roll off, and the winner chooses who goes first. Both go through each phase before the next.';
    case 'units':
      return 'The sides take turns, a unit at a time, until every unit has acted.';
    case 'draw':
      return `A chit for each unit goes in a cup${order.stops > 0 ? `, with ${counted(order.stops, 'more that ends', 'more that end')} the turn` : ''}. The side whose chit is drawn picks a unit to act.`;
    case 'points':
      return fixedValue(order.roll.dice) === 0
        ? `Each side in turn acts with as many units as ${amountInWords(game, order.roll.plus)}.`
        : `Each side in turn rolls for how many of its units act. ${rollInWords(game, order.roll)}`;
    case 'test':
      return `Each side in turn calls on its units one by one. ${rollInWords(game, order.roll)} The unit acts if ${conditionInWords(game, order.passes)}. A failure ends its side’s turn.`;
  }
}

export function rollOffOf({ id, order }: WrittenGame): string {
  return `${id}.${order.kind === 'initiative' ? 'initiative' : 'roll-off'}`;
}

function phaseInWords({ kind, actions, tests }: PhaseRule): string {
  const choices = listed(
    actions.map(({ name }) => `“${name}”`),
    'or',
  );
  if (kind === 'orders') return `Units are given their orders: ${choices}.`;
  if (kind === 'volley')
    return `Each unit that can is aimed with ${choices}, and then all shoot. Tests wait until the last shot.`;
  if (kind === 'tests') return `Each unit takes the ${listed(tests)} test.`;
  return kind === 'melees' ? 'The melees are fought.' : 'Those who have been charged react.';
}

function turnParagraph(game: WrittenGame): Paragraph {
  const { order, phases } = game;
  const most = phases[0]?.most ?? 1;
  const byUnit = order.kind === 'units' || order.kind === 'draw';
  const isBesideMarch = phases.some(
    ({ actions }) => actions.length > 1 && actions.some(({ kind }) => kind === 'march'),
  );
  const acting =
    phases.length > 1
      ? `The phases are ${listed(phases.map(({ name }) => `“${name}”`))}, and a unit takes one action in each.`
      : `A unit that acts takes ${most === 1 ? 'one action' : `up to ${most} different actions, in any order`}.`;
  return {
    id: 'turn',
    covers: ['initiative'],
    tables: table(
      'Phases',
      phases.length > 1 ? phases.map((phase) => [phase.name, phaseInWords(phase)]) : [],
    ),
    title: 'The turn',
    text: prose(
      game.prose.turn,
      orderInWords(game),
      acting,
      isBesideMarch ? 'Marching does not count as an action.' : '',
    ),
    gapFill: prose(
      order.kind === 'draw' || order.kind === 'initiative'
        ? ''
        : 'The sides roll off once, and the winner goes first in every turn.',
      byUnit
        ? 'A unit may be picked to do nothing.'
        : order.kind === 'test'
          ? 'A unit finishes before the next is called on.'
          : 'A side may mix its units’ actions, and move several units together.',
      byUnit && phases.length > 1
        ? `Both sides go through each phase before the next${order.kind === 'draw' ? ', with the cup filled afresh, so that a stop ends only the phase' : ''}.`
        : '',
    ),
    rolls: [rollOffOf(game), ...('roll' in order ? [order.roll.test] : [])],
  };
}

function paragraphOf(game: WrittenGame, rule: ActionRule | TestRule, intro: string): Paragraph {
  const head = {
    id: paragraphOn(rule),
    // The author's own paragraphs on the charges that it may not make are not always shown.
    ...(rule.kind === 'march' && { covers: rule.never.map(({ see }) => see) }),
    title: sentenceCase(rule.kind === 'test' ? `${rule.name} test` : rule.name),
    text: prose(intro, rule.about, useInWords(game, rule)),
  };
  const own = 'rolls' in rule ? rule : { rolls: [], results: [] };
  const [{ results }, rolls] = [
    own,
    [...((rule.kind !== 'test' && rule.attempt?.rolls) || []), ...own.rolls],
  ];
  return {
    ...head,
    rolls: rolls.map(({ test }) => test),
    tables: [
      ...table(
        'Rolls',
        own.rolls.map((roll) => [`“${roll.name}”`, rollInWords(game, roll), roll.about]),
      ),
      ...table(
        'Modifiers',
        rolls.flatMap((roll) =>
          roll.modifiers.map(
            (it) => [sentenceCase(it.name), modifierInWords(game, roll, it), it.about] as const,
          ),
        ),
      ),
      ...table(
        results.length > 1 ? 'Results: the first that holds' : 'Result',
        results.map((line, at) => [
          results.length > 1 ? `Result ${at + 1}` : 'Then',
          resultInWords(game, line, at === 0),
          line.about,
        ]),
      ),
    ],
  };
}

const BLOCKED = {
  stops: 'It stops there, and comes to no further harm.',
  loses: 'It stops there, and loses 1 strength for each LENGTH that it falls short.',
  destroyed: 'It is then destroyed.',
};

function retreatParagraph(game: WrittenGame): Paragraph {
  const { blocked, loss, routsAtEdge, followUp, least, slowed } = game.retreat;
  const way = game.blocks
    ? `A unit retreats straight back, or directly away from a flank attack. A withdrawal is made only if it gets ${least}" and clear of the enemy, and slow ground ${slowed ? 'shortens it' : 'does not shorten it'}.`
    : 'A unit retreats straight away from the other unit in the attack, or else from the nearest enemy, and keeps its facing.';
  return {
    id: 'retreats',
    covers: ['follow-up', 'morale'],
    title: 'Retreats',
    text: prose(
      game.prose.retreat,
      'A retreat may be blocked by another unit, by closed ground or by the table’s edge.',
      loss && blocked === 'loses'
        ? `It stops there, and loses ${amountInWords(game, loss)}.`
        : BLOCKED[blocked].replace('LENGTH', game.table.grid ? 'cell' : 'inch, or part of one,'),
      routsAtEdge ? 'One that would leave the table is lost.' : '',
      followUp ? `Those who faced it follow up, by at most ${amountInWords(game, followUp)}.` : '',
    ),
    gapFill: `${way} Slow ground does not shorten a retreat, which is not counted as moving.`,
  };
}

/** The rulebook that a game's rules make by themselves. */
export function standardRulebookOf(referee: Referee): Paragraph[] {
  const { game } = referee;
  const { markers, armies, prose: own } = game;
  return [
    ...(game.about && game.rulebook.length === 0
      ? [{ id: 'about', title: 'The game', text: prose(game.about) }]
      : []),
    groundParagraph(game),
    troopsParagraph(referee),
    terrainParagraph(game),
    {
      id: 'deployment',
      covers: ['reinforcements'],
      title: 'Deployment',
      gapFill:
        'Until it declares itself ready, a side may rearrange its units within its zone. Reinforcements come on at their edge as their turn begins.',
    },
    turnParagraph(game),
    ...game.actions.map((action, at) => paragraphOf(game, action, at === 0 ? own.actions : '')),
    ...game.tests.map((test, at) => paragraphOf(game, test, at === 0 ? own.tests : '')),
    ...moreParagraphsOf(game),
    ...(markers.length === 0
      ? []
      : [
          {
            id: 'markers',
            title: 'Markers',
            text: prose(own.markers, 'A marker stays on a unit until a result clears it.'),
            tables: table(
              'Markers',
              markers.map(({ name, forbids, about }) => [
                sentenceCase(name),
                forbids.length > 0
                  ? `It forbids ${listed(forbids.map((it) => `“${it}”`))}.`
                  : 'It forbids nothing.',
                about,
              ]),
            ),
          },
        ]),
    retreatParagraph(game),
    {
      id: 'victory',
      title: 'Victory',
      text: `${prose(own.victory)} An army breaks when it has lost {breakAt%} of its strength. A battle lasts at most {turnLimit} turns.`.trim(),
      gapFill: `The battle ends ${game.endsAtOnce ? 'as soon as an army breaks' : 'with the turn in which an army breaks'}. After the last turn the scenario’s objectives decide, and then the share of each army lost. Where a scenario lets a side leave by an edge, a unit leaves by ending a move at it.`,
    },
    {
      id: 'armies',
      title: 'Armies',
      text: prose(own.armies, 'These are the armies that come with the game.'),
      tables: table(
        'Armies',
        armies.map(({ name, troops, about }) => [
          name,
          `${listed(troops.map(({ troop, count }) => `${count} ${troop.name}`))}.`,
          about,
        ]),
      ),
    },
    {
      id: 'leaders',
      title: 'Leaders and experience',
      gapFill:
        'A leader stays with his unit, and falls if it is lost. Leaders and a unit’s experience count only where the rules above mention them.',
    },
    {
      id: 'umpire',
      title: 'The umpire',
      gapFill:
        'The umpire may place, add or remove any unit, or change its strength, its type or its markers, and the log says so.',
    },
  ];
}

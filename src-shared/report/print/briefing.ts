import { termsOf, type NextBattle } from '../../campaign/next-battle/next-battle';
import { orderOfBattle, type Line } from '../../campaign/next-battle/order-of-battle';
import {
  standsFor,
  scaledArmies,
  type Collection,
  type ScaledUnit,
} from '../../campaign/next-battle/scaling';
import { bareFieldPicture } from '../../campaign/pictures/bare-field';
import type { Campaign } from '../../campaign/record/campaign';
import type { Scenario } from '../../core/scenario';
import type { SideId } from '../../core/side';
import { counted, listed, sentenceCase } from '../../core/words';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { deployedArmies, piecesOn } from '../../sandbox/deployed-armies';
import { wholeArmy, type Setup } from '../../sandbox/draft';
import { draftPicture } from '../../sandbox/pictures';
import { beginsHidden, withoutSecrets } from '../../sandbox/secrets';
import { sizeInWords } from '../../sandbox/shapes';
import { path, type Picture } from '../../scene/shapes';
import { nameplates } from '../../scene/table/still';
import { spanOf } from '../../space/cell-spans';
import { cellsInWords } from '../../space/grid';
import type { Area } from '../../space/polygon';
import { houseRulesOf } from '../../workshop/rulebook';
import { companyOf, type Company } from './troops';

/** All that is needed to set a battle up on a real table. */
export interface Briefing {
  eyebrow: string;
  title: string;
  story: string;
  /** Left out where the campaign has no built-in rules. */
  draw?: () => Picture;
  terms: [label: string, text: string][];
  companies: Company[];
}

const SQUARE = 12;

/** Squared, and with every unit named, so that it can be laid out by eye. */
function mapOf(catalog: Catalog, scenario: Scenario<Setup>): Picture {
  const { setup } = scenario;
  const { width, depth, grid } = setup.table;
  const [armoury, { shapes, bounds }] = [catalog.armoury(scenario.rules), draftPicture(catalog, scenario)];
  const marks = (length: number): number[] =>
    Array.from({ length: Math.ceil(length / SQUARE) - 1 }, (_, at) => (at + 1) * SQUARE);
  const lines = [
    ...marks(width).map((x) => `M${x} 0V${depth}`),
    ...marks(depth).map((y) => `M0 ${y}H${width}`),
  ];
  const squares = path(`M0 0${lines.join('')}`, { stroke: '#fffaf0', strokeWidth: width / 700, alpha: 0.6 });
  const names = nameplates(piecesOn(armoury, setup, deployedArmies(armoury, setup)), bounds);
  return { shapes: [...shapes, ...(grid ? [] : [squares]), ...names], bounds };
}

function hiddenInWords({ setup }: Scenario<Setup>, reader: SideId | null): string {
  const own = setup.armies.find(({ side }) => side.id === reader)?.side.name;
  return own
    ? `This copy is for ${own}. The enemy begins unseen, and is not on its map.`
    : 'Both sides begin unseen, so neither is on this map. Each side’s own copy has its own men.';
}

/** `reader` is the side that it is for. With null it is for both, and maps nobody who begins hidden. */
function groundOf(
  catalog: Catalog,
  scenario: Scenario<Setup>,
  reader: SideId | null,
): Pick<Briefing, 'draw' | 'terms'> {
  const { table, armies } = scenario.setup;
  const { grid } = table;
  const extentOf = (zone: Area): string => {
    if (!grid) return `${zone.width}" by ${zone.depth}"`;
    const { width, depth } = spanOf(grid, zone);
    return `${width} by ${cellsInWords(grid, depth)}`;
  };
  const zones = armies.map(
    ({ side, edge, zone }) => `${side.name} deploy at the ${edge} edge, in a zone ${extentOf(zone)}.`,
  );
  const changes = houseRulesOf(catalog.ruleSet(scenario.rules), scenario.options ?? {});
  const terms: Briefing['terms'] = [
    [
      'The table',
      [
        grid
          ? `It is ${sizeInWords(table)}, with north at the top.`
          : `It is ${table.width}" by ${table.depth}", with north at the top and a line every ${SQUARE}".`,
        ...zones,
      ].join(' '),
    ],
    ['Hidden', beginsHidden(catalog, scenario) ? hiddenInWords(scenario, reader) : ''],
    ['Victory', termsOf(catalog, scenario).join(' ')],
    ['Rules', changes.map(({ name, text }) => `${name}: ${text}`).join(' ')],
  ];
  return {
    draw: () => mapOf(catalog, withoutSecrets(catalog, scenario, reader === null ? undefined : [reader])),
    terms: terms.filter(([, text]) => text),
  };
}

export function scenarioCompanies(catalog: Catalog, { rules, setup }: Scenario<Setup>): Company[] {
  return setup.armies.map((army) =>
    companyOf(catalog, rules, army.side, wholeArmy(army), (entry) =>
      (army.reinforcements ?? [])
        .filter(({ units }) => units.includes(entry))
        .map(({ turn, edge }) => `From turn ${turn}${edge ? `, by the ${edge} edge` : ''}`),
    ),
  );
}

export function scenarioBriefing(
  catalog: Catalog,
  scenario: Scenario<Setup>,
  reader: SideId | null,
): Briefing {
  return {
    eyebrow: catalog.ruleSet(scenario.rules).name,
    title: scenario.name,
    story: scenario.description,
    ...groundOf(catalog, scenario, reader),
    companies: scenarioCompanies(catalog, scenario),
  };
}

const SCALED = 'Both armies have been scaled alike, to fit your collection. Count the losses in figures.';

function bareGroundOf(field: Setup): Pick<Briefing, 'draw' | 'terms'> {
  const { table, armies } = field;
  const edges = armies.map(({ side, edge }) => `${sentenceCase(side.name)} at the ${edge} edge`);
  return {
    draw: () => bareFieldPicture(field),
    terms: [
      [
        'The table',
        `Lay it out at any size; it is drawn ${sizeInWords(table)}, with north at the top. Deploy ${listed(edges)}.`,
      ],
      ['Victory', 'Fight until one army breaks or gives up the field. After a draw the attacker falls back.'],
    ],
  };
}

/** A scaled unit fights with the numbers of the largest in it. */
function scaledLines(lines: readonly Line[], units: readonly ScaledUnit[] | undefined): readonly Line[] {
  if (!units) return lines;
  return lines.flatMap((line) => {
    const unit = units.find(({ parts }) => parts[0]?.unit === line.id);
    if (!unit) return line.isHero ? [line] : [];
    const about = [counted(unit.figures, 'figure'), ...line.about.split(', ').slice(1), standsFor(unit)];
    return [{ ...line, about: about.filter(Boolean).join(', ') }];
  });
}

export function frontBriefing(
  catalog: Catalog,
  campaign: Campaign,
  front: NextBattle,
  reader: SideId | null,
  collection: Collection | null,
): Briefing {
  // Allies fight as the first of them.
  const army =
    front.battle.camps.find(({ sides }) => reader !== null && sides.includes(reader))?.sides[0] ?? null;
  const scaled = front.field && scaledArmies(campaign, front.battle.camps, collection);
  const bare = front.field ? bareGroundOf(front.field) : { terms: [] };
  const ground = front.scenario ? groundOf(catalog, front.scenario, army) : bare;
  return {
    eyebrow: `${campaign.name}, battle ${front.battle.number}`,
    title: front.battle.name,
    story: front.briefing,
    ...ground,
    // The units on a full map are not those of a scaled battle.
    ...(scaled && { ...bare, terms: [...ground.terms, ['Scale', SCALED]] }),
    companies: orderOfBattle(catalog, campaign, front).map(({ side, lines }, index) => ({
      side,
      summary: '',
      troops: scaledLines(lines, scaled?.[index]).map((line) => ({
        ...line,
        notes: [],
        strength: 0,
      })),
    })),
  };
}

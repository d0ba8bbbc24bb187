import type { MatchRules } from '../../core/match/record';
import type { HouseRuleTargets } from '../../core/rules/house-rules';
import type { NamedTest } from '../../core/rules/named-test';
import type { Game } from '../../core/rules/rules';
import type { Preset, Scenario } from '../../core/scenario';
import type { Picture } from '../../scene/shapes';
import type { Arena } from '../arena/fighters';
import type { Armoury } from '../armoury';
import type { CampaignSupport } from '../campaign-support';
import type { ReadyExperiment, PlaytestSupport } from '../playtest';
import type { Racing } from '../racing';
import type { Paragraph } from '../rulebook';
import type { Tabletop } from '../tabletop';

/** What the screens and reports show of a game. */
interface Presentation<G extends Game> {
  scenarios: readonly Scenario<G['setup']>[];
  presets?: readonly Preset[];
  rulebook: readonly Paragraph[];
  /**
   * For the reports of a game with no `tabletop`: a still of the view, with a `moveArrow` for each move since
   * `earlier`. It should be wider than it is tall. `leastWidth` keeps the pictures of a replay to one size.
   */
  picture?(view: G['state'], earlier: G['state'] | null, leastWidth?: number): Picture;
}

/** What the workshop needs in order to change and measure a game. */
interface WorkshopSupport<G extends Game> extends HouseRuleTargets {
  /** By full name, such as `chariots.control`. */
  tests: Readonly<Record<string, NamedTest>>;
  playtestSupport?: PlaytestSupport<G>;
  experiments?: readonly ReadyExperiment[];
}

/** The kinds of play that a game takes part in. Each that it has opens a shared part of the app to it. */
interface Formats<G extends Game> {
  /** It is fought on a table. */
  tabletop?: Tabletop<G['state']>;
  /** Users can build armies and scenarios for it. */
  armoury?: Armoury;
  /** Its armies can be taken on campaign. */
  campaignSupport?: CampaignSupport;
  /** It is between two fighters, or two small teams. */
  arena?: Arena<G['state']>;
  /** It is a race between teams. */
  racing?: Racing<G['options']>;
}

/** A whole game, as the catalog lists it. Code that needs only a part of it asks for that part. */
export interface RuleSet<G extends Game = Game>
  extends MatchRules<G>, Presentation<G>, WorkshopSupport<G>, Formats<G> {}

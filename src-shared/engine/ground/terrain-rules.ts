import { isClosed, uppermost, type ClosedGround } from '../../space/ground';
import type { TerrainKind } from '../../space/terrain';
import { GOINGS, type Going, type TerrainRule, type Troop, type WrittenGame } from '../file/game';
import { crossingsIn } from '../file/table-size';

/** The terrain that counts at one spot. There is one object for each mixture. */
export interface Site {
  index: number;
  rules: readonly TerrainRule[];
  tags: readonly string[];
  going: Going;
  blocksSight: boolean;
}

/** How the terrain treats some troops. Those that it treats alike share one. */
export interface Travel {
  footing: ClosedGround;
  goingOn(site: Site): Going;
}

/** What a game's file says of terrain, ready to be asked. */
export class TerrainRules {
  readonly open: Site;
  private readonly sites = new Map<string, Site>();
  private readonly travels = new Map<string, Travel>();
  private readonly travelsByTroop = new Map<Troop, Travel>();
  private readonly crossings: readonly TerrainKind[];

  constructor(private readonly game: WrittenGame) {
    this.crossings = crossingsIn(game);
    this.open = this.siteOf([]);
  }

  ruleFor(kind: TerrainKind): TerrainRule | undefined {
    return this.game.terrain.find((rule) => rule.kind === kind);
  }

  /** The worst going counts, except that a road or a bridge clears all but closed ground, and a bridge or a ford takes a river's place. */
  siteOf(kinds: readonly TerrainKind[]): Site {
    const key = kinds.join();
    let site = this.sites.get(key);
    if (site) return site;
    const counting = uppermost(kinds, this.crossings);
    const rules = this.game.terrain.filter(({ kind }) => counting.includes(kind));
    const worst = GOINGS[Math.max(0, ...rules.map(({ move }) => GOINGS.indexOf(move)))] ?? 'free';
    const road = rules.find(({ kind }) => kind === 'road' || kind === 'bridge');
    const going = road && worst !== 'closed' ? road.move : worst;
    site = {
      index: this.sites.size,
      rules,
      tags: rules.flatMap(({ tags }) => tags),
      going,
      blocksSight: rules.some((rule) => rule.blocksSight),
    };
    this.sites.set(key, site);
    return site;
  }

  travelOf(troop: Troop): Travel {
    let travel = this.travelsByTroop.get(troop);
    if (travel) return travel;
    const barring = this.game.terrain.filter(
      ({ move, closedTo }) => move === 'closed' || closedTo.some((tag) => troop.tags.includes(tag)),
    );
    const closed = barring.map(({ kind }) => kind);
    const pavable = barring.flatMap(({ kind, move }) => (move === 'closed' ? [] : [kind]));
    const footing = { closed, pavable, crossings: this.crossings };
    const goings: Going[] = [];
    travel = this.travels.get(closed.join()) ?? {
      footing,
      goingOn: ({ index, rules, going }) =>
        (goings[index] ??= isClosed(
          rules.map(({ kind }) => kind),
          footing,
        )
          ? 'closed'
          : going),
    };
    this.travels.set(closed.join(), travel);
    this.travelsByTroop.set(troop, travel);
    return travel;
  }
}

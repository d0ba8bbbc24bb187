// The chances that the computer goes by. They are kept, since one choice asks for them hundreds of times.
import { kept, memoized } from '../../../core/memoized';
import { addedRulesIn } from '../../../core/rules/house-rules';
import { total } from '../../../core/totals';
import { byOptions, meanOver, trialsUnder } from '../../../kit/trials';
import { contest, poolModifiers } from '../rules/dice-pools';
import type { Options } from '../rules/options';
import { tagsOf } from '../rules/rolls';
import { resolveShot } from '../rules/shot';
import type { Deed, Man, ShotKind } from '../rules/state';

export interface Chances {
  down: number;
  pinned: number;
}

/** What one kind of man can do to another. */
export class Pairing {
  private readonly shots = new Map<ShotKind, Chances[][]>();
  private readonly menaces: number[] = [];
  private readonly reactions: Partial<Record<Deed, Partial<Record<Deed, number>>>> = {};

  constructor(
    readonly options: Options,
    private readonly shooter: Man,
    private readonly target: Man,
  ) {}

  shot(kind: ShotKind, rate: number, cover: number | null): Chances {
    const byCover = (kept(this.shots, kind, () => [])[rate] ??= []);
    return (byCover[cover === null ? 0 : cover + 1] ??= this.tryShot(kind, rate, cover));
  }

  /** The shooter's best chance of putting the target down, when he has so many cover dice. */
  menace(cover: number): number {
    return (this.menaces[cover] ??= Math.max(
      this.shot('aimed', 1, cover).down,
      this.shot('suppressing', this.shooter.troop.rateOfFire, cover).down,
    ));
  }

  /** The chance that the shooter is the quicker, when each is doing this and both are in the open. */
  reaction(watching: Deed, deed: Deed): number {
    return ((this.reactions[watching] ??= {})[deed] ??= this.tryReaction(watching, deed));
  }

  private tryShot(kind: ShotKind, rate: number, cover: number | null): Chances {
    const { options, shooter, target } = this;
    const shot = { kind, rate, cover, dived: false, far: false };
    const fates = trialsUnder(options).ways((dice) => resolveShot(options, shooter, target, shot, dice).fate);
    return {
      down: meanOver(fates, (fate) => fate === 'down'),
      pinned: meanOver(fates, (fate) => fate === 'suppressed' || fate === 'wounded'),
    };
  }

  private tryReaction(watching: Deed, deed: Deed): number {
    const { options } = this;
    const [watcher, man] = [
      { ...this.shooter, deed: watching },
      { ...this.target, deed },
    ];
    const pools = [
      poolModifiers(this, watcher, 'open', man),
      poolModifiers(this, man, 'open', watcher),
    ] as const;
    const [own, his] = pools.map((pool) => total(pool, ({ dice = 0 }) => dice));
    return trialsUnder(options).mean(
      `${keyOf(watcher)} ${keyOf(man)} ${own} ${his}`,
      () => [tagsOf(watcher), tagsOf(man)],
      (dice) => contest(options, 'react', [watcher, man], pools, dice).won,
    );
  }
}

const NUMBERS = new Map<string, number>();

/** The same number for equal troops. */
const numberOf = memoized((troop: Man['troop']) => kept(NUMBERS, JSON.stringify(troop), () => NUMBERS.size));

function keyOf({ troop, quality, wounded }: Man): string {
  return `${numberOf(troop)} ${quality} ${wounded}`;
}

/** Men who roll alike are of one kind, so that a battle finds what an earlier one worked out. */
interface Kind {
  pairings: Map<Kind, Pairing>;
}

const kindsUnder = byOptions(
  (options) => options,
  (options) => {
    const byNumber = new Map<number, Map<string, Kind>>();
    const hasHouseRules = addedRulesIn(options).length > 0;
    return (man: Man): Kind => {
      const kinds = kept(byNumber, numberOf(man.troop), () => new Map<string, Kind>());
      const key = hasHouseRules ? tagsOf(man).join() : man.wounded ? `wounded ${man.quality}` : man.quality;
      return kept(kinds, key, () => ({ pairings: new Map() }));
    };
  },
);

export function pairingOf(options: Options, shooter: Man, target: Man): Pairing {
  const kindOf = kindsUnder(options);
  return kept(kindOf(shooter).pairings, kindOf(target), () => new Pairing(options, shooter, target));
}

import { Container } from 'pixi.js';
import { TIPS } from '@shared/scene/arena/arms';
import { pill, type Actor, type Tableau } from '@shared/scene/arena/tableau';
import { box, circle, group, line, rosette, type Picture, type Shape } from '@shared/scene/shapes';
import type { Bounds, Point } from '@shared/space/pose';
import { scatter } from '@shared/space/scatter';
import { bakeCached, spriteOwning } from '../bake';
import { easeInOut, easeOut, lerp, within } from '../clock';
import { empty, paint, repaint } from '../paint';
import { PixiStage } from '../stage';
import { FighterSprite, type FighterGesture } from './fighter-sprite';

/** What one fighter does in a step, and what is written over him. */
export interface FighterCue {
  actor: string;
  gesture?: FighterGesture;
  notice?: string;
  burst?: 'blood' | 'sparks';
}

export interface Staging {
  ms: number;
  cues: FighterCue[];
}

/** From the tableau's units to the host's pixels. */
export interface Fit extends Point {
  scale: number;
}

/** From a figure's middle to his enemy's, when his outstretched hand touches him. */
const ARMS_LENGTH = 17;

function burstOf(kind: NonNullable<FighterCue['burst']>): Shape[] {
  if (kind === 'sparks')
    return [
      rosette(
        9,
        line(
          [
            [12, 0],
            [26, 0],
          ],
          { stroke: '#fffbe0', strokeWidth: 2.5 },
        ),
      ),
    ];
  const chance = scatter('blood');
  return chance
    .points(22, box(-38, -38, 76, 76))
    .map(({ x, y }) => circle(x, y, chance.between(1.5, 5), { fill: '#b3160e' }));
}

/** The Pixi surface of both arena games. It is handed tableaux, and knows no rules. */
export class ArenaStage {
  onFit: (fit: Fit) => void = () => {};
  private readonly ground = new Container();
  private readonly under = new Container();
  private readonly marks = new Container();
  private readonly figures = new Container({ sortableChildren: true });
  private readonly over = new Container();
  private readonly tags = new Container();
  private readonly effects = new Container();
  private readonly performers = new Map<string, FighterSprite>();
  private readonly painted = new Map<Container, string>();
  private shown: Tableau | null = null;
  private marked: readonly Shape[] = [];
  private baked: { key: string; extent: Bounds } | null = null;

  static async create(host: HTMLElement): Promise<ArenaStage> {
    return new ArenaStage(await PixiStage.create(host));
  }

  private constructor(private readonly stage: PixiStage) {
    stage.root.addChild(
      this.ground,
      this.under,
      this.marks,
      this.figures,
      this.over,
      this.tags,
      this.effects,
    );
    stage.onResize = () => {
      if (this.shown) this.show(this.shown);
      this.mark(this.marked);
    };
  }

  destroy(): void {
    this.stage.destroy();
  }

  show(tableau: Tableau): void {
    this.stage.clock.finishAll();
    this.shown = tableau;
    this.frame(tableau.bounds);
    this.layGround(tableau, tableau.bounds);
    this.dress(tableau);
    for (const actor of tableau.actors) this.performerOf(actor).pose(actor, 1);
    this.stage.invalidate();
  }

  /** Shapes under the fighters, for what is on offer. */
  mark(shapes: readonly Shape[]): void {
    this.marked = shapes;
    this.fill(this.marks, shapes);
    this.stage.invalidate();
  }

  async play(to: Tableau, { ms, cues }: Staging, tempo: number): Promise<void> {
    const from = this.shown;
    if (!from || ms === 0) return this.show(to);
    this.stage.clock.finishAll();
    this.shown = to;
    this.layGround(to, from.bounds);
    const effects = cues.flatMap((cue) => this.effectsOf(cue, to));
    let dressed = false;
    await this.stage.clock.tween(ms * tempo, (t) => {
      if (this.stage.signal.aborted) return;
      // A wound shows as the blow arrives, and not before.
      if (!dressed && t >= 0.35) this.dress(to);
      dressed = t >= 0.35;
      if (from.bounds.x !== to.bounds.x)
        this.frame({ ...to.bounds, x: lerp(from.bounds.x, to.bounds.x, easeInOut(t)) });
      for (const actor of to.actors) {
        const gesture = cues.find((cue) => cue.actor === actor.id && cue.gesture)?.gesture;
        this.performerOf(actor).pose(actor, t, gesture, gapFor(actor, to));
      }
      for (const move of effects) move(t);
      if (t === 1) empty(this.effects);
    }).done;
  }

  private get resolution(): number {
    return this.stage.root.scale.x * this.stage.resolution;
  }

  private frame({ x, y, width, height }: Bounds): void {
    const { stage } = this;
    const scale = Math.min(stage.width / width, stage.height / height);
    const fit = {
      scale,
      x: Math.round(stage.width / 2 - (x + width / 2) * scale),
      y: Math.round(stage.height / 2 - (y + height / 2) * scale),
    };
    stage.root.scale.set(scale);
    stage.root.position.set(fit.x, fit.y);
    this.onFit(fit);
  }

  /** Bakes as much of the ground as will be seen on the way from other bounds to the tableau's own. */
  private layGround({ groundKey, ground, bounds }: Tableau, from: Bounds): void {
    const [width, height] = [this.stage.width, this.stage.height].map(
      (side) => side / this.stage.root.scale.x + 4,
    ) as [number, number];
    const left = Math.min(from.x, bounds.x) + (bounds.width - width) / 2;
    const extent = box(
      left,
      bounds.y + (bounds.height - height) / 2,
      width + Math.abs(from.x - bounds.x),
      height,
    );
    const key = `${groundKey} ${this.resolution} ${height}`;
    const had = this.baked?.key === key ? this.baked.extent : null;
    if (had && had.x <= extent.x && had.x + had.width >= extent.x + extent.width - 0.01) return;
    empty(this.ground);
    const describe = (): Picture => ({ shapes: ground(extent), bounds: extent });
    this.ground.addChild(
      spriteOwning(bakeCached(`sands ${groundKey} ${JSON.stringify(extent)}`, this.resolution, describe)),
    );
    this.baked = { key, extent };
  }

  private fill(layer: Container, shapes: readonly Shape[]): void {
    const key = `${this.resolution} ${JSON.stringify(shapes)}`;
    if (this.painted.get(layer) !== key) repaint(layer, shapes, this.resolution);
    this.painted.set(layer, key);
  }

  private dress({ under, over, actors }: Tableau): void {
    this.fill(this.under, under);
    this.fill(this.over, over);
    for (const actor of actors) this.performerOf(actor).dress(actor, this.resolution);
  }

  private performerOf(actor: Actor): FighterSprite {
    const known = this.performers.get(actor.id);
    if (known) return known;
    const performer = new FighterSprite(actor, this.stage.textures);
    this.figures.addChild(performer.figure);
    this.tags.addChild(performer.tag);
    this.performers.set(actor.id, performer);
    return performer;
  }

  private effectsOf({ actor, notice, burst }: FighterCue, { actors }: Tableau): ((t: number) => void)[] {
    const at = actors.find(({ id }) => id === actor)?.at;
    if (!at) return [];
    const added = (shapes: Shape[]): Container => this.effects.addChild(paint(shapes, this.resolution));
    const moves: ((t: number) => void)[] = [];
    if (burst) {
      const spray = added(burstOf(burst));
      spray.position.copyFrom(at);
      moves.push((t) => {
        spray.scale.set(0.3 + easeOut(within(t, 0.2, 0.7)));
        spray.alpha = t < 0.2 ? 0 : 1 - within(t, 0.6, 1);
      });
    }
    if (notice) {
      const words = added([group([pill(notice, burst === 'blood' ? '#b3261e' : '#fffaf0', 15)])]);
      moves.push((t) => {
        words.position.set(at.x, at.y - 58 - 16 * easeOut(t));
        words.alpha = within(t, 0.15, 0.3) - within(t, 0.92, 1);
      });
    }
    return moves;
  }
}

/** The ground between a fighter's weapon and the nearest other. */
function gapFor(actor: Actor, { actors }: Tableau): number {
  const apart = actors
    .filter((other) => other !== actor && !other.fallen)
    .map(({ at }) => Math.hypot(at.x - actor.at.x, at.y - actor.at.y));
  return apart.length === 0
    ? 0
    : Math.max(2 * actor.scale, Math.min(...apart) - (ARMS_LENGTH + TIPS[actor.look.arm]) * actor.scale);
}

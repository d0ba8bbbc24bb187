import '@fontsource-variable/inter';
import { Battlefield } from '@renderer/stage/battlefield';
import type { Camera } from '@renderer/stage/battlefield/camera';
import { frameTimes, hostElement, withSprites, workTimes } from '../page/frames';
import { horde, madisonHill, skirmish } from './fields';

export interface Timing {
  frames: number[];
  work: number[];
}

const FIELDS = { madisonHill, horde, skirmish };
const MIDDLE = { x: 36, y: 24 };

/** Where the camera is in each frame: circling at twice the widest zoom, or going in to four times and out again. */
const MOTIONS = {
  pan(camera: Camera, frame: number): void {
    const at = { x: MIDDLE.x + 14 * Math.sin(frame / 20), y: MIDDLE.y + 10 * Math.cos(frame / 20) };
    camera.look(at, camera.middle, camera.widest * 2);
  },
  zoom(camera: Camera, frame: number): void {
    camera.look(MIDDLE, camera.middle, camera.widest * 2 ** (1 - Math.cos(frame / 19)));
  },
};

function rest(ms: number): Promise<void> {
  return new Promise((resume) => setTimeout(resume, ms));
}

async function withBoard<T>(field: keyof typeof FIELDS, use: (board: Battlefield) => Promise<T>): Promise<T> {
  const [host, { table, pieces, marks = [] }] = [hostElement(), FIELDS[field]()];
  const ignore = (): boolean => false;
  const intents = {
    onHover: ignore,
    onClick: ignore,
    onDoubleClick: ignore,
    onBox: ignore,
    onGrab: ignore,
    onDrag: ignore,
    onDrop: ignore,
    onView: ignore,
  };
  const board = await Battlefield.create(host, table, intents, { renderer: 'canvas' });
  board.show(pieces);
  board.mark(marks);
  const result = await use(board);
  board.destroy();
  host.remove();
  return result;
}

const scenes = {
  sprites: (): Promise<Timing> =>
    withSprites(async (spin, canvas) => ({
      frames: await frameTimes(spin),
      work: await workTimes(canvas, spin),
    })),

  moving: (field: keyof typeof FIELDS, motion: keyof typeof MOTIONS): Promise<Timing> =>
    withBoard(field, async (board) => {
      const { stage } = board;
      const steer = (frame: number): void => board.steer((camera) => MOTIONS[motion](camera, frame));
      steer(0);
      await rest(500);
      // The stage draws in the frame after it is asked to, so it is kept asking.
      const moving = stage.clock.run((ms) => ms < Infinity);
      const frames = await frameTimes(steer);
      moving.finish();
      const work = await workTimes(stage.renderer.canvas, (frame) => {
        steer(frame);
        stage.draw();
      });
      return { frames, work };
    }),

  /** The frames drawn in two seconds, once a zoom has settled. */
  still: (field: keyof typeof FIELDS): Promise<number> =>
    withBoard(field, async (board) => {
      board.steer((camera) => camera.zoomBy(2));
      await rest(300);
      await frameTimes();
      let drawn = 0;
      board.stage.onFrame = () => void drawn++;
      await rest(2000);
      return drawn;
    }),
};
export type Scenes = typeof scenes;
Object.assign(window, { scenes });

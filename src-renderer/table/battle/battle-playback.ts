import { computed, shallowRef, watch, type ComputedRef, type ShallowRef } from 'vue';
import { memoized } from '@shared/core/memoized';
import type { TableGame } from '@shared/kit/tabletop';
import type { Piece } from '@shared/scene/table/piece';
import type { BattleEffect, Battlefield, TableMark } from '../../stage/battlefield';
import type { Sound } from '../../stage/sounds';
import type { LessonPicker } from '../match/lessons';
import { useMatch } from '../match/match-store';
import { usePlay } from '../match/play';
import type { Frame } from '../match/play-surface';
import { useSounds } from '../match/sounds';
import { recentEventMarks } from './recent-events';
import { runOf, scheduleOf } from './schedule';
import { fallenIn, phaseOf, type EventAnimator, type StagedStep } from './staging';

const SOUNDS: Partial<Record<BattleEffect['kind'], Sound>> = {
  dice: 'dice',
  volley: 'arrows',
  stone: 'arrows',
  smoke: 'gunfire',
  rays: 'gunfire',
  blast: 'blast',
  bolt: 'blast',
  clash: 'clash',
};

export interface BattlePlayback<G extends TableGame> {
  board: ShallowRef<Battlefield | null>;
  /** While a step is played, the battle as far as the table has shown it. */
  told: ComputedRef<G['state']>;
  /** The enemy's last moves and the last melees' results. */
  recent: ComputedRef<TableMark[]>;
  begin(field: Battlefield): void;
}

/** Plays the match's steps on a battlefield, and shows `pieces` on it whenever it is at rest. */
export function useBattlePlayback<G extends TableGame>(
  animator: EventAnimator<G>,
  pieces: ComputedRef<Piece[]>,
  teacher?: LessonPicker<G['state']>,
): BattlePlayback<G> {
  const store = useMatch();
  const { state, attach } = usePlay<G>();
  const board = shallowRef<Battlefield | null>(null);
  const staged = shallowRef<G['state'] | null>(null);
  const fallenOf = memoized((frame: Frame<G>) => fallenIn(animator, frame));
  /** Rises when the table is shown afresh, which ends any step that is being played. */
  let showing = 0;
  const scheduled = new Map<Frame<G>, StagedStep<G['state']>[]>();
  const sound = useSounds();

  function begin(field: Battlefield): void {
    board.value = field;
    const showFallen = (): void =>
      field.showFallen((store.frames.slice(0, store.at) as Frame<G>[]).flatMap(fallenOf));
    const show = (): void => {
      showing++;
      scheduled.clear();
      staged.value = null;
      field.show(pieces.value);
      showFallen();
    };
    const play = async (frame: Frame<G>, tempo: number, ahead: () => Frame<G>[]): Promise<void> => {
      const own = showing;
      if (!scheduled.has(frame)) {
        const run = runOf([frame, ...ahead()]);
        const schedule = scheduleOf(animator, run);
        run.forEach((step, index) => scheduled.set(step, schedule[index] ?? []));
      }
      const beats = scheduled.get(frame) ?? [];
      scheduled.delete(frame);
      for (const { focus, state: reached, ...beat } of beats) {
        staged.value = reached;
        if (focus) field.reveal(focus, 250 * tempo);
        sound(beat.effects.map(({ kind }) => SOUNDS[kind]));
        await field.play({ ...beat, ms: beat.ms * tempo });
        if (own !== showing) return;
      }
      staged.value = null;
      if (fallenOf(frame).length > 0) showFallen();
    };
    attach({ show, play }, teacher);
  }

  watch([pieces, () => store.running], () => store.running || board.value?.rest(pieces.value));

  const marksAfter = recentEventMarks(animator);
  const recent = computed(() => {
    const viewer = store.match?.chooser ?? store.match?.viewer ?? null;
    const frames = store.frames as Frame<G>[];
    const [seen, playing] = [frames.slice(0, store.told), frames[store.told]];
    if (!store.running || !playing) return marksAfter(seen, viewer);
    // While pieces are on the move, only the results of the melees now being fought still lie where they belong.
    const phase = phaseOf(animator, playing.before);
    const since = seen.findLastIndex(({ before }) => phaseOf(animator, before) !== phase) + 1;
    return marksAfter(seen.slice(since), viewer).filter(({ kind }) => kind === 'score');
  });

  return { board, recent, told: computed(() => (store.running && staged.value) || state.value), begin };
}

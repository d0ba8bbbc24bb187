import { computed, shallowRef, type ComputedRef } from 'vue';
import { useSettings } from '../../client/settings';

/** A few words on a phase, shown the first time that it comes. */
export interface Lesson {
  /** `<rule set>.<topic>` */
  id: string;
  title: string;
  text: string;
  /** The pieces that it is about, for a table to ring. */
  pieces?: readonly string[];
  /** It is a step of a scenario that was chosen for its teaching, so it is shown in every such match, whatever the settings. */
  course?: boolean;
}

/** Of several lessons, the first that has not been learnt is shown. */
export type LessonPicker<State = unknown> = (
  state: State,
  isHuman: (side: string) => boolean,
) => Lesson | Lesson[] | null;

export interface Lessons {
  current: ComputedRef<Lesson | null>;
  setTeacher(teacher: LessonPicker | null): void;
  dueAt(state: unknown): Lesson | null;
  /** Marks the lesson on show as learnt. */
  learnt(): void;
  /** Ends the course that is on show, or else all lessons. */
  stop(): void;
}

export function useLessons(stateToTeach: () => unknown, isHuman: (side: string) => boolean): Lessons {
  const settings = useSettings();
  const teacher = shallowRef<LessonPicker | null>(null);

  /** The steps of a course that have been learnt in this match; null once it has been stopped. */
  const taken = shallowRef<readonly string[] | null>([]);

  function isDue({ id, course }: Lesson): boolean {
    if (course) return taken.value !== null && !taken.value.includes(id);
    return settings.current.teaching && !settings.current.taught.includes(id);
  }

  function dueAt(state: unknown): Lesson | null {
    return state ? ([teacher.value?.(state, isHuman) ?? []].flat().find(isDue) ?? null) : null;
  }

  const current = computed(() => dueAt(stateToTeach()));

  function learnt(): void {
    const lesson = current.value;
    if (lesson?.course) taken.value = [...(taken.value ?? []), lesson.id];
    else if (lesson) void settings.change({ taught: [...settings.current.taught, lesson.id] });
  }

  function stop(): void {
    if (current.value?.course) taken.value = null;
    else void settings.change({ teaching: false });
  }

  function setTeacher(given: LessonPicker | null): void {
    teacher.value = given;
    taken.value = [];
  }

  return { current, setTeacher, dueAt, learnt, stop };
}

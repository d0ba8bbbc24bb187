import { computed, shallowRef, type ComputedRef } from 'vue';
import type { Settings } from '@shared/api/library';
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
  /** Ends all lessons, and the course that is on show. */
  stop(): void;
}

export function useLessons(
  matchId: () => number | undefined,
  stateToTeach: () => unknown,
  isHuman: (side: string) => boolean,
): Lessons {
  const settings = useSettings();
  const teacher = shallowRef<LessonPicker | null>(null);

  /** The steps of a course that have been learnt in this match; null once it has been stopped. */
  const taken = computed(() => {
    const { course } = settings.current;
    return course && course.match === matchId() ? course.taken : [];
  });
  const inCourse = (steps: string[] | null): Partial<Settings> => ({
    course: { match: matchId() ?? 0, taken: steps },
  });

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
    if (!lesson) return;
    // A step of a course counts as taught too, so that the next battle does not give it again.
    const taught = [...new Set([...settings.current.taught, lesson.id])];
    void settings.change({ taught, ...(lesson.course && inCourse([...(taken.value ?? []), lesson.id])) });
  }

  function stop(): void {
    void settings.change({ teaching: false, ...(current.value?.course && inCourse(null)) });
  }

  function setTeacher(given: LessonPicker | null): void {
    teacher.value = given;
  }

  return { current, setTeacher, dueAt, learnt, stop };
}

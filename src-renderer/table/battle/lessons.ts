import type { Lesson, LessonPicker } from '../match/lessons';

/** A lesson on each kind of choice, the first time that a person has to make it. */
export function lessonsByQuestion<State, About extends string>(
  rules: string,
  questionOf: (state: State) => { about: About; sides: readonly string[] } | null,
  lessons: Partial<Record<About, readonly [title: string, text: string]>>,
): LessonPicker<State> {
  return (state, isHuman): Lesson | null => {
    const question = questionOf(state);
    const [title, text] = (question?.sides.some(isHuman) && lessons[question.about]) || [];
    return title && text ? { id: `${rules}.${question?.about}`, title, text } : null;
  };
}

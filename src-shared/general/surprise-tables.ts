// The tables that surprises are drawn from. They are plain lines of text, so that the player can write his own.
import { z } from 'zod';

export const SURPRISE_RATES = ['never', 'sometimes', 'often'] as const;

export const SURPRISE_TABLES = {
  approach: 'Before the armies meet',
  fight: 'Once they have met',
  always: 'At any time',
} as const;

/** What a line may name, and what takes its place. */
export const BLANKS = {
  '{his}': 'one of his units',
  '{halted}': 'one of his units, which then does nothing this turn',
  '{yours}': 'one of your units',
  '{place}': 'a zone with terrain in it',
} as const;

const table = z
  .array(
    z
      .string()
      .trim()
      .min(1)
      .max(300, 'a surprise can have at most 300 characters')
      .refine((line) => line.match(/\{[^{}]*\}/g)?.every((blank) => blank.toLowerCase() in BLANKS) ?? true, {
        error: ({ input }) => `"${String(input)}" can have only ${Object.keys(BLANKS).join(', ')} in braces`,
      }),
  )
  .max(100, 'a table can have at most 100 surprises');

export const surprisesSchema = z.object({
  rate: z.enum(SURPRISE_RATES),
  approach: table,
  fight: table,
  always: table,
});
export type Surprises = z.infer<typeof surprisesSchema>;

export const USUAL_SURPRISES: Surprises = {
  rate: 'sometimes',
  approach: [
    'Mist lies over the table. Until his next turn, nobody can shoot at more than half range.',
    'A local guide is found for {his}, who may move half as far again this turn.',
    'The going in {place} is worse than it looked. From now on, every move there is halved.',
    'A track is found through {place}. From now on, one unit a turn may cross it as if it were open.',
    'Your order to {yours} is garbled. That unit may move only half as far in your next turn.',
    'A false alarm brings {halted} to a stand.',
  ],
  fight: [
    'An officer of {his} leads from the front. That unit may roll its next attack again.',
    'The leader of {yours} is hit. That unit must roll its next test of morale twice, and take the worse.',
    'Smoke and dust hang over {place}. Until his next turn, nobody can shoot into it or out of it.',
    'A cry of “We are cut off!” runs through {his}. Test that unit’s morale now, if your rules have such a test.',
    'A veteran steadies {yours}. That unit passes its next test of morale without a roll.',
    'Confusion in the ranks stops {halted}.',
    'Their blood is up: the next attack by {yours} may be rolled again.',
  ],
  always: [
    'A downpour sets in. Until his next turn, every move is a quarter shorter.',
    'The orders for {halted} never arrive.',
    'A deserter tells him all about {yours}. His next attack on that unit may be rolled again.',
    'A fold in the ground hides {his}. Until his next turn, that unit counts as in cover.',
    'You see a chance. Before his orders are carried out, {yours} may make half a move.',
  ],
};

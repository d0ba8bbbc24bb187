import { z } from 'zod';

/** One thing that the window or the command line may ask for: how its input is checked, and what comes back. */
export interface Request<Input extends z.ZodType, Output> {
  input: Input;
  /** Never set. It only carries the type. */
  output?: Output;
}

export function answering<Output>(): <Input extends z.ZodType>(input: Input) => Request<Input, Output> {
  return (input) => ({ input });
}

export const nothing = z.object({});
export const byId = z.object({ id: z.number().int() });
/** A write names the revision that it saw, and is refused if the item has changed since. */
export const atRevision = byId.extend({ revision: z.number().int() });
export type Revision = z.infer<typeof atRevision>;
export const seedSchema = z.string().max(200).optional();
export const bytesSchema = z.custom<Uint8Array>(
  (value) => value instanceof Uint8Array,
  'expected the bytes of a file',
);

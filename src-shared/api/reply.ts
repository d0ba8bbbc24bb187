import { Refused, type Refusal } from '../core/refusal';

/** An answer as it crosses between processes or threads, where a thrown refusal would lose its code. */
export type Reply<T = unknown> = { value: T } | { json: string } | { refusal: Refusal };

export async function replyTo<T>(answer: () => Promise<T>): Promise<Reply<T>> {
  try {
    return { value: await answer() };
  } catch (error) {
    if (error instanceof Refused) return { refusal: error.refusal };
    throw error;
  }
}

export function valueOf<T>(reply: Reply<T>): T {
  if ('value' in reply) return reply.value;
  if ('json' in reply) return JSON.parse(reply.json);
  throw new Refused(reply.refusal.code, reply.refusal.message, reply.refusal.rule);
}

import { replyTo, type Reply } from '@shared/api/reply';
import { workHere, type JobName } from './jobs';

export default function work({ name, input }: { name: JobName; input: never }): Promise<Reply> {
  return replyTo(() => workHere(name, input));
}

import { replyTo, type Reply } from '@shared/api/reply';
import { runJobHere, type JobName } from './jobs';

export default function work({ name, input }: { name: JobName; input: never }): Promise<Reply> {
  return replyTo(() => runJobHere(name, input));
}

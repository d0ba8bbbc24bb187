import { replyTo, type Reply } from '@shared/api/reply';
import type { GameTexts } from '@shared/kit/rule-sets/catalog';
import { runJobHere, type JobName } from './jobs';

export default function work({
  name,
  input,
  games,
}: {
  name: JobName;
  input: never;
  games?: GameTexts;
}): Promise<Reply> {
  return replyTo(() => runJobHere(name, input, games));
}

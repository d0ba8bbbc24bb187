// Each test has its own series for the dice that nobody chose, so it rolls the same whichever tests ran before it.
import { beforeEach } from 'vitest';

beforeEach(({ task }) => void (process.env.SANDTABLE_SEED = task.fullName));

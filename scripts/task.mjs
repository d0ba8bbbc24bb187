// Runs one of the project's tasks, first installing any packages that are missing.
import { ensurePackages } from './lib/packages.mjs';
import { script, SetupError } from './lib/run.mjs';
import { TASKS } from './lib/tasks.mjs';

script(([name, ...args]) => {
  const task = Object.entries(TASKS).find(([key]) => key === name)?.[1];
  if (!task) throw new SetupError(`The tasks are: ${Object.keys(TASKS).join(', ')}.`);
  ensurePackages();
  return task(args);
});

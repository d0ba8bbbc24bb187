// Loaded before the app. The first worker that is given a computer's turn dies in the middle of it.
const threads = require('node:worker_threads');
const { syncBuiltinESMExports } = require('node:module');

if (threads.isMainThread) {
  const lives = new Int32Array(new SharedArrayBuffer(4));
  threads.setEnvironmentData('lives', lives);
  threads.Worker = class extends threads.Worker {
    constructor(file, options) {
      super(file, { ...options, execArgv: ['--require', __filename] });
    }
  };
  syncBuiltinESMExports();
} else {
  const { load } = Atomics;
  // A thinking player keeps looking at a flag of one word, to see whether he has been summoned.
  Atomics.load = (flags, index) => {
    if (flags.length === 1 && Atomics.add(threads.getEnvironmentData('lives'), 0, 1) === 0)
      queueMicrotask(() => {
        throw new Error('A worker has crashed');
      });
    return load(flags, index);
  };
}

import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app } from 'electron';

const OURS = /\.sand(table|file)$/i;

export function isSandfileName(file: string): boolean {
  return /\.sandfile$/i.test(file);
}

/** Sandtable's own files among the arguments, then any library that the environment names. */
export function filesNamedAtLaunch(): string[] {
  const named = process.argv.slice(1).filter((arg) => !arg.startsWith('-') && OURS.test(arg));
  const { SANDTABLE_DB: library } = process.env;
  return [...named, ...(library ? [library] : [])].map((name) =>
    name.startsWith('file://') ? fileURLToPath(name) : resolve(name),
  );
}

type Receiver = (files: string[]) => void;

/** Later launches, and on macOS files from the Finder. They may come before the app is ready, and then they wait. */
export function awaitOpenedFiles(): { deliverTo(receiver: Receiver): void } {
  const { promise: receiver, resolve: deliverTo } = Promise.withResolvers<Receiver>();
  const arrive: Receiver = (files) => void receiver.then((receive) => receive(files));
  app.on('second-instance', (_event, _args, _folder, data) => {
    const { files } = (data ?? {}) as { files?: unknown };
    arrive(Array.isArray(files) ? files.filter((file) => typeof file === 'string') : []);
  });
  app.on('open-file', (event, file) => {
    event.preventDefault();
    arrive([file]);
  });
  return { deliverTo };
}

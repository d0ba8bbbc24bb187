import filenamify from 'filenamify';

/** A user's name as a file's, on any system. It does not begin as a hidden file or a flag would. */
export function fileNameFor(name: string): string {
  const words = filenamify(name, { replacement: ' ' })
    .replace(/\s+/g, ' ')
    .replace(/^[ .!-]+/, '');
  return filenamify([...words].slice(0, 60).join('') || 'Sandtable');
}

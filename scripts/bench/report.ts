/** One line of a benchmark. A missed target fails the run. */
export function report(title: string, figure: string, met: boolean): void {
  console.log(`${title.padEnd(42)} ${figure}: ${met ? 'met' : 'missed'}`);
  if (!met) process.exitCode = 1;
}

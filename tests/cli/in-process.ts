import { vi } from 'vitest';

let runs = 0;

/** Runs a command line in this process, and gives what `spawnSync` would. */
export async function run(line: string) {
  const printed = { stdout: '', stderr: '' };
  const printTo =
    (stream: keyof typeof printed, ending = '') =>
    (text: string) => {
      printed[stream] += text + ending;
      return true;
    };
  const spies = [
    vi.spyOn(console, 'log').mockImplementation(printTo('stdout', '\n')),
    vi.spyOn(console, 'error').mockImplementation(printTo('stderr', '\n')),
    vi.spyOn(process.stdout, 'write').mockImplementation(printTo('stdout')),
    vi.spyOn(process.stderr, 'write').mockImplementation(printTo('stderr')),
    vi.spyOn(process.stdout, 'on').mockReturnThis(),
    vi.spyOn(process, 'argv', 'get').mockReturnValue(['node', 'third-law', ...line.split(' ')]),
  ];
  try {
    // A new query has the entry point run again, while all that it imports stays loaded.
    const entry = `../../src/cli/main.ts?run=${++runs}`;
    await import(entry);
    return { ...printed, status: process.exitCode ?? 0 };
  } finally {
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
  }
}

import { version } from '../../../package.json';
import type { Settings } from '../settings.ts';

const REPORT_VERSION = 1;

interface Circumstances {
  readonly time: string;
  /** The name of one of the build's files, which tells builds of the same version apart. */
  readonly build: string;
  readonly browser: string;
  readonly window: { readonly width: number; readonly height: number; readonly ratio: number };
  readonly address: string;
  readonly screen: string;
  readonly settings: Settings;
  /** A save's file, as it is stored. */
  readonly save: string | null;
}

/** The file that a player may pass on to say what went wrong. */
export function writeReport({ name, message, stack }: Error, circumstances: Circumstances): string {
  const report = {
    format: 'third-law-report',
    version: REPORT_VERSION,
    game: version,
    error: { name, message, stack: stack ?? null },
    ...circumstances,
  };
  return `${JSON.stringify(report, null, 2)}\n`;
}

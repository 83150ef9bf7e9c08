import { z } from 'zod';

export const SPEEDS = ['normal', 'fast', 'instant'] as const;
export const RENDERERS = ['auto', 'canvas', 'webgl'] as const;

export const MOTIONS = ['system', 'reduced', 'full'] as const;

const SETTINGS_VERSION = 4;

const share = z.number().min(0).max(1);

const schema = z.object({
  speed: z.enum(SPEEDS).catch('normal'),
  renderer: z.enum(RENDERERS).catch('auto'),
  volume: share.catch(0.7),
  /** Shares of the whole volume. */
  effectsVolume: share.catch(1),
  ambienceVolume: share.catch(1),
  musicVolume: share.catch(0.6),
  muted: z.boolean().catch(false),
  motion: z.enum(MOTIONS).catch('system'),
  textScale: z.number().min(0.85).max(2).catch(1),
  /** The keys that the player has bound, by the control's id. The rest keep their own. */
  keys: z.record(z.string(), z.string()).catch({}),
  showsThreats: z.boolean().catch(false),
  showsThinking: z.boolean().catch(false),
  showsTips: z.boolean().catch(true),
  /** The numbers of the rules whose tips have been read. */
  seenTips: z.array(z.string()).catch([]),
});

export type Settings = Readonly<z.output<typeof schema>>;

export const DEFAULT_SETTINGS: Settings = schema.parse({});

/** Reads stored settings. One that is missing or spoilt takes its default, and the rest are kept. */
export function readSettings(stored: string): Settings {
  return schema.parse(JSON.parse(stored));
}

export function writeSettings(settings: Settings): string {
  return JSON.stringify({ version: SETTINGS_VERSION, ...settings });
}

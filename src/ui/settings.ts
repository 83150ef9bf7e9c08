import * as z from 'zod/mini';

export const SPEEDS = ['normal', 'fast', 'instant'] as const;
export const RENDERERS = ['auto', 'canvas', 'webgl'] as const;
const MOTIONS = ['system', 'reduced', 'full'] as const;

const SETTINGS_VERSION = 4;

const share = z.number().check(z.gte(0), z.lte(1));

const schema = z.object({
  speed: z.catch(z.enum(SPEEDS), 'normal'),
  renderer: z.catch(z.enum(RENDERERS), 'auto'),
  volume: z.catch(share, 0.7),
  /** Shares of the whole volume. */
  effectsVolume: z.catch(share, 1),
  ambienceVolume: z.catch(share, 1),
  musicVolume: z.catch(share, 0.6),
  muted: z.catch(z.boolean(), false),
  motion: z.catch(z.enum(MOTIONS), 'system'),
  textScale: z.catch(z.number().check(z.gte(0.85), z.lte(2)), 1),
  /** The keys that the player has bound, by the control's id. The rest keep their own. */
  keys: z.catch(z.record(z.string(), z.string()), {}),
  playsTitleBattle: z.catch(z.boolean(), true),
  showsThreats: z.catch(z.boolean(), false),
  showsThinking: z.catch(z.boolean(), false),
  showsTips: z.catch(z.boolean(), true),
  /** The numbers of the rules whose tips have been read. */
  seenTips: z.catch(z.array(z.string()), []),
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

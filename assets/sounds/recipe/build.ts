// Rebuilds every sound: npx tsx assets/sounds/recipe/build.ts. It needs sox, with MP3 support.
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Music } from '../../../src/audio/samples.ts';
import { ACTION_RECIPES } from './actions.ts';
import { AMBIENCE_RECIPES } from './ambience.ts';
import { HEADSET_RECIPES } from './headset.ts';
import { room } from './instruments.ts';
import { INTERFACE_RECIPES, READING_RECIPES } from './interface.ts';
import { atLevel, muffle, trim } from './master.ts';
import { ARRANGEMENTS, perform } from './music/arrangements.ts';
import { NOTE_RECIPES } from './notes.ts';
import { VEHICLE_RECIPES } from './vehicles.ts';
import { SAMPLE_RATE, type Wave } from './wave.ts';
import { WEAPON_RECIPES } from './weapons.ts';

interface Encoding {
  readonly rate: number;
  /** From 0, the best, to 9. A variable bit rate also records the padding for decoders to drop. */
  readonly quality: number;
}

const BRIGHT: Encoding = { rate: 32_000, quality: 7 };
const DULL: Encoding = { rate: 16_000, quality: 7 };
const SUIT_LOSS = 4;

function write(sample: string, wave: Wave, { rate, quality }: Encoding): void {
  const file = fileURLToPath(new URL(`../${sample}.mp3`, import.meta.url));
  mkdirSync(dirname(file), { recursive: true });
  const source = ['-t', 'f64', '-r', `${SAMPLE_RATE}`, '-c', '1', '-'];
  const target = ['-r', `${rate}`, '-C', `-${quality}.2`, '--comment', '', file];
  execFileSync('sox', ['-R', '--no-dither', ...source, ...target], { input: wave });
}

const noises = { ...WEAPON_RECIPES, ...ACTION_RECIPES, ...NOTE_RECIPES, ...VEHICLE_RECIPES };
for (const [name, { wave, level }] of Object.entries(noises)) {
  write(`air/${name}`, atLevel(trim(room(wave, 0.6)), level), BRIGHT);
  write(`suit/${name}`, atLevel(trim(muffle(wave)), level - SUIT_LOSS), DULL);
}
const signals = { ...HEADSET_RECIPES, ...INTERFACE_RECIPES, ...READING_RECIPES };
for (const [name, { wave, level }] of Object.entries(signals)) {
  write(`headset/${name}`, atLevel(trim(wave), level), BRIGHT);
}
for (const [name, { wave, level }] of Object.entries(AMBIENCE_RECIPES)) {
  write(`ambience/${name}`, atLevel(wave, level), DULL);
}
for (const name of Object.keys(ARRANGEMENTS) as Music[]) {
  const { wave, level } = perform(name);
  write(`music/${name}`, atLevel(wave, level), DULL);
}

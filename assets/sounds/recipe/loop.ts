import { LOOP_MARGIN } from '../../../src/audio/samples.ts';
import { samplesIn, type Wave } from './wave.ts';

/** Wraps whatever overhangs a loop round to its start, and adds the margins. */
export function looped(wave: Wave, seconds: number): Wave {
  const period = samplesIn(seconds);
  const margin = samplesIn(LOOP_MARGIN);
  return Float64Array.from({ length: period + 2 * margin }, (_, at) => {
    const phase = (at - margin + period) % period;
    return (wave[phase] ?? 0) + (wave[phase + period] ?? 0);
  });
}

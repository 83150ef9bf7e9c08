import { computed } from '@preact/signals';
import { settings } from '../preferences.ts';

/** What a browser may count as leave to make a noise. A gamepad's presses arrive as clicks. */
export const GESTURES = ['pointerup', 'keydown', 'click'] as const;

export const wholeVolume = computed(() => (settings.value.muted ? 0 : settings.value.volume));

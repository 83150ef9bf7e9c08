/** The colours of a cell, from dark for none to bright for the most, with text that stays legible. */
export function heatOf(share: number): { readonly background: string; readonly color: string } {
  const lightness = 0.22 + 0.68 * share;
  // Text of either colour is weak on the middle lightnesses, so the scale steps over them.
  const isBright = lightness > 0.56;
  return {
    background: `oklch(${isBright ? Math.max(lightness, 0.63) : Math.min(lightness, 0.52)} ${0.04 + 0.12 * Math.sqrt(share)} ${265 + 190 * share})`,
    color: isBright ? 'var(--void)' : '#fff',
  };
}

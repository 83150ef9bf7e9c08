/** The smallest round step that reaches `span` in at most `count` steps. */
export function roundStep(span: number, count: number): number {
  const power = 10 ** Math.floor(Math.log10(span / count));
  return power * ([1, 2, 5].find((factor) => power * factor * count >= span * (1 - 1e-9)) ?? 10);
}

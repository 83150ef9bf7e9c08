/** Milliseconds at normal speed, which the sounds keep to as well. */
export const TIMES = {
  turn: 260,
  burn: 750,
  /** Between one beam die's pulse and the next. */
  pulse: 110,
  beam: 260,
  torpedo: 420,
  launch: 260,
  flight: 480,
  /** A wave's run to its target, and the share of it at which point defence opens fire. */
  wave: 720,
  defenceShare: 0.6,
  impact: 320,
  wreck: 1300,
} as const;

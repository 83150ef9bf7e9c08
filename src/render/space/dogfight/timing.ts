/** How long each thing takes at normal speed, in milliseconds. The sounds keep to these too. */
export const TIMES = {
  reveal: 550,
  reform: 600,
  manoeuvre: 1000,
  stunt: 850,
  burst: 420,
  /** From a gun's first round leaving to its arriving. */
  tracer: 180,
  launch: 480,
  evade: 420,
  chase: 520,
  damage: 300,
  explosion: 1100,
  callout: 1300,
} as const;

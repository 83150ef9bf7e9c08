import type { Outcome, RollLine } from '../battle/prospect.ts';
import type { Side } from '../battle/state.ts';
import type { Call } from '../dice/call.ts';
import type { CraftId } from './events.ts';

export interface FieldOption {
  readonly id: string;
  readonly name: string;
  /** What it does, in a few words, such as "−2 to pilot and to fire". */
  readonly help?: string;
}

/** One part of a decision, of whose options exactly one is chosen. */
export interface Field {
  readonly id: string;
  readonly name: string;
  readonly rule: string;
  readonly options: readonly FieldOption[];
  /** The option that it starts on. With every field on its usual one, the command is legal. */
  readonly usual: string;
}

/** The decision that a fight is waiting for. */
export interface Prompt {
  readonly side: Side;
  readonly craft: CraftId;
  /** The `action` of the command that answers it. */
  readonly action: string;
  readonly title: string;
  readonly help: string;
  /** The enemy must not see it being made. */
  readonly isSecret: boolean;
  /** What the button says that gives the command, such as "Fire". */
  readonly verb: string;
  readonly fields: readonly Field[];
}

export interface FightCommand {
  readonly action: string;
  /** An option's id for each field's. */
  readonly choices: Readonly<Record<string, string>>;
}

/** The exact odds of one thing that a command may lead to. */
export interface Forecast {
  readonly title: string;
  readonly outcomes: readonly Pick<Outcome, 'id' | 'label' | 'tone' | 'chance'>[];
  /** A figure to go with them, such as "mean damage 6.2". */
  readonly detail?: string;
  readonly rolls: readonly RollLine[];
  /** The very rolls that the odds come from, for the lab. */
  readonly calls: readonly Call[];
}

/** Exact figures for each thing that the enemy may secretly have chosen. */
export interface Contingencies {
  readonly title: string;
  readonly rule: string;
  readonly headings: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

export interface Consequences {
  readonly forecasts: readonly Forecast[];
  readonly contingencies?: readonly Contingencies[];
  readonly notes?: readonly { readonly text: string; readonly rule: string }[];
}

/** An accepted command. */
export interface FightPlan {
  /** What `sim` counts it as, such as "barrage". */
  readonly kind: string;
  /** Its chief exact figure in a few words, to show on a field's option, such as "62% to hit". */
  brief(field: string): string;
  /** Called only when someone wants to read them. */
  consequences(): Consequences;
}

export function usualCommand({ action, fields }: Prompt): FightCommand {
  return { action, choices: Object.fromEntries(fields.map(({ id, usual }) => [id, usual])) };
}

export function withChoice(command: FightCommand, field: string, option: string): FightCommand {
  return { ...command, choices: { ...command.choices, [field]: option } };
}

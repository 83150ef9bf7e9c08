import { z } from 'zod';
import { LARGEST_SEED } from './generator.ts';

const count = z.int().min(0).max(9999);
const text = z.string();

export const seedSchema = z.int().min(0).max(LARGEST_SEED);

export const diceSchema = z
  .array(z.int32())
  .length(4)
  .refine((state) => state.some(Boolean), 'it is not a state of the generator');

/** A roll as files keep it. */
export const stepsSchema = z.array(
  z.object({ number: text, dice: z.array(z.object({ sides: count, face: count })), text }),
);

export const questionSchema = z
  .object({ rule: text, input: z.record(text, z.union([text, z.number(), z.boolean()])) })
  .optional();

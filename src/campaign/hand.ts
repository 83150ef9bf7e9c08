import type { Character } from '../roster/character.ts';
import { NO_EXPERIENCE } from './experience.ts';
import { type Health, UNHURT } from './health/health.ts';
import type { Experience } from './schools/school.ts';

export type HandId = number;

/** What he has done with the crew. */
interface Service {
  /** The day he signed on. */
  readonly joined: number;
  readonly missions: number;
  /** The attacks of his that wounded. */
  readonly wounds: number;
}

/** One of the crew. */
export interface Hand {
  readonly id: HandId;
  readonly character: Character;
  readonly health: Health;
  readonly experience: Experience;
  readonly service: Service;
}

export function freshHand(id: HandId, character: Character, day: number): Hand {
  const service = { joined: day, missions: 0, wounds: 0 };
  return { id, character, service, health: UNHURT, experience: NO_EXPERIENCE };
}

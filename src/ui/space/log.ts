import { explain, facesShown } from '../../dice/explain.ts';
import { questionBehind } from '../../lab/questions.ts';
import type { Encounter } from '../../space/encounter.ts';
import { type CraftId, isCommon, type Told } from '../../space/events.ts';
import { craftOf } from '../../space/fight.ts';
import type { LogLine } from '../hud/log-panel.tsx';

/** The line that the log gives an event, if any. `index` tells it from the others. */
export function lineFor(event: Told, index: number, encounter: Encounter): LogLine | null {
  if (!isCommon(event)) return null;
  const line = (craft: CraftId | null, text: string, rule: string | null = null): LogLine => {
    const subject = craftOf(encounter)[craft ?? -1] ?? null;
    return { index, event, subject, text, rule, steps: [] };
  };
  switch (event.type) {
    case 'roundBegan':
      return line(null, `Round ${event.round}`);
    case 'noted':
      return line(event.craft, event.text, event.rule);
    case 'ended':
      return line(null, event.text);
    case 'rolled': {
      const steps = explain(event.trace);
      const question = questionBehind(event);
      const faces = facesShown(steps);
      return { ...line(event.craft, event.purpose), steps, roll: question && { question, faces } };
    }
  }
}

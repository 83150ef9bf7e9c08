import type { JSX } from 'preact';
import { openTasks } from '../../../campaign/openings.ts';
import { TASKS } from '../../../campaign/tasks/index.ts';
import { Press } from '../../parts/press.tsx';
import type { Desk } from '../aboard/desk.ts';

/** Names the tasks that would go untried if the crew went on now. */
export function TaskReminder({ campaign, turnTo }: Desk): JSX.Element | null {
  const open = openTasks(campaign);
  if (open.length === 0) return null;
  return (
    <div class="decision">
      <p class="dim">Still to try first: {open.map((id) => TASKS[id].name).join(' · ')}</p>
      <Press name="See the tasks" look="small" act={() => turnTo('tasks')} />
    </div>
  );
}

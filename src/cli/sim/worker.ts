import { playBattle } from './request.ts';

process.on('message', (task: Parameters<typeof playBattle>) => {
  // If the parent has gone there is nobody to tell, and this process ends by itself.
  process.send?.(playBattle(...task), () => {});
});

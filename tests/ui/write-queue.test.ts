import { afterEach, expect, test, vi } from 'vitest';
import { notice, notify } from '../../src/ui/notice.ts';
import { createWriteQueue } from '../../src/ui/storage/write-queue.ts';

const full = () => Promise.reject(new DOMException('', 'QuotaExceededError'));
const queued = () => createWriteQueue((trouble) => ({ text: `Not saved: ${trouble}.` }));

afterEach(() => {
  notify(null);
  vi.useRealTimers();
});

test('failing writes warn once, and again only after one has succeeded', async () => {
  const queue = queued();
  await queue.add(full);
  expect(notice.value.text).toBe('Not saved: this browser’s storage is full.');
  notify(null);
  await queue.add(full);
  expect(notice.value).toBeNull();
  queue.reassure();
  await queue.add(full);
  expect(notice.value).not.toBeNull();
});

test('it takes back its own warning, and no other notice', async () => {
  const queue = queued();
  await queue.add(full);
  queue.reassure();
  expect(notice.value).toBeNull();
  await queue.add(full);
  notify({ text: 'Other news.' });
  queue.reassure();
  expect(notice.value.text).toBe('Other news.');
});

test('a slow store holds up the next write, but not the game', async () => {
  vi.useFakeTimers();
  const queue = queued();
  const next = vi.fn();
  const both = Promise.all([queue.add(() => new Promise(() => {})), queue.add(next)]);
  await vi.runAllTimersAsync();
  await both;
  expect(next).not.toHaveBeenCalled();
});

import { expose } from 'comlink';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { keepAlive } from '../../src/ui/battle/revival.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A worker that answers, says nothing, or fails to load. */
function workerThatIs(nature) {
  const [outside, inside] = [new EventTarget(), new EventTarget()];
  const postTo = (end) => (data) => end.dispatchEvent(new MessageEvent('message', { data }));
  if (nature === 'well')
    expose({ double: (n) => 2 * n }, Object.assign(inside, { postMessage: postTo(outside) }));
  if (nature === 'missing') setTimeout(() => outside.dispatchEvent(new Event('error')));
  return Object.assign(outside, { postMessage: postTo(inside), terminate: vi.fn() });
}

function askOf(natures, ended = new AbortController().signal) {
  const workers = [];
  const ask = keepAlive(() => {
    workers.push(workerThatIs(natures[workers.length]));
    return workers.at(-1);
  }, ended);
  return { workers, double: (n) => ask((mind) => mind.double(n)) };
}

test('every waiting question is answered by the first worker that is well', async () => {
  const { workers, double } = askOf(['missing', 'silent', 'well']);
  const answers = Promise.all([double(1), double(2)]);
  await vi.runAllTimersAsync();
  expect(await answers).toEqual([2, 4]);
  expect(workers.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1, 1, 0]);
});

test('a question fails with its third worker, and the next one starts afresh', async () => {
  const { double } = askOf(['silent', 'silent', 'missing', 'well']);
  const answers = Promise.allSettled([double(1), double(2)]);
  await vi.runAllTimersAsync();
  expect(await answers).toMatchObject([
    { reason: { message: 'The AI stopped: it could not be loaded' } },
    { value: 4 },
  ]);
});

test('a battle that has been left lets go of its worker', () => {
  const lifetime = new AbortController();
  const [worker] = askOf(['silent'], lifetime.signal).workers;
  const post = vi.spyOn(worker, 'postMessage');
  lifetime.abort();
  expect(post.mock.calls.map(([{ type }]) => type)).toEqual(['RELEASE']);
});

test('a battle that has been left starts no more workers, and hears of no failure', async () => {
  const lifetime = new AbortController();
  const { workers, double } = askOf(['missing', 'well'], lifetime.signal);
  const heard = vi.fn();
  double(1).then(heard, heard);
  await vi.advanceTimersByTimeAsync(100);
  lifetime.abort();
  await vi.runAllTimersAsync();
  expect(workers).toHaveLength(1);
  expect(heard).not.toHaveBeenCalled();
});

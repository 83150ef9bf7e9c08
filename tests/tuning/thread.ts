import { parentPort } from 'node:worker_threads';
import { playTrial } from './trial.ts';

parentPort.on('message', (trial) => parentPort.postMessage(playTrial(trial)));

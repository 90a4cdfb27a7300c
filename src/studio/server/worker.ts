import { parentPort } from 'node:worker_threads';
import { collected } from '../../node/files.js';
import { sharp } from '../../node/natives.js';
import { KnownError, messageOf } from '../../support/errors.js';
import type { Answer, Question } from './pool.js';
import { route } from './routes.js';

parentPort?.on('message', async ({ name, query, body, store }: Question) => {
  let answer: Answer;
  try {
    const reply = await route({
      name,
      query: new URLSearchParams(query),
      body: Buffer.from(body.buffer, body.byteOffset, body.length),
      store,
    });
    answer = { reply: reply && { type: reply.type, bytes: await collected(reply.body) } };
  } catch (error) {
    answer = { problem: messageOf(error), isKnown: error instanceof KnownError };
  }
  parentPort?.postMessage(answer);
});

// The first picture that is dropped should not wait for this. Its own request tells of any failure.
try {
  sharp();
} catch {}

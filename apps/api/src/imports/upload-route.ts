import type { RequestHandler } from 'express';
import { z } from 'zod';
import { parseInput } from '../errors.js';
import { shortTextSchema } from '../server/shared-types.js';
import { checkUploadSize, type Uploads } from './uploads.js';

const querySchema = z.object({ name: shortTextSchema.pipe(z.string("Give the file's name, as in ?name=book.csv.")) });

/** POST /uploads?name=NAME, with the file's bytes as the body. */
export function uploadRoute(uploads: Uploads): RequestHandler {
  return async (request, response) => {
    const { name } = parseInput(querySchema, request.query);
    checkUploadSize(Number(request.headers['content-length'] ?? 0));
    response.status(201).json({ id: await uploads.receive(name, request) });
  };
}

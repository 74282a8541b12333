import type { RequestHandler } from 'express';
import { z } from 'zod';
import type { Person } from '../accounts/viewer.js';
import { parseInput } from '../errors.js';
import { MAX_UPLOAD_NAME_CHARACTERS, type Uploads } from './uploads.js';

const NO_NAME = "Give the file's name, as in ?name=book.csv.";

/** It may start with folders, as in AAPL/2024-01-02.csv. */
const nameSchema = z
  .string(NO_NAME)
  .trim()
  .min(1, NO_NAME)
  .max(MAX_UPLOAD_NAME_CHARACTERS)
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'Use one line of printable text.');
const querySchema = z.object({ name: nameSchema });

/** POST /uploads?name=NAME, with the file's bytes as the body. */
export function uploadRoute(uploads: Uploads): RequestHandler {
  return async (request, response) => {
    const { name } = parseInput(querySchema, request.query);
    const uploader = response.locals.viewer as Person;
    const declaredBytes = Number(request.headers['content-length'] ?? 0);
    response.status(201).json({ id: await uploads.receive(uploader.id, name, request, declaredBytes) });
  };
}

import type { RequestHandler, Response } from 'express';
import { finished } from 'node:stream';
import type { Viewer } from '../accounts/viewer.js';
import { log } from '../log.js';
import type { Download, ExportService } from './export-service.js';

/** A client that takes nothing for this long gives up its place. */
const IDLE_MS = 10 * 60_000;

function send({ fileName, mediaType, body }: Download, response: Response): void {
  response.attachment(fileName).set({ 'Content-Type': mediaType, 'Cache-Control': 'no-store' }).setTimeout(IDLE_MS);
  finished(response, () => body.destroy());
  if (response.req.method === 'HEAD') return void response.end();
  finished(body, (error) => {
    const { socket } = response;
    if (!error || !socket || socket.destroyed) return;
    log.error({ err: error }, 'An export failed half-way');
    // To a client or proxy that speaks HTTP/1.0, an orderly close would look like the end of the file.
    socket.resetAndDestroy();
  });
  body.pipe(response);
}

export function exportRoute(exports: ExportService): RequestHandler<{ data: string }> {
  return async (request, response) => {
    const stop = new AbortController();
    response.on('close', () => stop.abort());
    const wanted = { kind: request.params.data, query: request.query };
    send(await exports.start(wanted, response.locals.viewer as Viewer, stop), response);
  };
}

/** The ticket is the credential. */
export function downloadRoute(exports: ExportService): RequestHandler<{ ticket: string }> {
  return async (request, response) => send(await exports.redeem(request.params.ticket), response);
}

import type { RequestHandler, Response } from 'express';
import { finished } from 'node:stream';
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
    console.error(`The export ${fileName} failed half-way:`, error);
    // To a client or proxy that speaks HTTP/1.0, an orderly close would look like the end of the file.
    socket.resetAndDestroy();
  });
  body.pipe(response);
}

export function exportRoute(exports: ExportService): RequestHandler<{ data: string }> {
  return async (request, response) => {
    const stop = new AbortController();
    response.on('close', () => stop.abort());
    send(await exports.start(request.params.data, request.query, stop), response);
  };
}

/** The ticket is the credential. */
export function downloadRoute(exports: ExportService): RequestHandler<{ ticket: string }> {
  return (request, response) => send(exports.redeem(request.params.ticket), response);
}

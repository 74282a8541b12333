import { UNREACHABLE } from '@/api/errors';
import { refreshSession } from '@/session/session';
import type { ChosenFile } from './chosen-files';

type Answer = { id?: string; errors?: { message: string }[] } | null;

/** Gives the upload's id. It uses XMLHttpRequest, since fetch does not report how much has been sent. */
export function upload(
  { file, name }: ChosenFile,
  signal: AbortSignal,
  onProgress: (sentBytes: number) => void,
): Promise<string> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const request = new XMLHttpRequest();
    request.open('POST', `/uploads?name=${encodeURIComponent(name)}`);
    request.setRequestHeader('Content-Type', 'application/octet-stream');
    request.responseType = 'json';
    request.upload.onprogress = ({ loaded }) => onProgress(loaded);
    request.onloadend = () => {
      const answer = request.response as Answer;
      if (answer?.id) return resolve(answer.id);
      if (request.status === 401) void refreshSession();
      const fallback = request.status
        ? `The server answered with status ${request.status}.`
        : `${UNREACHABLE} If the file has changed since you chose it, choose it again.`;
      reject(new Error(`${name}: ${answer?.errors?.[0].message ?? fallback}`));
    };
    signal.addEventListener('abort', () => request.abort());
    request.send(file);
  });
}

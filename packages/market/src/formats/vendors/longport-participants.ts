import { InputError } from '../../errors.js';
import { locate } from '../../importing/file-faults.js';
import { FileText } from '../../importing/file-text.js';
import type { SourceFile } from '../../importing/types.js';
import { quote } from '../../wording.js';
import { readBrokerNumber } from '../broker-numbers.js';
import type { FileFormat, RowOfKind } from '../file-format.js';
import { FIRM_NAMES, readName } from '../list-csv.js';
import { fieldsOf, isObject, parseJson, textOf } from './recorded-json.js';

const TITLE = 'LongPort participant list';
/** The real list has under a thousand firms. */
const MAX_CHARACTERS = 10e6;

function addFirms(text: string, add: (row: RowOfKind['brokerNames']) => void): void {
  const list = parseJson(text.trim());
  const firms = isObject(list) ? fieldsOf(list).get('participantbrokernumbers') : list;
  if (!Array.isArray(firms)) throw new InputError('Expected a list of firms, each with broker_ids and name_en.');
  for (const firm of firms) {
    const fields = fieldsOf(isObject(firm) ? firm : {});
    const ids = fields.get('brokerids') ?? [];
    if (!isObject(firm) || !Array.isArray(ids))
      throw new InputError(`${quote(textOf(firm))} has no list of broker_ids.`);
    const name = FIRM_NAMES.map((key) => readName(textOf(fields.get(key)))).find(Boolean);
    if (name) for (const broker of ids.flatMap((id) => readBrokerNumber(textOf(id)) ?? [])) add({ broker, name });
  }
}

async function* readList(file: SourceFile, add: (row: RowOfKind['brokerNames']) => void): AsyncGenerator<number, void> {
  const source = new FileText(file);
  let text = '';
  try {
    for await (const piece of source) {
      if ((text += piece).length > MAX_CHARACTERS) throw new InputError(`The list is over ${MAX_CHARACTERS / 1e6} MB.`);
    }
    addFirms(text, add);
  } catch (error) {
    throw locate(error, { file: file.name });
  }
  yield source.bytesRead;
}

/** One JSON document: the protocol's reply, or the SDK's list. */
export const longPortParticipants: FileFormat<'brokerNames'> = {
  kind: 'brokerNames',
  title: TITLE,
  mayStartWith: (_, text = '') =>
    /^\s*[[{]/.test(text) && /broker_?ids["']/i.test(text) && /name_?(en|cn|hk)["']/i.test(text),
  open: (file) => Promise.resolve({ kind: 'brokerNames', format: TITLE, read: (add) => readList(file, add) }),
};

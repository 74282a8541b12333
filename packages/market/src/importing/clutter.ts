/** What operating systems and editors leave in a folder. */
const HIDDEN = /^(\.(?!\.?$)|~\$|(__MACOSX|Thumbs\.db|desktop\.ini)$)/i;
/** A table with such a name, like NOTICE.csv, may be a stock. */
const NOTES =
  /(^|[^a-z])(read[-_ ]?me|licen[cs]e|copying|notice|changelog|citation)([^a-z.][^.]*)?(\.(txt|md|rst|cff))?$/i;
const DOCUMENTS = /\.(pdf|html?|docx?|rtf|png|jpe?g|py|ipynb)$/i;
const CHECKSUMS = /(\.|^)(md5|sha1|sha256|sha512|checksum)(sums?)?(\.txt)?$/i;
/** What Databento puts beside the data of a batch download, and Spark and Arrow beside Parquet files. */
const DELIVERY_NOTES = /^((manifest|metadata|condition|symbology)\.json|symbology\.csv|_(common_)?metadata|_SUCCESS)$/;

/**
 * Whether a file in an archive or folder is surely not data, by its path in there. Any other file must be understood or
 * stop the import, so that no data is passed over unseen.
 */
export function isClutter(path: string): boolean {
  const parts = path.split(/[\\/]/);
  const name = parts[parts.length - 1];
  return (
    parts.some((part) => HIDDEN.test(part)) ||
    [NOTES, DOCUMENTS, CHECKSUMS, DELIVERY_NOTES].some((pattern) => pattern.test(name))
  );
}

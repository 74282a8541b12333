import { PbfReader, PbfWriter } from 'pbf';

// Field numbers, from TensorFlow's graph.proto and the files that it imports.
const GRAPH_NODE = 1;
const NODE = { name: 1, op: 2, input: 3, attribute: 5 };
const ENTRY = { key: 1, value: 2 };
const ATTRIBUTE = { list: 1, type: 6, tensor: 8 };
const LIST = { strings: 2, types: 6 };
const TENSOR = { type: 1, shape: 2, content: 4 };
const SHAPE_DIMENSION = 2;
const DIMENSION_SIZE = 1;
const NAME_ATTR_LIST_ATTRIBUTE = 2;

/** A node's output, written as `node:index`. */
export type Edge = string;

/** A serialized AttrValue that lists strings, or TensorFlow's numbers for types. */
export function listAttribute({ strings = [], types = [] }: { strings?: string[]; types?: number[] }): Buffer {
  const pbf = new PbfWriter();
  const writeList = (): void => {
    for (const each of strings) pbf.writeStringField(LIST.strings, each);
    pbf.writePackedVarint(LIST.types, types);
  };
  pbf.writeMessage(ATTRIBUTE.list, writeList, undefined);
  return Buffer.from(pbf.finish());
}

/** Writes a TensorFlow GraphDef. Types are TensorFlow's numbers for them. */
export class GraphWriter {
  private readonly pbf = new PbfWriter();
  private nodes = 0;

  input(index: number, type: number): Edge {
    return this.node(`input${index}`, 'Placeholder', [], () => this.typeAttribute('dtype', type));
  }

  output(index: number, edge: Edge, type: number): void {
    this.node(`output${index}`, 'Identity', [edge], () => this.typeAttribute('T', type));
  }

  constant(shape: readonly number[], type: number, values: ArrayBufferView): Edge {
    const { pbf } = this;
    return this.node(`node${this.nodes}`, 'Const', [], () => {
      this.typeAttribute('dtype', type);
      this.attribute('value', () =>
        this.message(ATTRIBUTE.tensor, () => {
          pbf.writeVarintField(TENSOR.type, type);
          this.message(TENSOR.shape, () => {
            for (const size of shape) this.message(SHAPE_DIMENSION, () => pbf.writeVarintField(DIMENSION_SIZE, size));
          });
          pbf.writeBytesField(TENSOR.content, new Uint8Array(values.buffer, values.byteOffset, values.byteLength));
        }),
      );
    });
  }

  /** `attributes` is a serialized NameAttrList. Gives the node's name. */
  op(op: string, inputs: readonly Edge[], attributes: Uint8Array): string {
    return this.node(`node${this.nodes}`, op, inputs, () =>
      new PbfReader(attributes).readFields((field, pbf, reader) => {
        if (field === NAME_ATTR_LIST_ATTRIBUTE) pbf.writeBytesField(NODE.attribute, reader.readBytes());
      }, this.pbf),
    );
  }

  finish(): Buffer {
    return Buffer.from(this.pbf.finish());
  }

  private node(name: string, op: string, inputs: readonly Edge[], writeAttributes: () => void): string {
    this.nodes++;
    this.message(GRAPH_NODE, () => {
      this.pbf.writeStringField(NODE.name, name);
      this.pbf.writeStringField(NODE.op, op);
      for (const input of inputs) this.pbf.writeStringField(NODE.input, input);
      writeAttributes();
    });
    return name;
  }

  private typeAttribute(name: string, type: number): void {
    this.attribute(name, () => this.pbf.writeVarintField(ATTRIBUTE.type, type));
  }

  private attribute(name: string, writeValue: () => void): void {
    this.message(NODE.attribute, () => {
      this.pbf.writeStringField(ENTRY.key, name);
      this.message(ENTRY.value, writeValue);
    });
  }

  private message(field: number, writeFields: () => void): void {
    this.pbf.writeMessage(field, writeFields, undefined);
  }
}

import protobuf from 'protobufjs';

/**
 * The part of onnx.proto that we need. What we only pass on is declared as bytes, and so comes through a rewrite whole.
 * What is not declared (documentation, training information) has no effect on a model's results.
 */
const SCHEMA = `
  message Model { optional int64 irVersion = 1; optional Graph graph = 7; repeated Opset opsets = 8; repeated bytes functions = 25; }
  message Opset { optional string domain = 1; optional int32 version = 2; }
  message Graph {
    repeated Node nodes = 1; optional string name = 2; repeated Tensor weights = 5; repeated Port inputs = 11;
    repeated Port outputs = 12; repeated bytes ports = 13; repeated bytes sparseWeights = 15;
  }
  message Node {
    repeated string inputs = 1; repeated string outputs = 2; optional string name = 3; optional string op = 4;
    repeated Attribute attributes = 5; optional string domain = 7; optional string overload = 8;
  }
  message Attribute {
    optional string name = 1; optional float float = 2; optional int64 integer = 3; optional bytes text = 4;
    optional Tensor tensor = 5; optional bytes graph = 6; repeated float floats = 7; repeated int64 integers = 8;
    repeated bytes texts = 9; repeated bytes tensors = 10; repeated bytes graphs = 11; optional bytes typeProto = 14;
    repeated bytes typeProtos = 15; optional int32 type = 20; optional bytes sparse = 22; repeated bytes sparses = 23;
  }
  message Tensor {
    repeated int32 shape = 1; optional int32 type = 2; repeated float floats = 4 [packed = true];
    repeated int32 int32s = 5 [packed = true]; repeated bytes texts = 6; repeated int64 int64s = 7 [packed = true];
    optional string name = 8; optional bytes bytes = 9; repeated double doubles = 10 [packed = true];
    repeated uint64 uint64s = 11 [packed = true]; repeated Entry external = 13; optional int32 location = 14;
  }
  message Entry { optional string key = 1; optional string value = 2; }
  message Port { optional string name = 1; optional bytes type = 2; }
`;

export interface OnnxWeight {
  name: string;
  type: number;
  shape: number[];
  bytes?: Uint8Array;
  floats?: number[];
  /** Where the bytes lie, if in another file; `location` is then 1. */
  external?: { key: string; value: string }[];
  location?: number;
}

export interface OnnxNode {
  op: string;
  domain?: string;
  inputs: string[];
  outputs: string[];
  attributes: {
    name: string;
    type: number;
    float?: number;
    integer?: number;
    integers?: number[];
    tensor?: OnnxWeight;
    graph?: Uint8Array;
  }[];
}

export interface OnnxPort {
  name: string;
  type: Uint8Array;
}

export interface OnnxFile {
  irVersion: number;
  opsets: { domain: string; version: number }[];
  graph: { name: string; nodes: OnnxNode[]; weights: OnnxWeight[]; inputs: OnnxPort[]; outputs: OnnxPort[] };
}

export const TYPES = { float32: 1, uint8: 2, int8: 3, int64: 7 };
export const ATTRIBUTE_TYPES = { float: 1, integer: 2, integers: 7 };

const Model = protobuf.parse(SCHEMA).root.lookupType('Model');

export const decodeOnnx = (bytes: Uint8Array): OnnxFile => Model.decode(bytes) as unknown as OnnxFile;

export const encodeOnnx = (file: OnnxFile): Uint8Array => new Uint8Array(Model.encode(file).finish());

/** An input or output of any shape. Its type is a TypeProto whose tensor_type has an elem_type. */
export const port = (name: string, type: number): OnnxPort => ({ name, type: Uint8Array.of(0x0a, 2, 0x08, type) });

import type { ModelRecord } from './model-record.ts';

export const DEFAULT_ENCODER = 'Xenova/all-MiniLM-L6-v2';
export const DEFAULT_TUNED_ENCODER = 'google-bert/bert-base-uncased';
export const DEFAULT_FILLER = 'facebook/bart-base';
export const DEFAULT_FILTER = 'cross-encoder/nli-MiniLM2-L6-H768';

const BART_TOKENIZER = '847bbeab6174d66a88898f729d52fa8d355fafe1bea101cf960dd404581df70e';

/** The models that our results were measured with. Their ids mean these commits, wherever their branches move. */
export const PINNED: readonly Omit<ModelRecord, 'pooling'>[] = [
  {
    id: DEFAULT_ENCODER,
    revision: '751bff37182d3f1213fa05d7196b954e230abad9',
    format: 'onnx',
    checksums: {
      model: '759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e',
      tokenizer: 'da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0',
    },
  },
  {
    id: DEFAULT_TUNED_ENCODER,
    revision: '86b5e0934494bd15c9632b12f734a8a67f723594',
    format: 'safetensors',
    checksums: {
      model: '68d45e234eb4a928074dfd868cead0219ab85354cc53d20e772753c6bb9169d3',
      tokenizer: 'ce64fce797c24f68df90b40a3f74f579b336a493db14bd583fd520ea0d8c9a98',
      config: '7160e1553ad2ca51d8c1cb066be533db31826e12d173824c1bb0cb1a4f187d20',
    },
  },
  {
    id: DEFAULT_FILLER,
    revision: 'aadd2ab0ae0c8268c7c9693540e9904811f36177',
    format: 'safetensors',
    checksums: {
      model: '1bd3ac8e5b3ac71c77cf18fbcd8b113e0bfceced94c5cfbbb9a2b4bb4781190b',
      tokenizer: BART_TOKENIZER,
      config: 'c4022c931216afcb778991477332e5312aca8be478027ee3a8bf34b7004c44e2',
    },
  },
  {
    id: DEFAULT_FILTER,
    revision: 'b95119ce93d3e065de6214e38cd4a97b0f2f2c6d',
    format: 'safetensors',
    checksums: {
      model: 'ec9c5b6a08b60d7a01b465c7ed44b496244dfd1bed3274c95875a74cea89ab35',
      tokenizer: '82139106e603ee4e1d5bc99d056ccbed5a92bc24848b1b5a7137c26e00d0dbf6',
      config: '8b0e41caff7567c0f53e6983f35591c3dec59507c9173ab125c5823394fb57f3',
    },
  },
  {
    id: 'facebook/bart-large-mnli',
    revision: 'd7645e127eaf1aefc7862fd59a17a5aa8558b8ce',
    format: 'safetensors',
    checksums: {
      model: 'cfbb687dbbd9df99fe865e1860350a22aebac4d26ee4bcb50217f1df606a018e',
      tokenizer: BART_TOKENIZER,
      config: 'a0f9bcb245b680a96ccae0ad8d155f267ec3e3c971ef4a4937e52ea9ba368a86',
    },
  },
];

import type { ModelRecord } from './model-record.ts';
import { PLAIN_SETTINGS } from './sentence-settings.ts';

export const DEFAULT_ENCODER = 'Xenova/all-MiniLM-L6-v2';
export const MULTILINGUAL_ENCODER = 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2';
export const LARGE_ENCODER = 'sentence-transformers/all-mpnet-base-v2';
/** A table of token vectors, made from the default encoder. */
export const STATIC_ENCODER = 'static';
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
    id: MULTILINGUAL_ENCODER,
    revision: 'e8f8c211226b894fcb81acc59f3b34ba3efd5f42',
    format: 'safetensors',
    checksums: {
      model: 'eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b',
      tokenizer: '2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8',
      config: '6300193cb75e01cf80c96decef7187dfb33094d97cc1490b7ead6ff134476e4e',
    },
    settings: { ...PLAIN_SETTINGS, trims: true, maxTokens: 128 },
  },
  {
    id: LARGE_ENCODER,
    revision: 'e8c3b32edf5434bc2275fc9bab85f82640a19130',
    format: 'safetensors',
    checksums: {
      model: '78c0197b6159d92658e319bc1d72e4c73a9a03dd03815e70e555c5ef05615658',
      tokenizer: 'b8be2c30ba5dd723a6d5ee26d013da103d5408d92ddcb23747622f9e48f1d842',
      config: 'd46a3e04ded82bba22528424480697d394eeda6a27484e08c5bb2bdf5906cfa0',
    },
    settings: { ...PLAIN_SETTINGS, trims: true, maxTokens: 384 },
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

/** It goes by the weights, so a copy in a folder counts. */
export const isPinned = ({ checksums }: ModelRecord, id: string): boolean =>
  PINNED.some((pinned) => pinned.id === id && pinned.checksums.model === checksums.model);

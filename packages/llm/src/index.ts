export type { ChatOptions, Message, Prompt } from './chat.ts';
export { labelPrompt } from './label-prompt.ts';
export { type LanguageModel, languageModel } from './language-model.ts';
export type { WritingTask } from './write-prompt.ts';

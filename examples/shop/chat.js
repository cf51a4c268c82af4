// Talk to the bot in a terminal. Build its model first, with "ood build".
import { createInterface } from 'node:readline';
import { load } from '@ood/classifier';
import { startConversation } from './bot.js';

const answer = startConversation(await load('shop.ood'));
console.log('How can I help?');
for await (const line of createInterface({ input: process.stdin })) console.log(await answer(line));

// Model-written phrases, from which the reader learns what a courtesy looks like to the encoder in use.

const list = (phrases: string): string[] => phrases.trim().split(/\s*[|\n]\s*/);

/** An intent whose examples are like these is a courtesy itself. */
export const SALUTATIONS: string[] = list(`
  Hello | Hi there, | Hey! | Good morning, | Good evening. | hey, what's new with you | Greetings | How are you doing today?
  How is it going? | Nice to meet you. | Thanks! | Thank you ever so much. | thanks for helping out | I appreciate it.
  I'm grateful for what you did. | Cheers, | Goodbye then. | bye for now | See you next week! | Talk to you soon. | Take care,
  It was nice talking to you. | Have a nice day! | Good night. | I have to go now.
`);

/** The rest of what people put around a request. */
export const PADDING: string[] = list(`
  Dear Sir or Madam, | Dear customer service team, | Hi Sarah, | Hello support, | Dear Mr. Brown, | To whom it may concern:
  Morning all, | I hope you are well. | Hope this message finds you well. | I hope you had a good weekend. | Happy Friday!
  Sorry to bother you, | Apologies for the late reply. | Sorry if this is a silly question. | Excuse me, | Quick question:
  I have a question for you. | I was wondering if you could help me. | Can you help me with something? | I need some help.
  One more thing, | Just following up on my last message. | I'm writing with a small request. | This is David. | My name is Laura Chen.
  It's Mike again, | I'm new here. | I've been a customer for years. | I love your service. | Thanks for getting back to me.
  Um, | Okay so, | Well, | By the way, | please | if you don't mind | if possible | Please advise. | Any ideas?
  Any help would be appreciated. | Thanks in advance! | Thank you for your time and attention. | Let me know.
  Please get back to me as soon as you can. | I look forward to hearing from you. | Hope to hear back soon. | It's urgent!
  No rush. | Hope that makes sense. | Let me know if you need anything else. | Sorry for the trouble. | You're the best!
  Keep up the good work. | Enjoy the rest of your week. | Kind regards, | Best, | Best wishes, | Yours sincerely, | All the best,
  Respectfully, | John | Emma Wilson | - Priya | Carlos M. | Dr. Ahmed Khan | Sales Manager | Head of Operations, | Northwind Ltd.
  Sent from my phone | This email is confidential and meant only for its recipient.
`);

export const FOREIGN_SALUTATIONS: string[] = list(`
  Hola a todos, | Buenos días | Muchas gracias | Adiós | Bonjour, | Merci beaucoup | Au revoir | Hallo, | Guten Tag | Vielen Dank
  Tschüss | Ciao, | Buongiorno | Grazie mille | Arrivederci | Olá, | Bom dia | Obrigado | Goedemorgen | Bedankt | Hej | Tack så mycket
  Dzień dobry | Dziękuję | Merhaba, | Teşekkür ederim | Selamat pagi | Terima kasih | Xin chào | Cảm ơn | Здравствуйте, | Спасибо
  До свидания | مرحبا | السلام عليكم | شكرا جزيلا | नमस्ते | धन्यवाद | 你好 | 谢谢 | 再见 | こんにちは | ありがとうございます | 안녕하세요 | 감사합니다
`);

export const FOREIGN_PADDING: string[] = list(`
  Un saludo, | Atentamente, | Tengo una pregunta. | Cordialement, | Bonne journée | Sehr geehrte Damen und Herren,
  Mit freundlichen Grüßen | Ich habe eine Frage. | Cordiali saluti, | Scusate il disturbo. | Atenciosamente, | Met vriendelijke groet,
  Pozdrawiam | İyi günler | Salam hormat, | С уважением, | مع التحية | 请问 | よろしくお願いします
`);

/** Requests and circumstances on many topics, so that what is merely unlike the examples is not taken for a courtesy. */
export const SUBSTANCE: string[] = list(`
  What is the capital of Peru? | who won the match last night | Tell me a riddle. | how do I boil an egg | My dog keeps scratching.
  Book me a flight to Oslo. | is it windy in Leeds | I need a plumber. | Is gold a good investment? | play some jazz
  How old are you? | am I chatting with a machine | What can you do? | which firm built you | what should people call you here | what do you like to eat
  I want to speak to a human. | call my sister | send a message to Tom | how do you say cat in French | What time is it?
  The app crashes when I open it. | It isn't working. | I was charged twice. | Why did that happen? | How long will it take?
  How much does it cost? | Where is it? | Can I change it? | I tried three times yesterday. | It still hasn't arrived.
  I was abroad last week, | if I order today, | Please cancel it. | This is unacceptable. | My login has slipped my mind. | I feel sick.
  can you recommend a good book | help me find a birthday present | I have a question about my taxes. | let me know when the bus leaves
  I'd like some information on evening classes. | please speak more slowly | say the last bit over | start over | toss a penny | what is love
  wake me early in the morning | remind me tonight
  Sorting a list in Python | Error 404 after the upgrade | Windows Server | pizza | opening hours | yes, quite | no, hardly | that's plain wrong | I don't know
`);

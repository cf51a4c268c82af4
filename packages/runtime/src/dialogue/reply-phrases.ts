// Model-written phrases, in English and then in other languages. They are matched without capitals, accents and apostrophes.

/** `mild` agrees by itself, but also opens a new request, as in "ok, where is my parcel". A `filler` says nothing. */
export type Meaning = 'yes' | 'mild' | 'no' | 'unsure' | 'filler';

export const PHRASES: Record<Meaning, string> = {
  yes: `yes, yess, yeah, yea, yeh, yep, yepp, yup, yah, aye, yessir, uh huh, mhm, sure, sure thing, for sure, of course, absolutely,
    definitely, certainly, indeed, affirmative, confirmed, i confirm, agreed, i agree, approved, i approve, i accept, go ahead, go for it, go on then,
    do it, do that, do so, please do, lets do it, lets do that, lets do this, make it so, thats right, that is right, thats correct, that is correct,
    thats it, thats the one, that is the one, thats fine, that is fine, its fine, thats ok, thats okay, that works, works for me, fine by me, fine with me,
    sounds good, sounds great, sounds right, sounds fine, looks good, looks right, all good, why not, no problem, no worries, no objection, no objections, no doubt, without a doubt,
    not a problem, i dont mind, by all means, you bet, im sure, i am sure, im certain, i am certain, im positive, quite sure, very sure, 100%, 👍, ✅, 👌, ✔,
    si, claro, por supuesto, de acuerdo, adelante, confirmo, oui, ouais, bien sur, daccord, ja, jawohl, naturlich, einverstanden, gerne, sim, com certeza, certo, certamente, va bene,
    jazeker, iya, evet, да, конечно, иә, はい, ええ, お願いします, そうです, 是的, 好的, 对的, 可以, 确认, 네, نعم, हाँ, हां`,
  mild: `ok, okay, okey, k, kk, okie, alright, all right, right, correct, exactly, fine, good, great, perfect, cool, confirm, proceed, continue,
    go on, carry on, lets go, i do, i am, i would, it is, true, deal, positive, totally, ya, vale, correcto, genau, richtig, esatto, oke, baik, boleh, benar,
    betul, tamam, хорошо, давай, 是, 好, 对, 行, うん`,
  no: `no, noo, nope, nah, naw, nay, negative, never, no way, not now, not yet, not today, not really, not at all, not quite, not exactly, not right now, not this time,
    not anymore, not that, not that one, not interested, not ok, not okay, not right, not correct, not a chance, no need, rather not, id rather not, i would rather not, better not, lets not, maybe not,
    probably not, i guess not, i think not, of course not, absolutely not, definitely not, certainly not, dont, do not, please dont, please do not, i dont, i do not, dont do it, dont do that,
    do not do it, do not do that, i dont think so, i do not think so, never mind, nevermind, forget it, forget that, forget about it, leave it, skip it,
    scratch that, abort, wrong, incorrect, thats wrong, that is wrong, thats not right, that is not right, thats not it, thats not correct, that is not correct, i changed my mind, ive changed my mind,
    changed my mind, on second thought, on second thoughts, i disagree, i decline, ill pass, hell no, yeah no, yeah nah, uh uh, 👎, ❌,
    claro que no, mejor no, non, pas du tout, nein, lieber nicht, nao, nee, tidak, nggak, jangan, hayir, hayır, нет, не надо, жоқ, いいえ, いや, 不, 不是, 不要, 不用, 不对, 不行, 不可以, 아니요, 아니, لا, नहीं`,
  unsure: `maybe, perhaps, possibly, probably, not sure, im not sure, i am not sure, not so sure, not really sure, not quite sure, not certain, unsure, im unsure, i am unsure, undecided, dunno, idk, no idea, no clue,
    i have no idea, dont know, do not know, i dont know, i do not know, i dont really know, who knows, let me think, let me check, let me see, i need to think, ill think, i will think, i have to think,
    i guess, i suppose, i think so, i think, i might, might be, could be, depends, it depends, that depends, kind of, sort of, hard to say, cant decide, i cant decide, i cannot decide,
    i havent decided, wait, hold on, hang on, one moment, one sec, just a moment, just a second, give me a minute, give me a moment, give me a second, later, whatever, yeah right, yes and no, 🤔, 🤷,
    quizas, tal vez, no se, no lo se, ni idea, peut etre, je ne sais pas, aucune idee, vielleicht, keine ahnung, weiss nicht, weiß nicht, ich weiß nicht, talvez, nao sei, forse, non lo so, non so, misschien, geen idee, mungkin, tidak tahu, belki, может быть, не знаю,
    たぶん, わからない, わかりません, 也许, 可能, 不知道, 不确定`,
  filler: `please, pls, plz, thanks, thank you, thx, ty, cheers, very much, a lot, oh, ah, um, uh, er, erm, hm, hmm, well, so, then, just, now, and, actually, sorry, really, i said, honestly,
    hi, hello, hey, sir, mate, for now, to me, 🙂, 😊, 🙏, por favor, gracias, merci, sil vous plait, sil te plait, bitte, danke, obrigado, obrigada, grazie, per favore, graag, terima kasih, пожалуйста, спасибо, 谢谢`,
};

/** Words that take back, limit or question a yes, or ask for something else beside it. */
export const DOUBTS = `no, not, never, dont, doesnt, didnt, wont, cant, cannot, isnt, wasnt, shouldnt, wouldnt, nope, nah, nothing, neither, without, but, however, though, although, except,
  if, unless, provided, assuming, long, only, after, before, once, until, first, instead, rather, also, other, another, different, wrong, change, changed, make, or, either, wait, hold, maybe, perhaps, probably, might,
  guess, think, unsure, later, keep, leave, forget, scratch, nevermind, kidding, joking, mistake, actually, what, whats, where, wheres, when, why, how, who, which,
  pero, mais, pas, aber, nicht, ma, mas, non, nao, nein, maar, niet, tapi, tidak, но, не, нет`;

/** Words by which a reply speaks of the thing that was asked about. */
export const POINTING = 'it, them, that, this, those, these, both, all, everything, one';

/** Words that open a question or a wish. */
export const ASKING = `what, whats, where, wheres, when, why, how, who, which, can, could, would, will, is, are, do, does, did, has, have, tell, show, get, give, let, help`;

/** What may stand around a bare value, as in "I think it's number 48213". */
export const AROUND_VALUE = `it, its, s, is, was, be, d, m, ll, that, this, here, the, a, an, my, i, am, think, believe, guess, should, would, will, make, say, let, lets, number, no, nr, id, code, name, one, about, around,
  on, at, for, to, in, by, from, use, try, how, maybe, ok, okay, yes, yeah, sure, oh, ah, um, uh, well, so, just, sorry, please, thanks, thank, you, works, fine, good, then,
  es, el, la, le, c, est, ist, die, der, das, e, il, numero, nummer, nach, von, bitte, danke, para, por, favor, gracias, pour, merci, per, favore, grazie, naar, で, す, は`;

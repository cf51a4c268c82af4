// Model-written patterns of English. A model carries them, so a page that only predicts does not, and a stored model keeps its own.
import type { Wording } from './wording.ts';

export const PATTERNS: Wording = {
  /** Refusals in few words, or in words that may come last. Taking the match out leaves what is refused. */
  terseRefusal:
    /^(?:(?:actually|please|just|ok|oh),? )*(?:no more|never ?mind|forget(?: about)?(?= the| my| that)|skip(?= the)|hold off(?: on)?|(?:you|we) (?:do(?: not|n'?t) have to|need(?: not|n'?t)|(?:should|must)(?: not|n'?t))|i(?:'ll| will)? pass on|i(?:'d| would) (?:rather|prefer) you did(?: not|n'?t)|let'?s not|no thanks to|anything but|i(?:'ve| have)? (?:changed my mind about|decided against)|i refuse(?: to)?|under no circumstances) (?=\w)|(?: is|'s| are)?(?: not|n'?t| no longer| won'?t be) (?:needed|necessary|required|wanted)\W*$/i,
  /** "No refund" refuses one, while "no refund yet" misses it. */
  bareNo: /^(?:please )?no (?!one\b|.*\b(?:yet|still|since|after|i|\w+ed|is|was|my|the|it)\b)(?=\w+(?: \w+){0,3}\W*$)/i,
  /** As in "A refund? No thanks." */
  declined: /(?<=\w\w\w)[?,] (?:no,? thank(?:s| you)|not for me|not interested)\W*$/i,
  /** It asks how things are or were. "Is it possible to lock it?" and "why don't you lock it?" ask for a deed. */
  stateQuestion:
    /^(?:(?:is|are|was|were|did|has|have(?= (?:i|you|we|they|the) )|who|why|how come|(?:when|what time) (?:did|was|were)|how long (?:has|have))(?:n'?t|'s)? (?!it (?:possible|ok|okay|alright)|there |(?:you|i|we) (?:able|going)|(?:do ?n[o']?t|not|can'?t) )|(?:(?:can|could) you |please |do you |i )?(?:tell me|check|know|wonder|see) (?:if|whether|why|who) (?!you |i c|it'?s possible))/i,
  /** It tells what was done, or how a thing is. The last group holds the words that say what. */
  report:
    /^(?:(?:i|we|s?he|they|someone|somebody|(?:my|the) \w+)(?:'ve| ha[sdv]e?)?(?: already| just)* ((?:\w+ed|left|put|set|sent|paid|bought|sold|shut|made|took)\b.*)|(?:the|my|our|all|it|every\w+)\b[\w ]*?(?: is| are| was| were|'s| ha(?:s|ve) been)(?: already| still| now| all)* (\w+(?: o(?:n|ff))?)(?: already| now| again)?\W*$)/i,
  /** Something else follows, which may be the command. */
  goesOn:
    /[,;.!?] +\w|\b(?:and|but|so|please|need|want|should|can|could|how)\b(?!.{0,3}(?:you (?:tell|check)|come|long))/i,
  /** A particle follows its verb or ends its phrase. Elsewhere, as in "on Friday", it is a preposition. */
  beforeParticle: /\b(?:turn|switch|power|shut|opt|sign|log|check|clock|zoom|scale|me|it|them) $|^\w+ $/,
  afterParticle: /^(?:\W*$|[,.!?]| (?:in|at|for|to|by|and|please|now|again|a (?:bit|little|notch))\b)/,
  /** What follows is a thing or a state, and no action: "the end", "is open". */
  noAction: /\b(?:an?|the|my|your|this|is|are|was|were|been|still|too|\w+'s) $/,
  place: /\b(?:(from|out of)|to|into) (?:(?:my|the|an?|our) )?([a-z]+)/g,
  /** Words that take back what came before them in the sentence. */
  takenBack:
    /\b(?:(?:no|sorry|wait|oops),? (?:(?:sorry|wait),? )?i meant?|no,? (?:actually|wait)|(?:scratch|strike) that)\b[,.:]?(?= +\S+ \S)/gi,
  /** Words that say that a matter is closed, to the end of their clause. */
  settled:
    /(?:(?:\b(?:got|was|were|is|are|been|all)|'s)(?: now| all| already| since)* (?:sorted|resolved|solved|taken care of|dealt with)|\b(?:got|been|was) fixed|\b(?:works|working|fine) (?:fine )?(?:now|again)|\bno longer (?:an issue|a problem)|\b(?:i|we|you) (?:\w+ed|got|had|forgot|lost)\b[^,.!?\n]{0,60}?\b(?:once(?! (?:i|you|it|the|more|again)\b)|years ago|in the past|last time))\b(?:(?! but | so )[^,;.!?\n])*[,;.!]?/gi,
  stillOpen: /n't|\b(?:not|never|until|when|if|whether|how|thought|said|told|need|want|make sure)\b/i,
  /** It is worded as a question, a wish or a command, and not as a circumstance. English, but for the question mark. */
  asks: /[?？؟]|\bplease\b|^(?:(?:and|also|so|anyway|now|then),? )*(?:(?:wh(?:at|ere|en|ich|o|y)|how)\b(?! i )|(?:can|could|would|will|do|does|did|is|are|has|should) (?:i|you|we|my|the|there|it)\b|(?:i|we)(?:'d| would| also)* (?:want|need|like|wanna)|(?!(?:in|on|at|for|with|from|to|of|by|if|as|but|because|since|after|before|when|while|not|all|now|\w+[^e\s]ed|\w{3,}ing|\w{5,}ly|\w+'s)\b)\w+ (?:me|my|us|an?|the|some|on|off|up)\b)/i,
  joint:
    /(?:(?:(?<=[.!?؟।])(?<!\b(?:Mr|Mrs|Ms|Dr|St|\p{L})\.)\s|(?<=[。？！])|[,;]\s|[\n，；、]| {3}| (?=(?:and|&|then|plus|as well as|after that) )(?<!\b(?:between|both)(?: [\w$]{1,20}){1,2} (?=and (?!then|also))))\s*(?:(?:oh|and|&|but|also|then|plus|as well as|after that|afterwards|additionally|next(?=,)|one more thing|by the way|btw)[,:]?\s+)*| also,? (?=(?:wh|how|can|could|please|i )))/giu,
  pointsBack: /\b(?:it|that|this|them|they|one|those)\b/i,
  /** A joint that says outright that another request follows. */
  furtherJoint: /also|then|plus|well|after|addi|next|more|way|btw/i,
};

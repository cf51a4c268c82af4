// Model-written words and idioms of small talk, which a model carries. small-talk.ts reads a text as a row of them.
import type { TalkWords } from './small-talk.ts';

const list = (phrases: string): string =>
  phrases
    .trim()
    .split(/\s*[|\n]\s*/)
    .map((phrase) => phrase.replaceAll(' ', '_'))
    .join(' ');

export const TALK_WORDS: TalkWords = {
  yes: list(`
    yes | y | ya | yah | ye | yea | yeah | yeh | yep | yup | yas | aye | uh huh | mhm | affirmative | sure thing | of course
    absolutely | certainly | definitely | indeed | exactly | precisely | totally | correct | true | accurate | agree | agreed | confirm
    confirmed | go ahead | go on | go for it | proceed | do it | please do | why not | no problem | no objection | no objections
    no doubt | don't mind | see why not | don't see why not | can't argue | by all means | you bet | think so | guess so | suppose so
    believe so | roger | deal | gladly | spot on | bingo | works for me`),
  sure: list('sure | certain | positive'),
  fine: list(`
    ok | okay | okey | okie | k | kk | alright | all right | right | fine | good | great | perfect | cool | nice | awesome | excellent
    lovely | brilliant | got it | understood`),
  no: list(`
    no | n | nah | naw | nope | nay | negative | no way | never mind | nevermind | forget it | leave it | rather not | no thanks
    no thank you | hardly | pass | nuh uh | no chance | not a chance | by no means`),
  wrong: list('wrong | incorrect | false | untrue | inaccurate | disagree | mistaken | bad'),
  not: list(
    "not | never | don't | dont | doesn't | doesnt | isn't | isnt | ain't | won't | wouldn't | can't | cannot | didn't",
  ),
  unsure: list(`
    maybe | perhaps | possibly | unsure | uncertain | undecided | dunno | idk
    don't know | dont know | not know | don't really know | no idea | no clue | depends | who knows | hard to say
    couldn't say | can't say | can't tell | can't decide | haven't decided | can't remember | don't remember | let me think | might
    either way | on the fence | yes and no | we'll see`),
  greeting: list(`
    hi | hello | hey | heya | hiya | hullo | howdy | yo | ey up | sup | wassup | whassup | what's up | whats up | greetings | ahoy | g'day
    good morning | good afternoon | good evening | good day | morning | afternoon | evening | anyone there | anybody there | how are | how's it going`),
  thanks: list(`
    thanks | thank you | thank u | thx | thanx | ty | tysm | ta | cheers | appreciated | appreciate | obliged | grateful`),
  goodbye: list(`
    bye | goodbye | byebye | cya | see you | see ya | farewell | good night | goodnight | take care | ttyl | cheerio | so long | gotta go`),
  filler: list(`
    hm | hmm | huh | eh | um | umm | uh | er | erm | oh | ah | aha | oops | ugh | wow | meh | lol | lmao | haha | hahaha | hehe | omg | what | why
    sorry | pardon | wait | hang on | hold on | one sec | one moment | whatever | anyway | interesting | seriously`),
  idle: list(`
    i | i'm | im | i'd | i'll | am | you | you're | are | we | it | it's | its | that | that's | thats | this | is | was | be | do | does | would | will | a | the | so | too
    very | much | many | lot | really | quite | just | please | pls | well | then | but | and | with | for | me | at all | all | there | again
    now | today | later | soon | sound | sounds | seems | looks | think | have | actually | yet | mate | guys | let's`),
};

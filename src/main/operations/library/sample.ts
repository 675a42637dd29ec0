import { parseFountain } from '@core/fountain/parse'
import { libraryMessages } from '@core/i18n/messages/library'
import { buildProject } from '@core/project/build-project'
import { addProject } from './add-project'
import type { Call } from '../call'
import { placeComment } from '../comments/comment-places'
import { openEpisode } from '../parts'
import { addSampleNotes, SAMPLE_COMMENT } from './sample-notes'
import type { Services } from '../services'
import { recordComment } from '../comments/threads'

/** A short film with something in every view. Call it inside a commit. */
export function addSample(services: Services, call: Call): void {
  const { host, newId } = services
  const description = libraryMessages.sampleDescription[host.locale()]
  const built = buildProject(
    { title: 'Ninety Days', description, type: 'screenplay', series: false, language: 'en' },
    { type: 'screenplay', screenplay: parseFountain(SAMPLE) },
    newId,
  )
  const project = call.project(addProject(services, built))
  const episode = openEpisode(services, project, undefined)
  addSampleNotes(project.doc, episode.doc, episode.id, newId)
  const { quote, text } = SAMPLE_COMMENT
  const place = placeComment(services, project, { anchor: { quote } })
  recordComment(services, project, { type: 'add', ...place, text, mentions: [] })
  services.versions.keep({ projectId: project.id, documentId: episode.id }, { reason: 'named', name: 'First draft' })
}

const SAMPLE = `Title: Ninety Days
Credit: A short film
Source: A sample for Scenaloom

FADE IN:

INT. LOST PROPERTY - DAY

= Otto hands in a glove. It is not his first visit.

A cellar under the tram depot. Umbrellas to the ceiling. A shelf of single shoes. A tuba. Every few minutes a tram passes overhead and all the paper tags shiver at once.

MARIT (30s, cardigan, no illusions) is tagging a set of false teeth. On the counter, a bell. Beside the bell, not ringing it, OTTO (78, his good coat).

He lays down one green glove and smooths each finger flat.

OTTO
I found this on the number nine.

MARIT
That's your eleventh find since March, Mr. Frost.

OTTO
People are careless.

MARIT
(writing)
Reading glasses. A crossword, half done. One slipper. Always the nine.

OTTO
It's a careless line.

She ties on a tag and puts the glove on a high shelf. He watches until he is sure where it is.

INT. NO. 9 TRAM - NIGHT

= Marit sees where the things come from.

Rain. Marit rides home with her forehead on the glass. In the reflection, six rows back: the good coat.

Otto takes a yellow scarf from his own pocket and sets it on the empty seat beside him. He looks out of the window for one full stop.

Then he turns, and is *surprised* to see it.

INT. LOST PROPERTY - NIGHT

= Eleven things, and all of them one woman's.

Marit, still dripping, lines up eleven things under the desk lamp. Together they make most of a woman.

She opens the crossword. Two handwritings. One of them stops at fourteen across.

CUT TO:

INT. LOST PROPERTY - DAY

= The rules have a sting in them, and a way out.

Otto, with the scarf. Marit does not reach for a tag. She slides the reading glasses across to him.

MARIT
It's been ninety days. If nobody claims a thing, it goes to the finder.

OTTO
Nobody told me that.

MARIT
It's on the back of the form.

He does not touch them.

OTTO
I can't have them in the flat. And I can't put them in a bin. I thought, here, at least it's all things that someone might still come back for.

A tram goes over. The tags shiver.

MARIT
I'm sorry, I shouldn't have --

OTTO ^
I've been a nuisance --

Marit looks at the form. She takes the glasses back and holds them to the light.

MARIT
No, this is my mistake. The ninety days only start once the description is complete.
(uncaps her pen)
Distinguishing marks?

OTTO
The left arm is bent.

MARIT
Cause?

OTTO
She sat on them. In Lisbon.

MARIT
I'll need more than that.

OTTO
It's rather a long story.

MARIT
It's rather a long form.

She lifts the flap in the counter. From under a heap of umbrellas she pulls a chair, with a tag on it.

EXT. TRAM DEPOT - DUSK

= He stays to finish the description.

One lit window at pavement level. Through it, an old man is showing with both hands how steep a street was.

The number nine pulls in, waits, and leaves without him.

> FADE OUT.

> THE END <
`

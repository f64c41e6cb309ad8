#set document(title: data.stories.first().title)
#set page(paper: "a4", margin: (x: 18mm, y: 20mm), numbering: "1")

#for story in data.stories {
  pagebreak(weak: true)
  heading(text(18pt, story.title))
  if story.source != "" { text(grey, story.source) }
  v(2mm)
  step(story.opening, more: block(text(8.5pt, grey, story.legend)))
  if story.ideas.len() > 0 {
    heading(level: 2, "Key ideas")
    list(..story.ideas.map(idea => "Step " + str(idea.first()) + ": " + idea.last()))
    heading(level: 2, "The proof")
  }
  story.steps.map(step).join()
}

#set document(title: data.title)
#set page(paper: "a4", margin: (x: 18mm, y: 20mm), numbering: "1")
#counter(page).update(data.first_page)

#if "opening" in data {
  heading(text(18pt, data.title))
  if data.source != "" { text(grey, data.source) }
  v(2mm)
  step(data.opening, more: block(text(8.5pt, grey, data.legend)))
}
#data.steps.map(step).join()

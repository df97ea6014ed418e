// The index of lessons, then one page for each.
#import "common.typ": *
#show: printed.with("Teacher's guides", margin: (x: 13mm, top: 12mm, bottom: 14mm))
#show: unbroken-sums

#let part(title, body) = block(below: 1.25em, { block(below: 0.7em, eyebrow(title)); body })
#let words(value) = if type(value) == array { list(spacing: 0.7em, ..value) } else { value }

// Two columns, with `last` under whichever is the shorter.
#let balanced(first, second, last, gutter: 7mm) = block(below: 1.25em, layout(room => {
  let height(body) = measure(block(width: (room.width - gutter) / 2, body)).height
  let both = if height(first) <= height(second) { (first + last, second) } else { (first, second + last) }
  grid(columns: (1fr, 1fr), column-gutter: gutter, ..both)
}))

#let index(index) = fitted((10.5pt, 10pt, 9.5pt, 9pt, 8.5pt), {
  banner("Teacher's guides", "Choosing a lesson")
  table(
    columns: (auto, auto, 1fr, auto, auto, auto),
    inset: (x: 0.45em, y: 0.5em),
    stroke: (_, _) => (bottom: 0.4pt + rule),
    table.header(..index.header.map(eyebrow)),
    ..index.rows.map(row => (strong(row.at(0)), strong(row.at(1)), ..row.slice(2).map(text.with(size: 0.9em)))).flatten(),
  )
  v(0.6em)
  grid(columns: (1fr, 1fr, 1fr), column-gutter: 3mm, ..index.sequences.map(((length, sequences)) => grid.cell(
    fill: wash,
    inset: 0.9em,
    stroke: if mono { 0.6pt + rule },
    part(length, for (name, numbers) in sequences [#block(below: 0.9em)[#name \ *#numbers*]]),
  )))
})

#let guide(guide) = fitted((11.5pt, 11pt, 10.5pt, 10pt, 9.5pt, 9pt, 8.5pt), {
  let parts(..titles) = for title in titles.pos() { part(title, words(guide.parts.at(title))) }
  banner("Teacher's guide · Lesson " + guide.number, guide.title, aside: [#guide.byline \ #guide.needs])
  panel[
    #text(size: 1.15em, weight: "bold", guide.question)

    #guide.aim

    #text(size: 0.9em, fill: soft)[Common Core: #guide.curriculum]
  ]
  v(0.4em)
  balanced(
    {
      parts("Before the lesson", "What to project")
      part("The lesson", grid(
        columns: (auto, 1fr),
        gutter: 0.7em,
        align: (right, left),
        ..guide.plan.map(((minutes, what)) => (strong[#minutes min], what)).flatten(),
      ))
    },
    parts("Questions to ask", "Usual slips", "Support", "Extension"),
    parts("With only a projector and paper"),
  )
  if guide.pauses != () {
    part("Pause, and use the wall", words(guide.pauses.map(((where, what)) => [*#where* #what])))
  }
  panel(fill: gold)[#eyebrow("Closing question") #h(0.5em) *#guide.parts.at("Closing question")*]
  v(0.4em)
  part("Answers", text(size: 0.92em, {
    grid(
      columns: (auto, 1fr),
      inset: (y: 0.45em),
      column-gutter: 0.7em,
      ..guide.exercises.enumerate(start: 1).map(((n, (question, answer, worked))) => (
        grid.hline(stroke: 0.4pt + rule),
        [#n.],
        [#text(fill: soft, question) #h(0.3em) #strong[Answer:~#answer.] #h(0.3em) #worked],
      )).flatten(),
      grid.hline(stroke: 0.4pt + rule),
    )
    words(guide.answers)
  }))
})

#let pages = data.guides.map(guide)
#if data.index != none { pages.insert(0, index(data.index)) }
#pages.join(pagebreak())

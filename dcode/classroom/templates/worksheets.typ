// Worksheets for pupils or, with `key`, their answers.
#import "common.typ": *
#show: printed.with(if data.key { "Worksheet answers" } else { "Worksheet" })

#let cards(pictures, across) = grid(columns: (1fr,) * across, gutter: 3mm, ..pictures.map(with-dice.with(width: 100%)))

#let boxes(rows) = table(
  columns: rows.first().enumerate().map(((n, _)) => if rows.all(row => row.at(n) != "") { auto } else { 1fr }),
  inset: (x: 0.7em, y: 0.75em),
  align: horizon,
  stroke: 0.6pt + rule,
  fill: (_, row) => if row == 0 { wash },
  table.header(..rows.first().map(strong)),
  ..rows.slice(1).flatten(),
)

#let ruled(count) = stack(..range(count).map(_ => box(width: 100%, height: 9mm, stroke: (bottom: 0.5pt + rule))))

#let question(task) = {
  let to-fill-in = {
    if task.table != () { boxes(task.table) }
    if task.space > 0 { rect(width: 100%, height: task.space * 1cm, radius: 5pt, stroke: 0.6pt + rule) }
    if task.lines > 0 { block(above: 0pt, ruled(task.lines)) }
  }
  task.text
  if task.code_map != "" {
    grid(columns: (95mm, 1fr), gutter: 6mm, picture(task.code_map, width: 100%), to-fill-in)
  } else if task.cards.len() in (1, 2) and (task.table == () or task.cards.len() == 1) {
    let count = task.cards.len()
    grid(columns: (count * 1fr, (3 - count) * 1fr), gutter: 5mm, cards(task.cards, count), to-fill-in)
  } else {
    if task.cards != () { cards(task.cards, if task.cards.len() == 4 { 4 } else { 3 }) }
    to-fill-in
  }
}

#let answer(task) = {
  text(fill: soft, task.text)
  parbreak()
  strong(task.answer)
  if task.cards != () { cards(task.cards, 4) }
}

#for sheet in data.sheets {
  pagebreak(weak: true)
  let aside = if data.key [Not for pupils] else { blank("Name", 50mm) }
  banner("Lesson " + sheet.number + if data.key { " · Answers" }, sheet.title, aside: aside)
  set text(size: if data.key { 10pt } else { 11.5pt })
  for (n, task) in sheet.tasks.enumerate() {
    block(breakable: false, below: 5.5mm, grid(
      columns: (auto, 1fr),
      column-gutter: 3mm,
      badge(n + 1),
      pad(top: 0.45em, if data.key { answer(task) } else { question(task) }),
    ))
  }
}

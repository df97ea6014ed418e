// Worksheets for pupils or, with `key`, their answers.
#import "common.typ": *
#let title(sheet) = if data.key { "Worksheet answers" } else { sheet.words.title }
#show: printed.with(title(data.sheets.first()))
#show: unbroken-sums

#let cards(pictures, columns) = grid(columns: columns, gutter: 3mm, ..pictures.map(with-dice.with(width: 100%)))

// Columns to fill in share what the others leave. A label that has grown in translation wraps, so as not to squeeze them.
#let widths(rows, room) = {
  let columns = range(rows.first().len()).map(n => if rows.all(row => row.at(n) != "") { auto } else { 1fr })
  let long = text.lang != "en" and rows.any(row => measure(row.first()).width > room / columns.len())
  if long and columns.filter(width => width == 1fr).len() > 3 { (1fr,) * columns.len() } else { columns }
}

#let boxes(rows) = layout(room => table(
  columns: widths(rows, room.width),
  inset: (x: 0.7em, y: 0.75em),
  align: horizon,
  stroke: 0.6pt + rule,
  fill: (_, row) => if row == 0 { wash },
  table.header(..rows.first().map(strong)),
  ..rows.slice(1).flatten(),
))

#let ruled(count) = stack(..range(count).map(_ => box(width: 100%, height: 2.3em, stroke: (bottom: 0.5pt + rule))))

// Sizes are in em, so that a short worksheet grows to fill its page.
#let question(task) = {
  let to-fill-in = {
    for choice in task.at("choices", default: ()) {
      block(spacing: 0.7em, grid(columns: 2, gutter: 0.6em, move(dy: -0.1em, square(size: 0.9em, radius: 2pt, stroke: 0.8pt + soft)), choice))
    }
    if task.table != () { boxes(task.table) }
    if task.space > 0 { rect(width: 100%, height: task.space * 2.5em, radius: 5pt, stroke: 0.6pt + rule) }
    if task.lines > 0 { block(above: 0pt, ruled(task.lines)) }
  }
  let count = task.cards.len()
  task.text
  if task.code_map != "" { align(center, picture(task.code_map, width: 25em)) }
  if count == 1 {
    grid(columns: (15em, 1fr), gutter: 5mm, cards(task.cards, (1fr,)), to-fill-in)
  } else {
    if count > 0 { cards(task.cards, if count in (2, 4) { (15em,) * 2 } else { (1fr,) * 3 }) }
    to-fill-in
  }
}

#let answer(task) = {
  text(fill: soft, task.text)
  parbreak()
  if task.answer != "" { strong(task.answer) }
  for note in task.at("notes", default: ()) { block(spacing: 0.7em, note) }
  if task.cards != () { cards(task.cards, (13em,) * 3) }
}

// What a teacher's own lesson has between its tasks.
#let between(part) = {
  if "heading" in part { block(sticky: true, above: 1.3em, text(size: 1.2em, weight: "bold", fill: accent, part.heading)) }
  if "words" in part { block(part.words) }
  if "code" in part { panel(raw(part.code, block: true)) }
  if "rows" in part { boxes(part.rows) }
  if "picture" in part {
    layout(room => {
      let width = calc.min(room.width, measure(picture(part.picture)).width * 0.75)
      picture(part.picture, height: tallest(part.picture, width, 80mm))
    })
  }
}

#for sheet in data.sheets {
  pagebreak(weak: true)
  show: in-language.with(sheet.words.language, title(sheet), none)
  fitted(if data.key { (11pt, 10pt, 9pt) } else { (15pt, 14pt, 13pt, 12pt, 11pt, 10.5pt) }, otherwise: 12pt, {
    let aside = if data.key [Not for pupils] else { blank(sheet.words.name, 50mm) }
    banner(sheet.label + if data.key { " · Answers" }, sheet.title, aside: aside)
    let number = 0
    for task in sheet.parts {
      if "answer" not in task {
        between(task)
        continue
      }
      number += 1
      block(breakable: false, below: 1.4em, grid(
        columns: (auto, 1fr),
        column-gutter: 3mm,
        badge(number),
        pad(top: 0.45em, if data.key { answer(task) } else { question(task) }),
      ))
    }
  })
}

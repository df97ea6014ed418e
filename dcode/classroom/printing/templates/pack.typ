// Part of a pack: pupils' sheets, their answers, or the worked steps.
#import "common.typ": *
#show: printed.with(data.title, note: data.note)

#let colours = (red: "#ffd9dd", blue: "#d6e5ff", green: "#d2f2df", yellow: "#fff0b8")

// Whatever room is left under a card is ruled, for working.
#let to-solve(card) = layout(room => {
  let height = tallest(card.first(), room.width, room.height - 6mm)
  with-dice(card, height: height)
  for n in range(int((room.height - height - 8mm) / 8mm)) {
    place(top, dy: height + 13mm + 8mm * n, line(length: 100%, stroke: 0.4pt + rule))
  }
})

#let for-pupil((name, words, cards)) = {
  show: in-language.with(words.language, words.title, words.note)
  let title = if name == "" { text(size: 13pt, blank(words.name, 90mm)) } else { name }
  for (leaf, pictures) in cards.chunks(6).enumerate() {
    let across = if pictures.len() <= 4 and leaf == 0 { 2 } else { 3 }
    pagebreak(weak: true)
    grid(
      rows: (auto, auto, 1fr),
      whole-name(name, (20pt, 18pt, 16pt, 14pt), banner(words.title, title, aside: words.sheet)),
      pad(top: 4mm, bottom: 5mm, panel(marked(words.rules))),
      grid(columns: (1fr,) * across, rows: (1fr, 1fr), gutter: 4mm, ..pictures.map(to-solve)),
    )
  }
}

// The dice as they lie on the card. The one that is found first has a heavy edge.
#let solved(card) = {
  let (wide, tall, across, down) = (10.4mm, 5.2mm, 14.6mm, 9.2mm)
  let at(x, y, ..look, body) = place(dx: x * across, dy: y * down, box(width: wide, height: tall, ..look, align(center + horizon, body)))
  let last(axis) = calc.max(..card.dice.map(die => die.at(axis)))
  block(width: wide + last(0) * across, height: tall + last(1) * down, {
    for (x, y, colour, shown, first) in card.dice {
      let words = [#text(size: if shown < 10 { 10.5pt } else { 8.5pt }, strong(str(shown)))#h(0.4mm)#text(size: if shown < 10 { 6.3pt } else { 5.4pt }, colour)]
      at(x, y, fill: tone(colours.at(colour), white), stroke: if first { 1.4pt + ink } else { 0.4pt + soft }, radius: 2pt, words)
    }
    for (x, y, sign) in card.signs { at(x, y, text(size: 12.5pt, sign)) }
  })
}

#let pointers(card) = {
  set text(size: 7pt)
  set par(leading: 0.42em, spacing: 0.42em)
  for (label, statements) in card.pointers { par[*#label:* #statements.map(box).join[ _and_ ]] }
}

// Every step's dice are the same size.
#let cases(svg, alt) = block(above: 0.4em, context picture(svg, alt: alt, width: measure(picture(svg)).width * 0.52))

#let worked(card, number) = block(below: 1.5em, {
  block(sticky: true, breakable: false, below: 0.7em, grid(
    columns: (auto, 1fr),
    column-gutter: 0.9em,
    badge(number, size: 2em),
    solved(card),
  ))
  // A last sign or number is never left on a line by itself.
  show regex("\\S+ ([+−×÷]|" + range(1, data.sides + 1).map(str).join("|") + ")\\."): box
  enum(spacing: 0.6em, ..card.steps.map(((words, svg, alt)) => block(breakable: false)[#words #if svg != "" { cases(svg, alt) }]))
})

#let whose(sheet) = block(sticky: true, above: 1.6em, below: 0.8em, panel(grid(
  columns: (1fr, auto),
  column-gutter: 3mm,
  whole-name(sheet.name, (10.5pt, 9pt), heading(level: 2, sheet.name)),
  [Sheet #sheet.number · level #sheet.level],
)))

#let answers(sheet) = block(breakable: false, stroke: (bottom: 0.6pt + rule), inset: (bottom: 1.6mm), spacing: 1.6mm, {
  block(below: 1.6mm, grid(
    columns: (1fr, auto),
    column-gutter: 3mm,
    whole-name(sheet.name, (10pt, 9pt), heading(level: 2, sheet.name)),
    text(fill: soft)[Sheet #sheet.number · level #sheet.level],
  ))
  grid(columns: (1fr,) * calc.min(6, sheet.cards.len()), column-gutter: 1mm, row-gutter: 3mm, ..sheet.cards.enumerate(start: 1).map(((n, card)) => grid(
    columns: (if sheet.cards.len() < 10 { 2.8mm } else { 4.2mm }, 1fr),
    row-gutter: 1.6mm,
    text(size: 7pt, fill: soft)[#n.], solved(card),
    none, pointers(card),
  )))
})

#if data.section == "sheets" {
  data.sheets.map(for-pupil).join()
} else if data.section == "answers" {
  set text(size: 8.5pt)
  set page(margin: (x: 12mm))
  banner("Teacher's key", "Answers at a glance", aside: text(size: 8pt)[
    If a pupil is stuck, point to what is named under the answer. \
    R, B, G and Y are the colours. A heavy edge marks the number to find first. \
    #if data.steps [The worked steps follow.] else [For worked steps, ask for them with the same list and seed.]
  ])
  let rows = data.sheets.map(answers)
  // Short sheets go side by side.
  if data.sheets.first().cards.len() > 3 { rows.join() } else { grid(columns: (1fr, 1fr), column-gutter: 4mm, row-gutter: 2mm, ..rows) }
} else {
  set text(size: 8.5pt)
  set page(columns: 2)
  place(top, float: true, scope: "parent", banner("Teacher's key", "Worked steps"))
  for sheet in data.sheets {
    whose(sheet)
    for (n, card) in sheet.cards.enumerate(start: 1) { worked(card, n) }
  }
}

// The look that every printed page shares. Python's data arrives as JSON, so its strings are never markup.

#let data = json(bytes(sys.inputs.data))
#let mono = data.photocopy
#let tone(colour, plain) = if mono { plain } else { rgb(colour) }

#let ink = tone("#1b1f45", black)
#let soft = tone("#555b82", luma(20%))
#let accent = tone("#5443d6", black)
#let rule = tone("#b9bddc", luma(45%))
#let wash = tone("#f1efff", white)
#let gold = tone("#fff4d1", white)

#let fonts = ("Noto Sans", "Segoe UI", "Helvetica Neue", "Arial", "Liberation Sans", "DejaVu Sans")

#let foot(title, note) = context text(size: 7.5pt, fill: soft)[
  *dcode* · #title #if note != none [· #note] #h(1fr) #(here().page() + data.at("pages_before", default: 0))
]

// Pages in one language. A pack may have several.
#let in-language(code, title, note, body) = {
  set text(lang: code, region: if code == "en" { "gb" })
  set page(footer: foot(title, note))
  body
}

// Our own words, in which **this** is bold and _this_ is slanted. Users' words never come here.
#let marked(words) = for (n, run) in words.split("**").enumerate() {
  if calc.odd(n) { strong(run) } else { for (m, part) in run.split("_").enumerate() { if calc.odd(m) { emph(part) } else { [#part] } } }
}

#let printed(title, margin: (x: 15mm, top: 14mm, bottom: 16mm), note: none, body) = {
  set document(title: title, author: "dcode", date: datetime(year: 2000, month: 1, day: 1))
  set text(font: fonts, size: 10.5pt, fill: ink)
  set par(leading: 0.55em, spacing: 0.85em)
  set list(marker: text(fill: accent)[•], body-indent: 0.45em)
  set page(paper: data.paper, margin: margin, footer-descent: 25%)
  show heading: it => block(sticky: true, it.body)
  in-language(data.language, title, note, body)
}

// A line never ends between a sign and the numbers beside it.
#let unbroken-sums(body) = {
  show regex(" [+−×÷<>≠◯] "): sign => sign.text.replace(" ", "\u{a0}")
  body
}

#let picture(svg, ..size) = image(bytes(svg), format: "svg", ..size)

#let eyebrow(words) = text(size: 0.8em, weight: "bold", fill: accent, tracking: 0.06em, upper(words))

// The top of a page: a small line, a big one, and something at the right.
#let banner(small, big, aside: none) = block(width: 100%, inset: (bottom: 3mm), below: 4mm, stroke: (bottom: 1.5pt + accent), grid(
  columns: (1fr, auto),
  column-gutter: 6mm,
  align: (left + bottom, right + bottom),
  stack(spacing: 3mm, text(size: 10.5pt, eyebrow(small)), heading(text(size: 20pt, weight: "bold", dir: ltr, big))),
  text(size: 10pt, fill: soft, aside),
))

#let panel(body, fill: wash) = block(
  width: 100%,
  inset: (x: 0.9em, y: 0.8em),
  radius: 5pt,
  fill: fill,
  stroke: if mono { 0.6pt + rule },
  body,
)

#let badge(number, size: 1.7em) = box(circle(
  radius: size / 2,
  inset: 0pt,
  fill: if mono { none } else { accent },
  stroke: if mono { 0.9pt },
  align(center + horizon, text(weight: "bold", size: 0.9em, fill: if mono { black } else { white }, str(number))),
))

#let blank(label, width) = [#label #box(width: width, stroke: (bottom: 0.6pt + soft), height: 1em)]

#let cut = (paint: luma(55%), thickness: 0.4pt, dash: "dashed")

// The body, at the first of these text sizes that keeps it on one page. Fonts differ between computers.
#let fitted(sizes, otherwise: 9pt, body) = layout(room => {
  let fits(size) = measure(block(width: room.width, text(size: size, body))).height <= room.height
  let size = sizes.find(fits)
  text(size: if size == none { otherwise } else { size }, body)
})

// Draws the body's heading as this name, at the first of these sizes that keeps it on one line, or else the last.
// A word that is wider than the line may break between any two letters. The PDF's bookmark stays as typed.
#let whole-name(name, sizes, body) = {
  show heading: it => if name == "" { it } else {
    set text(weight: "bold", dir: ltr)
    layout(room => {
      let fits(words, size) = measure(text(size: size, words)).width <= room.width
      let size = sizes.find(size => size == sizes.last() or fits(name, size))
      let words = name.split(" ").map(word => if fits(word, size) { word } else { word.clusters().join(sym.zws) })
      text(size: size, words.join(" "))
    })
  }
  body
}

// A card over a line about its dice, if there is one.
#let with-dice((svg, dice), ..size) = stack(
  spacing: 1.8mm,
  picture(svg, ..size),
  if dice != "" { pad(left: 2mm, text(size: 8.5pt, fill: soft, dice)) },
)

// The height of a picture that is as big as the room allows.
#let tallest(svg, width, height) = calc.min(height, measure(picture(svg, width: width)).height)

"""What the list of a lesson's screens says of each."""

from dcode.classroom.building.form_screens import FormScreen
from dcode.classroom.building.quoting import one_line


def row_for(screen: FormScreen) -> dict[str, str]:
    to_do, warning = screen.findings()
    about = "Changed by hand" if screen.edited else one_line(_about(screen))[:80]
    names = {"id": screen.id, "kind": screen.kind, "heading": screen.heading, "about": about}
    return names | {"origin": origin(screen), "to_do": to_do, "warning": warning}


def origin(screen: FormScreen) -> str:
    """What a screen was picked from, so that the picker can tick it."""
    names = {"card": ("card", "how"), "borrowed": ("lesson", "screen")}.get(screen.kind, ())
    return " ".join(screen.fields[name] for name in names)


def _about(screen: FormScreen) -> str:
    fields = screen.fields
    match screen.kind:
        case "card":
            how = "To prove" if fields["how"] == "prove" else "To play"
            return how if fields["card"].strip().isdecimal() else f"{how}: {fields['card']}"
        case "game":
            return f"First to {fields['target']}"
        case "borrowed":
            return f"Lesson {fields['lesson']}, screen {fields['screen']}"
    return fields.get("question") or fields.get("text", "")

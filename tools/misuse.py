"""What children do to a notebook by accident, for the tests of JupyterLab, the hub and the site."""

from playwright.sync_api import expect

from tools.harness import NOTEBOOK, turn_to

# Each is a command to Jupyter. The order keeps one from undoing another.
STRAY_KEYS = (
    *("z", "Shift+Z", "ArrowLeft", "1", "2", "3", "4", "5", "6", "Shift+R", "Shift+L", "0", "0", "i", "i"),
    *("y", "m", "r", "x", "v", "v", "a", "b", "Shift+A", "Shift+B", "Shift+M", "d", "d"),
    *("Control+Backspace", "Enter", "q", "Backspace", "Delete"),
)


def tool(page, name):
    """A button on the toolbar of the notebook that is in sight."""
    return page.locator(f'[data-jp-item-name="{name}"]:visible')


def menu(page, title, item):
    page.get_by_role("menuitem", name=title, exact=True).click()
    page.locator(".lm-Menu-itemLabel", has_text=item).first.click()


def cells_now(page):
    """Each cell's kind, its text, and whether it is folded away."""
    return page.evaluate(
        f"""{NOTEBOOK}.content.widgets.map(cell => [
            cell.model.type, cell.model.sharedModel.getSource(), !!cell.inputHidden, !!cell.headingCollapsed
        ])"""
    )


def expect_stray_keys_to_do_nothing(page, place, **where):
    place.click(**where)
    before = cells_now(page)
    for key in STRAY_KEYS:
        page.keyboard.press(key)
        assert cells_now(page) == before, key
    expect(page.locator(".jp-Dialog")).to_have_count(0)


def turn_to_text(page, index):
    """Damage a cell as a stray r once did, and save."""
    turn_to(page.locator(".jp-NotebookPanel:visible .jp-Cell").nth(index))
    page.evaluate(f"({NOTEBOOK}.content).activeCellIndex = {index}")
    page.evaluate("jupyterapp.commands.execute('notebook:change-cell-to-raw')")
    page.evaluate(f"{NOTEBOOK}.context.save()")
    assert cells_now(page)[index][0] == "raw"


def restore(page):
    """Take up the offer to restore the lesson, tapping everything twice, and wait for the fresh copy."""
    old = page.evaluate(f"{NOTEBOOK}.id")
    page.get_by_role("button", name="Restore this lesson").dblclick()
    page.get_by_role("button", name="Restore", exact=True).dblclick()
    page.wait_for_function(f"old => {NOTEBOOK}?.id !== old && {NOTEBOOK}?.context?.isReady", arg=old)

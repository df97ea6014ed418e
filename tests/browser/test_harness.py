"""The harness's own checks must be able to fail."""

import pytest


def test_a_request_that_leaves_the_computer_is_a_failure(chromium):
    page = chromium.page()
    page.route("https://pictures.invalid/*", lambda route: route.abort())
    page.set_content('<img alt="" src="https://pictures.invalid/die.png">')
    with pytest.raises(AssertionError, match="pictures.invalid"):
        chromium.close_pages()


def test_a_button_with_no_name_is_a_failure(new_page, axe):
    page = new_page()
    page.set_content('<p id="good"><button>Roll</button></p><p id="bad"><button></button></p>')
    axe(page, "#good")
    with pytest.raises(AssertionError, match="button-name"):
        axe(page, "#bad")


def test_a_traceback_in_a_cell_is_a_failure(open_cells):
    with pytest.raises(AssertionError, match="ZeroDivisionError"):
        open_cells("1 / 0")

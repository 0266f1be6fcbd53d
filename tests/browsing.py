"""Steps that a person takes on many pages."""

PHONE = {"width": 390, "height": 800}


def click(page, name):
    page.get_by_role("button", name=name, exact=True).or_(page.get_by_role("link", name=name, exact=True)).click()


def sign_up(page, username):
    """From the sign-in page."""
    click(page, "Create an account")
    page.get_by_label("Username").fill(username)
    for label in ("Password", "The same password again"):
        page.get_by_label(label, exact=True).fill("a long enough password")
    click(page, "Create account")

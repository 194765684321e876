"""Opening the folded parts of a tournament's form."""


def unfold(page):
    page.wait_for_selector("details.terms-fold", state="attached")
    page.evaluate("document.querySelectorAll('details.terms-fold').forEach((fold) => { fold.open = true })")

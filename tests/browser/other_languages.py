"""What a page shows, opened again in another language: the same address, log-in, posted form, folds and dialog."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.languages import pseudo

GREEK, PSEUDO = "el", pseudo.LANGUAGE[0]

# A click that only opens something is safe to repeat in the twin.
_NOTE_OPENERS = """addEventListener("click", ({ target }) => {
  const path = (it) => (it.id ? `#${CSS.escape(it.id)}` : it === document.body ? "body"
    : `${path(it.parentElement)} > :nth-child(${[...it.parentElement.children].indexOf(it) + 1})`);
  const opener = target.closest("[data-open], button.who, button[hx-get]");
  if (opener) window.lastOpener = path(opener);
}, true)"""
# A refusal or a preview may quote what the test typed.
_NOTE_TYPING = """addEventListener("input", async ({ target }) => {
  if (target.matches("textarea, input:not([type]), [type=text], [type=search], [type=file]")) {
    sessionStorage[`typed ${target.name}`] = target.files?.length ? await target.files[0].text() : target.value;
  }
}, true)"""
_TYPED = """Object.keys(sessionStorage).filter((key) => key.startsWith("typed "))
  .flatMap((key) => sessionStorage[key].split(/[,;\\t\\n]/)).map((it) => it.trim()).filter(Boolean)"""
_STATE = """({
  folds: [...document.querySelectorAll("details")].map((it) => it.open),
  dialog: document.querySelector("dialog[open]")?.id,
  opener: window.lastOpener,
  isPosted: "posted" in document.documentElement.dataset,
  isConnected: document.body.matches(".connected"),
  kept: { ...localStorage },
})"""
_OPEN_DIALOG = """({ dialog: id, opener }) => {
  const dialog = document.getElementById(id);
  if (!dialog || dialog.open) return;
  const button = opener && document.querySelector(opener);
  if (button && (button.dataset.open ?? id) === id) button.click();
  // One that fetches its dialog opens it later.
  if (dialog.open || (button && !button.dataset.open)) return;
  dialog.dispatchEvent(new Event("opening"));
  dialog.showModal();
}"""
_OPEN_FOLDS = (
    """(folds) => document.querySelectorAll("details").forEach((it, at) => (it.open ||= folds[at]))"""
)


def prepare(page, *, another):
    """Before its first address is opened. `another` opens a page in a browser of its own."""
    page.add_init_script(f"{_NOTE_OPENERS}; {_NOTE_TYPING}")
    page.another, page.twins, page.posted = another, {}, None

    def note(request):
        if request.is_navigation_request() and request.method == "POST":
            page.posted = {"post_data": request.post_data_buffer, "headers": request.headers}

    page.on("request", note)


@contextmanager
def twin_of(page, language, again=None):
    """`again(twin, language)` repeats any step that its address does not bring back."""
    state = page.evaluate(_STATE)
    if language not in page.twins:
        page.twins[language] = page.another("/manifest.webmanifest", locale=language, color_scheme="light")
    twin = page.twins[language]
    twin.set_viewport_size(page.viewport_size)
    twin.context.clear_cookies()
    twin.context.add_cookies([it for it in page.context.cookies() if "language" not in it["name"]])
    twin.evaluate("kept => { localStorage.clear(); Object.assign(localStorage, kept); }", state["kept"])
    address = page.url.partition("#")[0]
    if state["isPosted"]:
        form = page.posted | {"headers": page.posted["headers"] | {"accept-language": language}}
        twin.route(lambda url: url == address, lambda route: route.continue_(method="POST", **form), times=1)
    twin.goto(address)
    if state["isConnected"]:
        expect(twin.locator("body.connected")).to_be_attached()
    if state["dialog"]:
        twin.evaluate(_OPEN_DIALOG, state)
        expect(twin.locator(f"#{state['dialog']}")).to_be_visible()
    expect(twin.locator(".htmx-request")).to_have_count(0)
    twin.evaluate(_OPEN_FOLDS, state["folds"])
    if again:
        again(twin, language)
    yield twin
    # Its socket closes, so that the rest of the test is as it would have been.
    twin.goto("/manifest.webmanifest")


def untranslated(page, view, again=None):
    typed = pseudo.typed_by_people() | set(page.evaluate(_TYPED))
    with twin_of(page, PSEUDO, again) as twin:
        return [f"{view}: {missed}" for missed in pseudo.untranslated(twin.content(), typed)]

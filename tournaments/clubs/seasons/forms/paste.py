"""The form for nights played elsewhere: the paste, the answers to its questions, and what is chosen beside it."""

import re
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.languages.words import in_words
from accounts.plumbing.form_fields import TitleField
from accounts.plumbing.stale_forms import digest
from engine.errors import Malformed
from engine.notation.night_results.questions import Answer, Topic, Unclear
from engine.notation.night_results.reader import Reading, read_nights, text_of
from engine.notation.night_results.sheet import MAX_BYTES
from tournaments.clubs.seasons import days
from tournaments.clubs.seasons.forms.fields import DayField, day_in
from tournaments.clubs.seasons.planning import MAX_TITLE, USUAL_TITLE, Choices
from tournaments.clubs.seasons.roster import Roster


class PasteForm(forms.Form):
    text = forms.CharField(
        label=gettext_lazy("Results"),
        required=False,
        strip=False,
        help_text=gettext_lazy(
            "Type the players from the winner down, or paste cells from a spreadsheet: one night, or many."
        ),
        widget=forms.Textarea(
            {
                "rows": 9,
                "placeholder": gettext_lazy("1. Ann\n2. Bob (2 KOs)\n3. Cy\n3. Di"),
                "spellcheck": "false",
                "wrap": "off",
            }
        ),
    )
    file = forms.FileField(
        label=gettext_lazy("Or choose a CSV file"),
        required=False,
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,text/*"}),
    )
    day = DayField(
        label=gettext_lazy("Date"), required=False, help_text=gettext_lazy("If the results have none.")
    )
    title = TitleField(
        label=gettext_lazy("Title (optional)"),
        required=False,
        max_length=MAX_TITLE,
        widget=forms.TextInput({"placeholder": USUAL_TITLE}),
    )
    counts = forms.BooleanField(label=gettext_lazy("Counts toward the season"), required=False, initial=True)

    def __init__(self, data: Any, files: Any, roster: Roster) -> None:
        super().__init__(data, files, initial={"day": days.today(roster.club)})
        self.roster = roster
        self.questions: list[tuple[Unclear, Answer | None]] = []
        self.reading: Reading | None = None
        self.text_digest = ""

    def clean(self) -> None:
        text = self.cleaned_data.get("text", "")
        try:
            if file := self.cleaned_data.get("file"):
                # A browser cannot be given the file back, so its text takes the place of what was typed.
                text = text_of(file.read(MAX_BYTES + 1))
                self.data = self.data.copy()  # type: ignore[attr-defined]
                self.data["text"] = text = text.replace("\0", "")
            if not self.errors:
                self._read(re.sub("\r\n?", "\n", text))
        except Malformed as fault:
            self.add_error("text", in_words(fault))

    def _read(self, text: str) -> None:
        """Answers hold only for the text that they were asked about."""
        self.text_digest = digest(text)
        answers: dict[Topic, Answer] = {}
        today = days.today(self.roster.club)
        while self.reading is None:
            try:
                self.reading = read_nights(text, today=today, answers=answers, is_known=self.roster.knows)
            except Unclear as question:
                given = (
                    self.data.get(question.topic) if self.data.get("asked_of") == self.text_digest else None
                )
                if question.topic in answers:
                    raise Malformed(
                        _("These nights are not all laid out alike. Bring them in apart.")
                    ) from None
                answer = next((choice for choice in question.choices if choice == given), None)
                self.questions.append((question, answer))
                if answer is None:
                    return
                answers[question.topic] = answer

    @property
    def shown(self) -> str:
        """Stands for all that the preview was made from."""
        assert self.reading
        names = sorted({entry.name for night in self.reading.nights for entry in night.entries})
        people = [(person := self.roster.match(name)) and person.key for name in names]
        return digest((self.reading.nights, people, self.cleaned_data["day"], self.cleaned_data["title"]))

    @property
    def was_shown(self) -> bool:
        return bool(self.data.get("shown") == self.shown)

    def choices(self) -> Choices:
        """What was chosen in a preview of something else is dropped."""

        def numbered(prefix: str) -> dict[int, str]:
            fields = ((re.fullmatch(f"{prefix}-([0-9]{{1,4}})", key), key) for key in self.data)
            return {int(found[1]): self.data[key] for found, key in fields if found and was_shown}

        was_shown, data = self.was_shown, self.cleaned_data
        return Choices(
            day=data["day"],
            title=data["title"],
            counts=data["counts"],
            days={at: day for at, text in numbered("day").items() if (day := day_in(text))},
            titles={at: TitleField().to_python(text)[:MAX_TITLE] for at, text in numbered("title").items()},
            actions=numbered("action"),
            people=numbered("who"),
        )

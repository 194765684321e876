"""The routes that open and answer a club's evenings, and keep its presets."""

from django.urls import path

from tournaments.clubs.evenings.views import opening, planned, presets

_EVENING, _PRESET = "c/<slug:code>/evenings/<int:evening_id>", "c/<slug:code>/presets/<int:preset_id>"

urlpatterns = [
    path("c/<slug:code>/open/", opening.choose, name="club_open"),
    path("c/<slug:code>/open/<slug:kind>/", opening.blank, name="club_open_game"),
    path(f"{_EVENING}/coming/", planned.answer, name="club_coming"),
    path(f"{_EVENING}/edit/", planned.edit, name="club_edit_evening"),
    path(f"{_EVENING}/open/", planned.open_early, name="club_open_early"),
    path(f"{_EVENING}/call-off/", planned.call_off, name="club_call_off"),
    path(f"{_EVENING}/copy/", opening.copy, name="club_copy_evening"),
    path(f"{_EVENING}/preset/", presets.from_evening, name="club_keep_preset"),
    path("c/<slug:code>/presets/", presets.listing, name="club_presets"),
    path("c/<slug:code>/presets/new/<slug:kind>/", presets.new, name="club_new_preset"),
    path(f"{_PRESET}/open/", opening.from_preset, name="club_open_preset"),
    path(f"{_PRESET}/edit/", presets.edit, name="club_edit_preset"),
    path(f"{_PRESET}/rename/", presets.rename, name="club_rename_preset"),
    path(f"{_PRESET}/delete/", presets.delete, name="club_delete_preset"),
]

"""The routes of an evening's page, its published results, and the archive."""

from django.urls import path, re_path

from tournaments.clubs.recap.views import archive, evening, published

urlpatterns = [
    path("c/<slug:code>/archive/", archive.evenings, name="club_archive"),
    path("c/<slug:code>/archive/evenings.csv", archive.evenings_csv, name="club_archive_csv"),
    path("c/<slug:code>/archive/cash/", archive.cash, name="club_cash_totals"),
    path("c/<slug:code>/archive/cash.csv", archive.cash, {"is_csv": True}, name="club_cash_csv"),
    path("c/<slug:code>/evenings/<int:evening_id>/", evening.page, name="club_evening"),
    path("c/<slug:code>/evenings/<int:evening_id>/results.csv", evening.spreadsheet, name="club_evening_csv"),
    path("c/<slug:code>/evenings/<int:evening_id>/publish/", evening.publish, name="club_publish"),
    # A link in a message often takes the sentence's full stop or bracket with it.
    re_path(r"^results/(?P<token>[\w-]+)/[.,;:!?)\]>]*$", published.page, name="published_results"),
    path("results/<slug:token>/hands/<int:hand_id>/", published.hand, name="published_hand"),
    path("results/<slug:token>/preview.png", published.picture, name="published_picture"),
]

"""The routes of a club's mail, calendar feeds and webhooks.

`config.logs.formatter` masks whatever follows /calendar/ and /club-mail/.
"""

from django.urls import path

from tournaments.clubs.news import views
from tournaments.clubs.news.mail import views as mail
from tournaments.clubs.news.webhooks import views as webhooks

urlpatterns = [
    path("c/<slug:code>/alerts/", views.alerts, name="club_alerts"),
    path("c/<slug:code>/alerts/ask-again/", views.ask_again, name="club_ask_again"),
    path("c/<slug:code>/alerts/calendar/", views.change_feed, name="club_change_feed"),
    path("c/<slug:code>/webhooks/", webhooks.webhooks, name="club_webhooks"),
    path("c/<slug:code>/webhooks/<int:webhook_id>/", webhooks.change, name="club_change_webhook"),
    path(
        "c/<slug:code>/webhooks/<int:webhook_id>/delivery/", webhooks.delivery, name="club_webhook_delivery"
    ),
    path("calendar/<slug:token>.ics", views.calendar, name="club_calendar"),
    path("club-mail/confirm/<slug:token>/", mail.confirm, name="club_confirm_mail"),
    path("club-mail/stop/<slug:token>/", mail.unsubscribe, name="club_unsubscribe"),
    path("evenings/<int:evening_id>/", views.evening_link, name="club_evening_link"),
    path(
        "notices/evenings/<int:headline_id>/<int:edition>/dismiss/",
        views.dismiss_notice,
        name="club_dismiss_notice",
    ),
]

"""The chat's routes."""

from django.urls import path

from tables.chat import views

urlpatterns = [
    path("", views.history, name="chat"),
    path("say/", views.say, name="chat_say"),
    path("react/", views.react, name="chat_react"),
    path("mutes/", views.mutes, name="chat_mutes"),
    path("<int:message_id>/", views.options, name="chat_options"),
    path("<int:message_id>/report/", views.report, name="chat_report"),
]

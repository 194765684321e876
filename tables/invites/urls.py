"""The routes of invitations."""

from django.urls import path

from tables.invites import views

urlpatterns = [
    path("<int:user_id>/invite/", views.invite, name="invite_friend"),
    path("invites/<slug:code>/", views.invitable, name="invitable"),
    path("invites/<slug:code>/dismiss/", views.dismiss, name="dismiss_invite"),
]

"""The routes of clubs and their members. A club's own page is in `tournaments.clubs`."""

from django.urls import path

from accounts.clubs.views import invitation, listing, members, settings

urlpatterns = [
    path("clubs/", listing.clubs, name="clubs"),
    path("clubs/new/", listing.found, name="new_club"),
    path("clubs/memberships/<int:member_id>/", listing.answer, name="club_answer"),
    path("clubs/memberships/<int:member_id>/leave/", listing.leave, name="leave_club"),
    path("c/<slug:code>/join/", invitation.join, name="join_club"),
    path("c/<slug:code>/members/", members.members, name="club_members"),
    path("c/<slug:code>/members/admit/", members.admit_all, name="club_admit_all"),
    path("c/<slug:code>/members/<int:member_id>/", members.one_member, name="club_member"),
    path("c/<slug:code>/members/<int:member_id>/step/", members.take_step, name="club_member_step"),
    path("c/<slug:code>/settings/", settings.settings, name="club_settings"),
    path("c/<slug:code>/renew/", settings.renew_link, name="club_renew_link"),
    path("c/<slug:code>/delete/", settings.delete, name="delete_club"),
]
